"""The library's list of studies."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.saves.studies import StoredStudy
from flipside.ui.screens.my_games.rows import day_words, restore_words
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of


def draw_study(
    app: App, study: StoredStudy, set_deleted: Callable[[bool], None], *, is_fresh: bool
) -> Node:
    """A study that was deleted just now keeps its place in the list, with a way back."""
    title = study.title or _("Untitled study")
    detail = _("Deleted") if study.deleted and is_fresh else day_words(app, study.updated)
    words = (
        thumbnail(study.game),
        h("span.saved-words", h("b", h("bdi", title)), h("small", detail)),
    )
    content: Child
    if study.deleted:
        label = _("Undo") if is_fresh else _("Restore")
        content = (
            h("div.saved-link.deleted", words),
            button(
                label,
                partial(set_deleted, False),
                kind="quiet",
                glyph="undo",
                aria_label=restore_words(title, is_fresh=is_fresh),
                data_focus=is_fresh,
            ),
        )
    else:
        content = (
            h("a.saved-link", words, href=fragment_of({"notes": study.id})),
            icon_button("delete", _("Delete: {title}", title=title), partial(set_deleted, True)),
        )
    return h("li.saved-game", content, key=study.id, data_theme_of=study.game)
