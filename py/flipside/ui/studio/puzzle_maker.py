"""Makes a puzzle of the position on show, with proved answers where a search can find them."""

from typing import Any

from flipside.core.language import _
from flipside.core.words import listed
from flipside.markup import Child, Node, h
from flipside.studies.notes import MAX_QUESTION
from flipside.studies.proof import EFFORT, Proof
from flipside.ui.kit.widgets import button
from flipside.ui.shell.dialog import Dialog
from flipside.ui.studio.author_tools import AuthorTools
from flipside.ui.studio.board import StudyBoard


class PuzzleMaker(Dialog):
    def __init__(self, board: StudyBoard, author_tools: AuthorTools) -> None:
        self._board, self._author_tools = board, author_tools
        stop = board.stop
        self._view = view = stop.state.view(stop.state.mover or 0)
        self._question = stop.notes.question
        self._answers = stop.notes.answers or tuple(child.step for child in stop.children[:1])
        self._is_chosen = bool(stop.notes.answers)
        self._is_searching = True
        self._proof: Proof | None = None
        self._sequels: list[tuple[list[str], Proof]] = []
        board.app.thinker.ask(view.game, "solve", self._searched, view=view, effort=EFFORT)

    @property
    def title(self) -> str:
        return _("Make a puzzle")

    def draw(self) -> Child:
        question = h(
            "input",
            type="text",
            value=self._question,
            maxlength=MAX_QUESTION,
            dir="auto",
            placeholder=self._usual_question,
            on_input=lambda typed: setattr(self, "_question", typed),
        )
        is_ready = bool(self._answers) and not (self._is_searching or self._is_no_puzzle)
        return (
            h("label.field", _("Question"), question),
            h("label.field", _("Answer"), self._answer_list()),
            h("p", self._basis(), role="status"),
            h(
                "div.actions",
                button(_("Remove the puzzle"), self._remove)
                if self._board.stop.notes.answers
                else None,
                button(_("Make the puzzle"), self._make, kind="primary", disabled=not is_ready),
            ),
        )

    @property
    def _is_no_puzzle(self) -> bool:
        return self._proof is not None and set(self._proof.answers) == set(self._view.moves())

    @property
    def _is_proved(self) -> bool:
        return self._proof is not None and self._answers == self._proof.answers

    @property
    def _usual_question(self) -> str:
        return self._proof.question if self._proof and self._is_proved else _("Find the best move.")

    def _basis(self) -> str:
        if self._is_searching:
            return _("Looking for a proof…")
        if self._is_no_puzzle:
            return _("Every move is as good as the others here, so there is nothing to find.")
        if self._is_proved:
            return _("A full search proves this answer.")
        if self._proof:
            return _(
                "A full search finds another answer. Readers will be told that this one is yours."
            )
        return _("No proof was found. Readers will be told that the answer is yours.")

    def _answer_list(self) -> Node:
        first = [self._answers, *([self._proof.answers] if self._proof else [])]
        choices = list(dict.fromkeys([*first, *((move,) for move in self._view.moves())]))
        named = {listed(answers, "or") or _("Choose a move"): answers for answers in choices}

        def choose(name: str) -> None:
            self._answers, self._is_chosen = named[name], True

        options = (
            h("option", name, key=name, value=name, selected=each == self._answers)
            for name, each in named.items()
        )
        return h("select", options, on_input=choose)

    def _searched(self, found: list[Any] | None) -> None:
        self._is_searching = False
        if found:
            proofs = [(steps, Proof(tuple(answers), *rest)) for steps, (answers, *rest) in found]
            self._proof, self._sequels = proofs[0][1], proofs[1:]
            self._answers = self._answers if self._is_chosen else self._proof.answers

    def _make(self) -> None:
        study, stop = self._board.study, self._board.stop
        for answer in self._answers:
            study.play(stop, answer)
        for steps, rest in self._sequels if self._is_proved else ():
            later = study.extend(stop, steps)
            study.annotate(later, answers=rest.answers, question=rest.question)
            for answer in rest.answers:
                study.play(later, answer)
        self._author_tools.annotate(
            answers=self._answers, question=self._question.strip() or self._usual_question
        )
        self._board.app.close_dialog()

    def _remove(self) -> None:
        self._author_tools.annotate(answers=())
        self._board.app.close_dialog()
