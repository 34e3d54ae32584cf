"""A small line chart, stretched to fill its box."""

from collections.abc import Iterable

from flipside.markup import Child, Node, h

MARGIN = 6


def height_of(share: float) -> float:
    """Where a value from 0 to 1 lies, in percent from the top."""
    return round(100 - MARGIN - share * (100 - 2 * MARGIN), 1)


def line(points: Iterable[tuple[float, float]], *classes: str) -> Node:
    """Both coordinates run from 0 to 1."""
    places = " ".join(f"{x * 100:.1f},{height_of(y)}" for x, y in points)
    return h("polyline.chart-line", classes=classes, points=places)


def chart(label: str, *content: Child) -> Node:
    return h(
        "svg.chart",
        content,
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=label,
    )


def chart_key(*classes: str) -> Node:
    """A sample of a line, for a legend."""
    sample = line([(0, 0.5), (1, 0.5)], *classes)
    return h(
        "svg.chart-key", sample, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden=True
    )
