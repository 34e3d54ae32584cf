"""How a study shows in a notebook, to a reader who has solved none of its puzzles."""

from flipside.core.language import _
from flipside.diagrams.diagram import diagram
from flipside.diagrams.notebook import figure
from flipside.studies.node import StudyNode
from flipside.studies.notes import NO_NOTES, Notes
from flipside.studies.tree import Tree
from flipside.studies.unsolved import Unsolved


def study_figure(study: Tree) -> str:
    stop = _first_of_interest(study)
    solver = Unsolved.on_opening(study, stop).solver_near(stop)
    view = stop.state.view(stop.state.mover or 0 if solver is None else solver)
    notes = stop.notes
    if notes.answers:
        notes = Notes(comment=notes.question or _("Find the best move."))
    picture = diagram(
        view, arrows=notes.arrows, rings=notes.rings, names=study.setup.names, title=study.title
    )
    return figure(picture, study.title, notes.comment)


def _first_of_interest(study: Tree) -> StudyNode:
    """The first stop with a note or a choice of lines, which is never past a puzzle."""
    stop = study.start
    while stop.notes == NO_NOTES and len(stop.onward()) == 1:
        [stop] = stop.onward()
    return stop if stop.onward() or stop.notes != NO_NOTES else study.start
