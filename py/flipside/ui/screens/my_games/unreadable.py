"""What was set aside as damaged, and what a later release has stored."""

from flipside.core.language import N_, _, ngettext
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.library.report import FATE_WORDS
from flipside.ui.screens.my_games.actions import erase_button
from flipside.ui.shell.app import App
from flipside.ui.storage.collection import SetAside

MOST_SHOWN = 20
LONGEST_SHOWN = 2000
ORIGINS = {
    "game": N_("Games"),
    "": N_("Games"),
    "study": N_("Studies"),
    "online": N_("People online"),
    "settings": N_("Settings"),
}


def draw_unreadable(app: App) -> Child:
    damaged, newer = app.storage.set_aside(), len(app.storage.faulty("newer"))
    kept = ngettext(
        "{n} item from a newer version of Flipside is kept until you update.",
        "{n} items from a newer version of Flipside are kept until you update.",
        newer,
    )
    return bool(damaged) and _draw_set_aside(app, damaged), newer > 0 and h("p.notice", kept)


def _draw_set_aside(app: App, damaged: list[SetAside]) -> Node:
    return h(
        "div.notice.stack.set-aside",
        h(
            "details",
            h("summary", FATE_WORDS["damaged"](len(damaged))),
            h(
                "p.small",
                _("Whatever was whole in them is still in use. A backup may have the rest."),
            ),
            [_draw_text(each) for each in damaged[:MOST_SHOWN]],
        ),
        h(
            "div.actions",
            button(_("Export"), app.export_all, glyph="download"),
            erase_button(app, _("Erase"), app.storage.discard_set_aside),
        ),
    )


def _draw_text(damaged: SetAside) -> Node:
    kind = ORIGINS.get(damaged.origin.partition(":")[0], N_("Progress"))
    text = damaged.text[:LONGEST_SHOWN].encode(errors="replace").decode()
    return h("label.field", _(kind), h("textarea", value=text, readonly=True, rows=3))
