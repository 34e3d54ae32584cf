"""What a study's reader sees beside the table: the notes, and the ways back and on."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.studies.node import StudyNode
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.studio.author_tools import MARK_NAMES
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.moves import move_label
from flipside.ui.studio.quiz import Quiz


def draw_notes(board: StudyBoard, quiz: Quiz) -> Node:
    stop = board.wrong_answer or board.stop
    mark = stop.move and stop.move.mark
    heading = h("b", move_label(board, stop), title=_(MARK_NAMES[mark])) if mark else None
    first, *more = stop.comment.split("\n")
    return h(
        "div.study-notes",
        h(
            "div",
            quiz.draw(),
            (heading or first) and h("p", heading, heading and " ", h("bdi", first)),
            [h("p", paragraph, dir="auto") for paragraph in more if paragraph],
            key=stop,
        ),
        role="region",
        aria_label=_("Comment"),
        aria_live="polite",
        tabindex=0,
    )


def draw_steering(
    board: StudyBoard, quiz: Quiz, back: StudyNode | None, open_list: Callable[[], None]
) -> Node:
    return h(
        "div.steering",
        icon_button("back", _("Previous move"), partial(board.go, back) if back else None),
        icon_button("branch", _("Moves"), open_list, data_narrow_only=True),
        h("div.ways-on", _ways_on(board, quiz)),
    )


def _ways_on(board: StudyBoard, quiz: Quiz) -> Child:
    """The first button keeps its key, and so the keyboard's focus, whatever it comes to say."""
    stop = board.stop
    if quiz.is_asking:
        return button(_("Show the answer"), quiz.reveal, glyph="eye", key="answer")
    if (wrong := board.wrong_answer) and wrong.previous:
        return button(_("Try again"), partial(board.go, wrong.previous), kind="primary", key=0)
    onward = quiz.onward(stop)
    if not onward and board.trial and board.trial.previous:
        return button(
            _("Back to the study"), partial(board.go, board.trial.previous), kind="primary", key=0
        )
    if len(onward) <= 1:
        go = partial(board.go, onward[0]) if onward else None
        label = _("Next move"), icon("next")
        return button(label, go, kind="primary" if go else "", key=0, aria_disabled=not go or None)
    return [
        button(
            move_label(board, way),
            partial(board.go, way),
            kind="" if at else "primary",
            key=at,
        )
        for at, way in enumerate(onward)
    ]
