"""Draws all that surrounds a table: the bar, the status line, the log and the move field."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from flipside.core.contract import View
from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.kit.icons import icon
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import Action, button, icon_button, opens_rules
from flipside.ui.play.stage import Stage
from flipside.ui.play.status import draw_story, status_words
from flipside.ui.shell.links import Link
from flipside.ui.tables.contract import Scene

LONGEST_TITLE_IN_LINE = 18
"""A longer one has a line of its own, beneath the buttons."""


class Frame(NamedTuple):
    """What a screen puts round its stage."""

    title: str
    full_link: Callable[[], Link]
    """Where an embed leads, to carry on in the full page."""
    menu: Callable[[], Sequence[Action]] = tuple
    status: str = ""
    """Instead of the usual prompt, or whose turn it is."""
    note: str = ""
    """Instead of the story of the latest moves: a hint, for one."""
    tools: Child = None
    """Buttons for the bar."""
    panel: Node | None = None
    """What goes beneath the table, or beside it on a wide screen."""
    cover: Node | None = None
    """What lies over the table, or in its place while no seat's view is on show."""
    table: Node | None = None
    """Instead of the game's own table."""
    on_key: Callable[[str], bool] | None = None
    """Hears the keys that nothing within has taken."""
    heading: Child = None
    """In the bar, instead of the title."""
    layout: str = ""
    """A class, for styles that share out the room differently."""


def draw_frame(stage: Stage, frame: Frame) -> Node:
    match, scene = stage.match, stage.scene()
    status = frame.status or status_words(stage, scene)

    def on_key(key: str) -> bool:
        if key == "Escape":
            stage.cancel()
        return frame.on_key is not None and frame.on_key(key)

    return h(
        "main.frame",
        _bar(stage, frame, status),
        _status(stage, status, frame.note),
        h(
            "div.stage",
            h(
                "div.felt",
                frame.table or (scene and stage.table.draw(scene)),
                role="group",
                aria_label=_("Table"),
                tabindex=-1,
                data_covered=scene is None and frame.cover is not None,
                data_focus_home=True,
                on_press=stage.skip if stage.can_skip else None,
            ),
            frame.cover,
        ),
        frame.panel and h("div.panel", frame.panel),
        h(
            "div.side",
            stage.log.draw(stage.playback, stage.sight.seat, stage.names()),
            _move_field(stage, scene),
            classes=[stage.is_log_open and "open"],
        ),
        classes=[frame.panel is not None and "has-panel", frame.layout],
        data_table=True,
        data_game=match.game.id,
        data_mover="" if match.is_over else match.state.mover,
        data_moves=stage.playback.move_count,
        data_awaiting=stage.is_awaiting,
        on_key=on_key,
    )


def draw_handover(stage: Stage, lift: Callable[[], None]) -> Node | None:
    if (mover := stage.sight.awaited_seat) is None:
        return None
    name, is_live = stage.names()[mover], not stage.app.taps.is_holding
    heading = _("Pass the device to {name}", name=name)
    return h(
        "div.cover.handover",
        icon("people"),
        h("h2", heading),
        h("p", _("The hands stay hidden until then.")),
        button(
            _("I am {name}", name=name),
            lift if is_live else None,
            kind="primary",
            disabled=not is_live,
            data_handover=is_live,
            data_focus=is_live,
        ),
        role="group",
        aria_label=heading,
    )


def _bar(stage: Stage, frame: Frame, status: str) -> Node:
    def actions() -> list[Action]:
        describe = Action("speak", _("Describe position"), lambda: stage.describe(status))
        return [*frame.menu(), *[describe] * (stage.scene() is not None)]

    def open_menu() -> None:
        from flipside.ui.play.menu import Menu

        stage.app.open_dialog(Menu(stage.app, actions))

    return h(
        "div.bar",
        _way_out(stage, frame),
        h("h1", frame.heading or frame.title),
        frame.tools,
        icon_button("rules", _("Rules"), None, **opens_rules(stage.match.game.id)),
        icon_button("menu", _("Menu"), open_menu),
        classes=[len(frame.title) > LONGEST_TITLE_IN_LINE and "long-title"],
    )


def _way_out(stage: Stage, frame: Frame) -> Node:
    if stage.app.embed is None:
        return h("a.icon-button", icon("back"), href="#", aria_label=_("Home"), title=_("Home"))
    label = _("Open in Flipside")
    return h(
        "a.icon-button",
        icon("out"),
        href=stage.app.address_of(frame.full_link()),
        target="_blank",
        rel="noopener",
        aria_label=label,
        title=label,
    )


def _status(stage: Stage, status: str, note: str) -> Node:
    def toggle_log() -> None:
        stage.is_log_open = not stage.is_log_open

    can_move, turn = stage.can_move, stage.playback.move_count
    return h(
        "div.status",
        h(
            "div.status-words",
            h("p.status-now", status),
            h("p.status-note", note) if note else draw_story(stage),
            key=bool(note),
            classes=[note and "has-note"],
            data_tallest=True,
        ),
        # Events are spoken by the log. This adds only that it is time to act.
        h("div.unseen", can_move and h("p", status, key=turn), role="status"),
        h(
            "button.unseen.until-focused",
            _("Describe the position"),
            on_click=lambda: stage.describe(status),
        ),
        icon_button("log", _("Moves so far"), toggle_log, aria_expanded=stage.is_log_open),
        classes=[can_move and "yours"],
    )


def _move_field(stage: Stage, scene: Scene[Any] | None) -> Node:
    def on_key(key: str) -> bool:
        if key == "Enter":
            stage.submit_typed()
        return key == "Enter"

    return h(
        "div.move-field",
        h(
            "input",
            type="text",
            value=stage.typed,
            list="legal-moves",
            placeholder=_("Type a move"),
            aria_label=_("Type a move and press Enter"),
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
            data_move_input=True,
            on_input=lambda typed: setattr(stage, "typed", typed),
            on_key=on_key,
        ),
        _legal_moves(scene.view if scene and scene.can_move and not stage.log.is_held else None),
    )


@Reused
def _legal_moves(view: View | None) -> Node:
    moves = view.moves() if view else ()
    return h("datalist", [h("option", value=move) for move in moves], key=moves, id="legal-moves")
