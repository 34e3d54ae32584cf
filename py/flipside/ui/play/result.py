"""The end of a game: who won, how the score went, and what to do next."""

from collections.abc import Callable, Sequence

from flipside.core.contract import CHANCE
from flipside.core.match import Match
from flipside.manifests import MANIFESTS
from flipside.ui.kit.chart import chart, chart_key, line
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import icon_button
from flipside.ui.play.frame import result_words

CONFETTI = h("div.confetti", [h("i", style=f"--n:{n};--x:{n * 37 % 100}%") for n in range(18)])


def draw_result(
    match: Match,
    names: Sequence[str],
    *,
    celebrate: bool,
    remarks: Sequence[str],
    actions: Child,
    close: Callable[[], None],
) -> Node:
    box, end = MANIFESTS[match.game.id].box(), match.state
    ranking = sorted(range(match.players), key=lambda s: (s not in end.winners, -end.scores[s]))
    rows = (
        h(
            "li",
            chart_key(f"seat-{seat}"),
            h("bdi", names[seat]),
            h("b", end.scores[seat]),
        )
        for seat in ranking
    )
    return h(
        "div.cover.veil",
        h(
            "section.result",
            h("div.result-art", box.cover(), celebrate and CONFETTI, aria_hidden=True),
            icon_button("close", "See the table", close),
            h("h2", result_words(end, names), tabindex=-1, data_focus=True),
            (h("p.result-remark", remark) for remark in remarks),
            h(
                "div.result-scores",
                h("div", h("h3", box.score_name), h("ol", rows)),
                _score_chart(match, f"{box.score_name}, move by move"),
            ),
            h("div.actions", actions),
            aria_label="Result",
        ),
    )


def _score_chart(match: Match, label: str) -> Node:
    scores = [played.before.scores for played in match.history if played.mover != CHANCE]
    scores.append(match.state.scores)
    top, last = max(1, *map(max, scores)), max(1, len(scores) - 1)
    return chart(
        label,
        (
            line(((i / last, row[seat] / top) for i, row in enumerate(scores)), f"seat-{seat}")
            for seat in reversed(range(match.players))
        ),
    )
