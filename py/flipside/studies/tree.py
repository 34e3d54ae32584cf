"""A study's tree of steps, and all the ways to change it."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from flipside.core.contract import CHANCE
from flipside.core.errors import IllegalMove, Refusal
from flipside.core.language import _
from flipside.core.limits import MAX_STEPS, grouped
from flipside.core.match import Match, Played
from flipside.core.words import quoted
from flipside.studies.node import StudyNode
from flipside.studies.notes import (
    MARKS,
    MAX_NOTES,
    MAX_TITLE,
    check_length,
    checked_notes,
    one_line,
)


class Tree:
    """Starts with a match's steps as its main line. The match itself is left alone."""

    def __init__(self, match: Match, title: str = "") -> None:
        self.setup = match.setup
        self.game = match.game
        self.title = title
        self.dealer = Match.from_setup(self.setup)
        """A match with no steps, which says what the seed would deal."""
        self.root = last = StudyNode(self.dealer.state)
        self.step_count = self.notes_size = 0
        for played in match.history:
            last = self._attach(last, played)

    @property
    def title(self) -> str:
        return self._title

    @title.setter
    def title(self, title: str) -> None:
        self._title = one_line(title, MAX_TITLE)

    @property
    def start(self) -> StudyNode:
        """The main line's first stop: the position before any seat has moved."""
        return self.deal(self.root)

    @property
    def end(self) -> StudyNode:
        """The main line's last stop."""
        return self.deal([self.root, *self.root.main_line()][-1])

    def match_at(self, node: StudyNode, near: Sequence[Played] = ()) -> Match:
        """A separate match that has come to this node. The history of one `near` it saves time."""

        def is_new(step: StudyNode) -> bool:
            return not 0 < step.depth <= len(near) or near[step.depth - 1] is not step.played

        new = [each.played for each in takewhile(is_new, node.ancestry()) if each.played]
        match = Match.from_setup(self.setup)
        match.history = [*near[: node.depth - len(new)], *reversed(new)]
        match.state = node.state
        return match

    # Growing

    def play(self, node: StudyNode, move: str) -> StudyNode:
        """The stop after a move, however it was typed. A new move starts a variation."""
        return self.extend(node, [self.game.spell(move)])

    def extend(self, node: StudyNode, steps: Iterable[str]) -> StudyNode:
        """The stop after these exact steps. If one is refused, none is added."""
        added: list[StudyNode] = []
        try:
            for step in steps:
                known = node.child(step)
                node = known or self.add(node, step)
                added += [] if known else [node]
            return self.deal(node)
        except Refusal:
            if added:
                self._detach(added[0])
            raise

    def add(self, node: StudyNode, step: str) -> StudyNode:
        """The node after one exact step, a seat's or chance's. Nothing is dealt."""
        if known := node.child(step):
            return known
        if node.state.mover is None:
            raise IllegalMove(_("The game is over."))
        return self._attach(
            node, Played(step, node.state.mover, node.state, node.state.unfold(step))
        )

    def deal(self, node: StudyNode) -> StudyNode:
        """The stop that a node leads to, with any missing cards dealt."""
        node = node.stop
        while not node.is_stop:
            node = self.add(node, self.dealt_at(node))
        return node

    def dealt_at(self, node: StudyNode) -> str:
        """A variation meets the same cards as the line it left. After those, the seed deals."""
        state, branch = node.state, node.branch
        if branch and branch.parent:
            outcomes = {state.deal_key(outcome): outcome for outcome in state.moves()}
            for played in (each.played for each in branch.parent.main_line()):
                if (
                    played
                    and played.mover == CHANCE
                    and (outcome := outcomes.get(played.before.deal_key(played.step)))
                ):
                    return outcome
        return self.dealer.dealt_in(state)

    def _attach(self, parent: StudyNode, played: Played) -> StudyNode:
        if self.step_count >= MAX_STEPS:
            raise Refusal(_("A study can have at most {limit} steps.", limit=grouped(MAX_STEPS)))
        self.step_count += 1
        parent.children.append(StudyNode(played.beats[-1].state, parent, played))
        return parent.children[-1]

    # Rearranging

    def promote(self, node: StudyNode) -> None:
        """Swap a variation with the line that it branches from."""
        if (branch := node.branch) and branch.parent:
            branch.parent.put_first(branch)

    def delete(self, stop: StudyNode) -> StudyNode:
        """Remove a stop and all that follows. Returns the nearest stop that is left."""
        # Cards that lead nowhere else go too, and so does the move that they followed.
        for node in stop.ancestry():
            if node.parent and (node.parent.is_stop or len(node.parent.children) > 1):
                self._detach(node)
                return node.parent.stop
        raise Refusal(_("The starting position cannot be deleted."))

    def _detach(self, node: StudyNode) -> None:
        assert node.parent
        node.parent.reorder([other for other in node.parent.children if other is not node])
        for gone in node.walk():
            self.step_count -= 1
            self.notes_size -= gone.notes.size

    # Writing

    def annotate(self, node: StudyNode, **changes: Any) -> None:
        """Change any fields of a stop's `Notes`, as in `annotate(node, comment="Forced.")`."""
        stop = self.deal(node)
        notes = checked_notes(stop.notes._replace(**changes), self.game.id, stop.state)
        size = self.notes_size - stop.notes.size + notes.size
        check_length(size, MAX_NOTES)
        stop.notes, self.notes_size = notes, size

    def mark(self, node: StudyNode, mark: str) -> None:
        """Judge the move that led here: one of `MARKS`, or "" for none."""
        if node.move is None or mark not in ("", *MARKS):
            raise Refusal(_("{mark} is not a mark that can stand here.", mark=quoted(mark)))
        node.move.mark = mark

    # Finding

    def find(self, move: int, line: Sequence[tuple[int, int]] = ()) -> StudyNode:
        """The stop after that many moves, or the last one of its line.

        `line` leaves the main line: at each of its moves, it takes that way onward.
        """
        turns = dict(line)
        onward = [self.root] if self.root.is_stop else self.root.onward() or [self.start]
        while True:
            turn = turns.get(onward[0].number, 0)
            stop = onward[turn if 0 <= turn < len(onward) else 0]
            if stop.number >= move or not (onward := stop.onward()):
                return stop

    def line_to(self, stop: StudyNode) -> list[tuple[int, int]]:
        """What `find` needs, beside the stop's number, to come back to it."""
        turns: dict[int, int] = {}
        branch = stop.branch
        while branch and branch.parent:
            # The cards after one move may fork more than once. The last fork names the stop.
            if branch.number not in turns:
                turns[branch.number] = (branch.previous or self.root).onward().index(branch.stop)
            branch = branch.parent.branch
        return sorted(turns.items())
