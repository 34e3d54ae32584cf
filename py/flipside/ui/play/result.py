"""The end of a game, beside its final position: who won, how it went, and what to do next."""

from collections.abc import Sequence

from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.match import Match
from flipside.markup import Child, Node, h
from flipside.ui.kit.chart import chart, chart_key, line
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.play.frame import Frame
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.status import result_words
from flipside.ui.tables.parts import box_of

CONFETTI = h(
    "div.confetti",
    [h("i", style=f"--n:{n};--x:{n * 37 % 100}%") for n in range(18)],
    aria_hidden=True,
)


def with_result(
    frame: Frame, loop: GameLoop, remarks: Sequence[Child], next_steps: Sequence[Action]
) -> Frame:
    """The first of the next steps is the obvious one."""
    match, names = loop.stage.match, loop.names()

    def close() -> None:
        loop.shows_result = False
        loop.stage.app.taps.page_changed()

    def on_key(key: str) -> bool:
        if key == "Escape":
            close()
        return False

    buttons = (
        button(step.label, step.run, glyph=step.glyph, kind="" if index else "primary")
        for index, step in enumerate(next_steps)
    )
    resignations = [resignation.words(names) for resignation in match.resigned]
    result = h(
        "section.result",
        loop.is_a_win and CONFETTI,
        icon_button("close", _("Close the result"), close),
        h("h2", result_words(match, names), tabindex=-1, data_focus=True),
        (h("p.result-remark", remark) for remark in (*resignations, *remarks)),
        _draw_scores(match, names, len(match.history)),
        h("div.actions", buttons),
        aria_label=_("Result"),
    )
    return frame._replace(panel=result, on_key=on_key, layout="has-result")


@Reused
def _draw_scores(match: Match, names: Sequence[str], _steps: int) -> Node:
    box = box_of(match.game.id)
    states = [played.before for played in match.history if played.mover != CHANCE] + [match.state]
    tallies = [box.tally(state.view(0)) for state in states]
    ranking = sorted(box.ranking(match.state.view(0)), key=lambda seat: seat not in match.winners)
    top, last = max(1, *map(max, tallies)), max(1, len(tallies) - 1)
    rows = (
        h("li", chart_key(f"seat-{seat}"), h("bdi", names[seat]), h("b", tallies[-1][seat]))
        for seat in ranking
    )
    lines = (
        line(((i / last, row[seat] / top) for i, row in enumerate(tallies)), f"seat-{seat}")
        for seat in reversed(range(match.players))
    )
    return h(
        "div.result-scores",
        h("div", h("h3", _(box.tally_name)), h("ol", rows)),
        chart(_("{measure}, move by move", measure=_(box.tally_name)), lines),
    )
