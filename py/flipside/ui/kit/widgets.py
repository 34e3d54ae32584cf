"""The controls that every screen is made of."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from flipside.core.language import _
from flipside.core.limits import MAX_NAME_LENGTH
from flipside.markup import Child, Handler, Node, h
from flipside.ui.kit.icons import icon


class Action(NamedTuple):
    """Something to offer in a menu, or as a next step."""

    glyph: str
    label: str
    run: Callable[[], object]


def button(
    label: Child,
    on_click: Handler | None,
    *,
    kind: str = "",
    glyph: str | None = None,
    **attributes: Any,
) -> Node:
    """`kind` is "primary", "quiet" or plain."""
    return h(
        "button.button",
        glyph and icon(glyph),
        label,
        classes=[kind],
        type="button",
        on_click=on_click,
        **attributes,
    )


def icon_button(glyph: str, label: str, on_click: Handler | None, **attributes: Any) -> Node:
    """With nothing to do it is marked as disabled, but keeps its place and the keyboard's focus."""
    idle = on_click is None and "data_rules" not in attributes
    return h(
        "button.icon-button",
        icon(glyph),
        key=glyph,
        type="button",
        aria_label=label,
        title=label,
        aria_disabled=idle or None,
        on_click=on_click,
        **attributes,
    )


def opens_rules(game: str) -> dict[str, Any]:
    """A button's attributes. The rules are static, so that they open before Python arrives."""
    return {"data_rules": game}


CLOSES_RULES = opens_rules("")


def choice(
    label: str, options: Mapping[str, str], chosen: str, pick: Callable[[str], None]
) -> Node:
    """One of a few values, as a row of radio buttons."""
    return h(
        "fieldset.choice",
        h("legend", label),
        h(
            "div.segments",
            (
                h(
                    "label",
                    h(
                        "input",
                        type="radio",
                        name=label,
                        checked=value == chosen,
                        on_click=partial(pick, value),
                    ),
                    h("span", title),
                    key=value,
                )
                for value, title in options.items()
            ),
        ),
        key=label,
    )


def switch(label: str, on: bool, toggle: Handler, detail: str = "") -> Node:
    return h(
        "button.switch",
        h("span.switch-words", label, detail and h("small", detail)),
        h("span.switch-track"),
        key=label,
        type="button",
        role="switch",
        aria_checked=on,
        on_click=toggle,
    )


def pips(filled: Iterable[bool]) -> Node:
    """Progress as a row of dots. Words beside it must say the same."""
    return h("span.pips", (h("i", classes=[each and "done"]) for each in filled), aria_hidden=True)


def name_field(name: str, change: Callable[[str], None]) -> Node:
    return h(
        "label.field",
        _("Your name (optional)"),
        h(
            "input",
            type="text",
            value=name,
            maxlength=MAX_NAME_LENGTH,
            autocomplete="nickname",
            on_input=lambda typed: change(typed[:MAX_NAME_LENGTH]),
        ),
    )


def page_header(title: str, *actions: Child) -> Node:
    """The top of a screen that has no table."""
    return h(
        "header.page-header",
        h("a.icon-button", icon("back"), href="#", aria_label=_("Home")),
        h("h1", title, tabindex=-1, data_focus_home=True),
        actions,
    )
