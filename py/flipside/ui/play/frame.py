"""Draws all that surrounds a table: the bar, the status line, the log and the move field."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from flipside.core.contract import Position, View
from flipside.core.words import YOU, counted, listed
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import icon_button, opens_rules
from flipside.ui.play.log import latest_words
from flipside.ui.shell.route import fragment_of

if TYPE_CHECKING:
    from flipside.ui.play.table_screen import TableScreen
    from flipside.ui.tables.contract import Scene

MOST_SENTENCES = 4
"""Of a longer story, such as a combat, the status line tells only the end."""


def result_words(end: Position, names: Sequence[str]) -> str:
    if len(end.scores) == 1:
        return counted(end.scores[0], "point")
    winners = [names[seat] for seat in end.winners]
    if not winners:
        return "A draw"
    if len(winners) > 1:
        return f"{listed(winners)} share the win"
    return "You win" if winners == [YOU] else f"{winners[0]} wins"


def draw(screen: TableScreen) -> Node:
    match, scene = screen.match, screen.scene()
    log = screen.log.draw(screen.playback, screen.names)
    panel = screen.panel()
    return h(
        "main.frame",
        _bar(screen),
        _status(screen, scene),
        h(
            "div.stage",
            h(
                "div.felt",
                scene and screen.table.draw(scene),
                role="group",
                aria_label="Table",
                tabindex=-1,
                data_focus_home=True,
                on_press=screen.skip if screen.can_skip else None,
            ),
            screen.cover(),
        ),
        panel and h("div.panel", panel),
        h("div.side", log, _move_field(screen, scene), classes=[screen.is_log_open and "open"]),
        classes=[panel is not None and "has-panel"],
        data_table=True,
        data_game=match.game.id,
        data_mover="" if match.state.mover is None else match.state.mover,
        data_moves=match.move_count,
        data_awaiting=screen.is_awaiting,
        on_key=screen.on_key,
    )


def _bar(screen: TableScreen) -> Node:
    def open_menu() -> None:
        from flipside.ui.dialogs.menu import Menu

        screen.app.open_dialog(Menu(screen))

    return h(
        "div.bar",
        _way_out(screen),
        h("h1", screen.title),
        screen.tools(),
        icon_button("rules", "Rules", None, **opens_rules(screen.match.game.id)),
        icon_button("menu", "Menu", open_menu),
    )


def _way_out(screen: TableScreen) -> Node:
    if screen.app.embed is None:
        return h("a.icon-button", icon("back"), href="#", aria_label="Home", title="Home")
    label = "Open in Flipside"
    address = screen.app.host.address + fragment_of(screen.full_link())
    return h(
        "a.icon-button",
        icon("out"),
        href=address,
        target="_blank",
        rel="noopener",
        aria_label=label,
        title=label,
    )


def _status(screen: TableScreen, scene: Scene[Any] | None) -> Node:
    def toggle_log() -> None:
        screen.is_log_open = not screen.is_log_open

    status, note, can_move = screen.status(scene), screen.note(), screen.can_move
    latest = latest_words(screen.playback, screen.names)
    if not screen.playback.is_at_rest:
        latest = latest[-1:]
    elif len(latest) > MOST_SENTENCES:
        latest = latest[-2:]
    return h(
        "div.status",
        h(
            "div.status-words",
            h("p.status-now", status),
            h("p.status-note", note) if note else h("p.status-last", " ".join(latest)),
            classes=[note and "has-note"],
        ),
        # Events are spoken by the log. This adds only that it is time to act.
        h("div.unseen", can_move and h("p", status, key=screen.match.move_count), role="status"),
        h("button.unseen.until-focused", "Describe the position", on_click=screen.describe),
        icon_button("log", "Moves so far", toggle_log, aria_expanded=screen.is_log_open),
        classes=[can_move and "yours"],
    )


def _move_field(screen: TableScreen, scene: Scene[Any] | None) -> Node:
    def on_key(key: str) -> bool:
        if key == "Enter":
            screen.submit_typed()
        return key == "Enter"

    return h(
        "div.move-field",
        h(
            "input",
            type="text",
            value=screen.typed,
            list="legal-moves",
            placeholder="Type a move",
            aria_label="Type a move and press Enter",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
            data_move_input=True,
            on_input=lambda typed: setattr(screen, "typed", typed),
            on_key=on_key,
        ),
        _legal_moves(scene.view if scene and scene.can_move else None),
    )


@Reused
def _legal_moves(view: View | None) -> Node:
    moves = view.moves() if view else ()
    return h("datalist", [h("option", value=move) for move in moves], key=moves, id="legal-moves")
