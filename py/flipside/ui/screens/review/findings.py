"""Draws a review: the graph of chances, the decisions that mattered, and luck against judgement."""

from collections.abc import Callable, Sequence
from functools import partial

from flipside.coach.review import Review, Verdict
from flipside.core.language import _
from flipside.core.words import decimal, percent, sentences
from flipside.ui.kit.chart import height_of, line
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Child, Node, h


def worth(review: Review, value: float) -> str:
    return _("{score} points", score=decimal(value)) if review.is_solo else percent(value)


def verdict_words(review: Review, verdict: Verdict) -> str:
    if not review.is_mistake(verdict):
        return ""
    cost = _("{move}: this cost {cost}.", move=verdict.played, cost=worth(review, verdict.cost))
    return sentences([cost, verdict.advice])


def draw_graph(review: Review, stops: Sequence[int]) -> Child:
    """The inside of a chart. `stops` are the steps that lie evenly along it."""
    last = max(1, len(stops) - 1)
    along = {step: index / last for index, step in enumerate(stops)}
    values = {step: verdict.best_value for step, verdict in review.verdicts.items()}
    if len(values) == len(review.decisions):
        values[stops[-1]] = review.result
    if not values:
        return None
    low, high = (min(values.values()) - 2, max(values.values()) + 2) if review.is_solo else (0, 1)
    points = {step: (along[step], (value - low) / (high - low)) for step, value in values.items()}
    ends = (min(points.values())[0], -1), (max(points.values())[0], -1)
    return (
        line([ends[0], *points.values(), ends[1]], "area"),
        not review.is_solo and line([(0, 0.5), (1, 0.5)], "guide"),
        line(points.values()),
        [
            h("path.chart-dot", d=f"M{points[step][0] * 100:.1f} {height_of(points[step][1])}h0")
            for step in review.turning_points()
        ],
    )


def draw_findings(review: Review, stops: Sequence[int], go_to: Callable[[int], None]) -> Node:
    def moment(step: int) -> Node:
        verdict = review.verdicts[step]
        fall = f"{worth(review, verdict.best_value)} → {worth(review, verdict.value)}"
        return h(
            "button.moment",
            h(
                "span",
                h(
                    "b",
                    _("Move {number}: {move}", number=stops.index(step) + 1, move=verdict.played),
                ),
                h("span.moment-cost", fall),
                h("small", verdict.advice),
            ),
            icon("next"),
            type="button",
            on_click=partial(go_to, stops.index(step)),
        )

    none = h("p.small", _("No decision was clearly worse than the best that the coach could find."))
    return h(
        "div.findings",
        h("h2.overline", _("Decisions that mattered")),
        [moment(step) for step in review.turning_points()] or none,
        _draw_split(review),
    )


def _draw_split(review: Review) -> Child:
    split, scale = review.split(), 1 if review.is_solo else 100
    parts = {
        _("The cards"): split.luck if review.reveals else None,
        _("Own choices"): split.judgement,
        _("Too fine to judge") if review.is_solo else _("Others’ play, and the rest"): split.rest,
    }
    shown = {label: part for label, part in parts.items() if part is not None}
    widest = max(10 / scale, *map(abs, shown.values()))

    def row(label: str, figure: str, part: float = 0) -> Node:
        bar = h("i", classes=[part < 0 and "against"], style=f"--size:{abs(part) / widest:.2f}")
        return h("div", h("dt", label), h("dd", h("span.split-bar", bar), figure))

    def signed(part: float) -> str:
        text = f"{part * scale:+.{1 if review.is_solo else 0}f}"
        return text.replace("-", "−") if float(text) else "0"

    def total(value: float) -> str:
        return decimal(value) if review.is_solo else percent(value)

    return (
        h("h2.overline", _("Luck and judgement") if review.reveals else _("How it was decided")),
        h(
            "dl.split",
            row(
                _("Expected score") if review.is_solo else _("Chances at the start"),
                total(split.start),
            ),
            [row(label, signed(part), part) for label, part in shown.items()],
            row(_("Result"), total(split.result)),
        ),
        widest * scale >= 100
        and h("p.small", _("Chances swing both ways, so a part can pass 100.")),
        bool(review.reveals)
        and h("p.small", _("Choices are judged by what could be known at the time.")),
    )
