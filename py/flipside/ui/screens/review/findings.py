"""Draws a review: the graph of chances, the decisions that mattered, and luck against judgement."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from flipside.coach.comparison import Comparison, Side
from flipside.coach.review import Review, Verdict
from flipside.core.language import _
from flipside.core.words import decimal, percent
from flipside.markup import Child, Node, h
from flipside.ui.kit.chart import height_of, line
from flipside.ui.kit.icons import icon
from flipside.ui.screens.review.analysis import Analysis
from flipside.ui.shell.links import Link, fragment_of


def worth(review: Review, value: float) -> str:
    return _("{score} points", score=decimal(value)) if review.is_solo else percent(value)


def fall(review: Review, verdict: Verdict) -> str:
    return f"{worth(review, verdict.best_value)} → {worth(review, verdict.value)}"


def draw_comparison(
    comparison: Comparison, shown: Side | None, show: Callable[[Side], None], chapter: Link | None
) -> Node:
    """Each move with its reason. A tap plays its line on the table."""

    def side(each: Side, kind: str, heading: str) -> Node:
        return h(
            "button.moment",
            h("span", h("b", heading), " ", h("small", each.words)),
            icon("play"),
            classes=[kind],
            type="button",
            aria_pressed=each == shown,
            on_click=partial(show, each),
        )

    played, better = comparison.played, comparison.better
    label = _("Chapter: {name}", name=comparison.idea_name)
    return h(
        "div.comparison",
        side(played, "played", _("Played: {move}", move=played.name)),
        side(better, "better", _("Better: {move}", move=better.name)),
        chapter
        and h(
            "a.icon-button", icon("learn"), href=fragment_of(chapter), aria_label=label, title=label
        ),
    )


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


def draw_findings(
    analysis: Analysis,
    stops: Sequence[int],
    go_to: Callable[[int], None],
    chapter_of: Callable[[Comparison | None], Link | None],
    practice: Child,
) -> Node:
    review = analysis.review

    def moment(step: int) -> Node:
        number, comparison = stops.index(step) + 1, analysis.comparison_at(step)
        played = comparison.played if comparison else Side("…", "", ())
        return h(
            "button.moment",
            h(
                "span",
                h("b", _("Move {number}: {move}", number=number, move=played.name)),
                h("span.moment-cost", fall(review, review.verdicts[step])),
                h("small", played.words),
            ),
            icon("next"),
            type="button",
            on_click=partial(go_to, number - 1),
        )

    def chapter(step: int) -> Node | None:
        comparison = analysis.comparison_at(step)
        if not (comparison and (link := chapter_of(comparison))):
            return None
        words = _("Chapter: {name}", name=comparison.idea_name)
        return h("a.moment-idea", icon("learn"), words, href=fragment_of(link))

    return h(
        "div.findings",
        h("h2.overline", _("Decisions that mattered")),
        [(moment(step), chapter(step)) for step in review.turning_points()]
        or _draw_no_mistake(review, map(chapter, review.slips())),
        practice,
        _draw_split(review),
    )


def _draw_no_mistake(review: Review, chapters: Iterable[Node | None]) -> Child:
    """Small slips lead to the chapter of the largest that has one."""
    if not review.slips():
        return h("p.small", _("No one move was clearly worse than the best that the coach found."))
    puzzles = fragment_of({"puzzles": review.decisions[0].view.game})
    return (
        h("p.small", _("No one move was a clear mistake, but small slips added up.")),
        next(filter(None, chapters), h("a.button", _("Practise with puzzles"), href=puzzles)),
    )


def _split_words(review: Review) -> str:
    """Names the part that did most to take the game from its start to its result."""
    split, resigning = review.split(), review.chances_resigned
    way = 1 if split.result >= split.start else -1
    cards = _("Good cards counted for most.") if way > 0 else _("Bad cards counted for most.")
    nothing = _("No one thing decided this game.")
    resigned = _("Resigning cost the most: the game could still be won.")
    timed_out = _("Running out of time cost the most: the game could still be won.")
    parts = [
        (split.luck, cards),
        (split.judgement + resigning, _("The player’s own choices cost the most.")),
        (-resigning, timed_out if review.has_timed_out else resigned),
        (split.rest, _("Others’ mistakes counted for most.") if way > 0 else nothing),
    ]
    size, words = max((way * part, words) for part, words in parts[: 3 if review.is_solo else 4])
    return words if size >= review.smallest_mistake else nothing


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
        places = 1 if review.is_solo else 0
        size = round(part * scale, places)
        return "+" * (size > 0) + decimal(size, places) if size else "0"

    def total(value: float) -> str:
        return decimal(value) if review.is_solo else percent(value)

    start = _("Expected score") if review.is_solo else _("Chances at the start")
    adding_up = _("Each part adds up chances won or lost, move by move, so it can pass 100.")
    return (
        h("h2.overline", _("Luck and judgement") if review.reveals else _("How it was decided")),
        h(
            "details.split-details",
            h("summary", _split_words(review)),
            h(
                "dl.split",
                row(start, total(split.start)),
                [row(label, signed(part), part) for label, part in shown.items()],
                row(_("Result"), total(split.result)),
            ),
            not review.is_solo and h("p.small", adding_up),
            bool(review.reveals)
            and h("p.small", _("Choices are judged by what could be known at the time.")),
        ),
    )
