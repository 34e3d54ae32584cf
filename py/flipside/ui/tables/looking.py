"""The button for details that have no room on the table."""

from collections.abc import Callable
from typing import Any

from flipside.markup import Child, Node, h, ignore


def details_button(
    selector: str, open_details: Callable[[], None], *children: Child, **attributes: Any
) -> Node:
    """It keeps its press to itself, since a press on the table skips the moves being shown."""
    return h(
        f"button{selector}",
        children,
        type="button",
        on_click=open_details,
        on_press=ignore,
        **attributes,
    )
