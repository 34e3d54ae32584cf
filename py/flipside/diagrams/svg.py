"""The few shapes that diagrams are made of."""

from typing import Any

from flipside.markup import Child, Node, h

SANS = "'Avenir Next',Inter,'Segoe UI',Roboto,system-ui,sans-serif"
SERIF = "'Iowan Old Style',Palatino,Georgia,serif"


def at(x: float, y: float, *content: Child, scale: float = 1) -> Node:
    scaling = f" scale({scale:.3g})" if scale != 1 else ""
    return h("g", content, transform=f"translate({x:g} {y:g}){scaling}")


def path(outline: str, fill: str, **more: Any) -> Node:
    return h("path", d=outline, fill=fill, **more)


def panel(
    x: float, y: float, width: float, height: float, fill: str, corner: float, **more: Any
) -> Node:
    return h(
        "rect", x=x or None, y=y or None, width=width, height=height, rx=corner, fill=fill, **more
    )


def label(
    x: float, y: float, text: object, size: float, fill: str, anchor: str | None = None, **more: Any
) -> Node:
    """Centred on `x`, unless `anchor` is "start" or "end"."""
    return h("text", str(text), x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, **more)


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"
