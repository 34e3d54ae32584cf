"""SVG as text, escaped by construction."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from flipside.art.shape import Shape

SANS = "'Avenir Next',Inter,'Segoe UI',Roboto,system-ui,sans-serif"
SERIF = "'Iowan Old Style',Palatino,Georgia,serif"
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Svg(str):
    """Finished markup. Any other string is text."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def tag(name: str, *content: Content, **attributes: str | float | None) -> Svg:
    """An element. In an attribute's name `_` stands for `-`, and `None` leaves it out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    inside = _joined(content)
    return Svg(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


def at(x: float, y: float, *content: Content, scale: float = 1) -> Svg:
    scaling = f" scale({scale:.3g})" if scale != 1 else ""
    return tag("g", content, transform=f"translate({x:g} {y:g}){scaling}")


def path(outline: str, fill: str, **more: str | float | None) -> Svg:
    return tag("path", d=outline, fill=fill, **more)


def panel(
    x: float, y: float, width: float, height: float, fill: str, corner: float, **more: str | float
) -> Svg:
    return tag(
        "rect", x=x or None, y=y or None, width=width, height=height, rx=corner, fill=fill, **more
    )


def label(
    x: float, y: float, text: object, size: float, fill: str, anchor: str | None = None, **more: str
) -> Svg:
    """Centred on `x`, unless `anchor` is "start" or "end"."""
    return tag("text", str(text), x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, **more)


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"


def printed(shapes: Iterable[Shape]) -> list[Svg]:
    return [
        path(
            shape.path,
            "none" if shape.line else shape.ink,
            stroke=shape.ink if shape.line else None,
            stroke_width=shape.line or None,
            transform=turn,
        )
        for shape in shapes
        for turn in (None, "matrix(-1 0 0 1 48 0)")[: 1 + shape.mirrored]
    ]


def _value(value: str | float) -> str:
    return _escaped(value) if isinstance(value, str) else f"{value:g}"


def _joined(content: Content) -> str:
    if isinstance(content, Svg):
        return content
    if isinstance(content, str):
        return _escaped(content)
    return "".join(map(_joined, content or ()))


def _escaped(text: str) -> str:
    return NOT_IN_XML.sub("\ufffd", text).translate(ESCAPES)
