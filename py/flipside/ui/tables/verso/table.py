"""Verso's table: what is drawn where, and what each tap does."""

from collections.abc import Iterator, Sequence
from functools import partial

from flipside.core.contract import Event
from flipside.core.language import N_, _, pgettext
from flipside.core.words import sentences
from flipside.games.verso import aids, events
from flipside.games.verso.aids import Bank
from flipside.games.verso.cards import Card
from flipside.games.verso.state import VersoView
from flipside.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.sounds import Cue
from flipside.ui.tables.contract import Controls, Scene, Table
from flipside.ui.tables.verso import pile, seats, telling
from flipside.ui.tables.verso.actions import action, bank_detail, flip_detail, keep_detail
from flipside.ui.tables.verso.cards import draw_card, grid_place
from flipside.ui.tables.verso.choice import (
    Choice,
    after_tap,
    card_towards,
    choice_of,
    with_joker_moved,
)
from flipside.ui.tables.verso.faces import still_card
from flipside.ui.tables.verso.placement import CardPlacement
from flipside.ui.tables.verso.solo import draw_solo

NO_SEQUENCE = N_("To bank, you need two or more numbers in a row, in one colour.")

BEATS: dict[type[Event], tuple[float, Cue | None]] = {
    events.Shown: (0.18, None),
    events.Took: (0.45, Cue.PLACE),
    events.Banked: (0.9, Cue.SCORE),
    events.Forced: (1.25, Cue.HIT),
    events.Squared: (1.0, Cue.SCORE),
    events.RivalDiscarded: (0.5, Cue.DISCARD),
    events.PileEmptied: (0.6, None),
    events.Passed: (0.6, None),
    events.Ended: (0.5, None),
}
FLIP_BEAT = 0.7, Cue.TURN
DUPLICATE_BEAT = 0.7, Cue.DISCARD


class VersoTable(Table[VersoView]):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._choice: Choice | None = None
        self._others = seats.Others(self._enlarge)
        self._banks, self._drawing = Reused(aids.banks), Reused(self._draw)
        self._scene: Scene[VersoView] | None = None
        """The one last drawn, to which a tap on an opponent's mat refers."""

    def draw(self, scene: Scene[VersoView]) -> Node:
        self._scene = scene
        return self._drawing(scene, self._choice if scene.can_move else None)

    def _draw(self, scene: Scene[VersoView], choice: Choice | None) -> Node:
        table = scene.view.table
        banks = self._banks(scene.view) if scene.can_move or scene.suggestion else ()
        goal = next((bank for bank in banks if bank.step == scene.suggestion), None)
        placement = CardPlacement(scene, choice)
        if choice:
            aid = pile.draw_preview(scene, choice)
            actions = self._bank_actions(scene, choice, banks, goal)
        else:
            aid = pile.draw_odds(scene, self._explain_odds)
            actions = self._turn_actions(scene, banks, goal)
        return h(
            "div.vs-table",
            h("p.vs-options", telling.options_in_force(table.options)) if table.options else None,
            draw_solo(scene, placement.rivals_card)
            if table.solo
            else self._others.draw(scene, placement),
            not scene.is_onlooker
            and seats.draw_own(
                scene,
                self._own_cards(scene, placement, choice, banks, goal),
                shows_landing=scene.aids and scene.can_move and not choice,
            ),
            h(
                "div.vs-dock",
                pile.draw_pile(scene),
                aid,
                pile.draw_discards(placement.discards),
                h("div.vs-actions", None if scene.mover is None or scene.is_onlooker else actions),
            ),
            classes=[scene.is_onlooker and "vs-shared"],
            data_players=table.players,
        )

    def prompt(self, scene: Scene[VersoView]) -> str:
        return _("Confirm, or tap cards") if self._choice else telling.prompt(scene.view)

    def describe(self, scene: Scene[VersoView]) -> Sequence[str]:
        return telling.position(scene)

    def cancel(self) -> None:
        self._choice = None

    def pace(self, event: Event) -> float:
        return _beat(event)[0]

    def cue(self, event: Event) -> Cue | None:
        return _beat(event)[1]

    def importance(self, event: Event, seat: int | None) -> int:
        match event:
            case events.Ended() | events.PileEmptied():
                return 3
            case events.Forced() if event.seat == seat:
                return 2
            case events.Banked() | events.Squared() if event.seat != seat:
                return 1
        return 0

    def picture(self, event: Event) -> Node | None:
        if isinstance(event, events.Squared):
            whole = aids.Square(missing=(0, 0, 0), spent=True)
            return h("span.vs-thumbnail", seats.square_gauge(whole, has_words=False))
        card = event.run.cards[-1] if isinstance(event, events.Banked) else None
        if isinstance(event, events.Took | events.Forced | events.RivalDiscarded):
            card = event.card
        return card and h("span.vs-thumbnail", still_card(card.face))

    # Things to tap

    def _own_cards(
        self,
        scene: Scene[VersoView],
        placement: CardPlacement,
        choice: Choice | None,
        banks: Sequence[Bank],
        goal: Bank | None,
    ) -> Iterator[Node]:
        bankable = {card for bank in banks for card in bank.run.cards}
        suggested = choice and goal and card_towards(choice, goal)
        hinted = goal.run.cards if goal and not choice else ()
        for card, colour, column, marks in placement.cards_of(scene.view.seat):
            is_choosable = choice is not None and card in bankable
            words = telling.card_words(card)
            if scene.is_over:
                place = grid_place(colour, column)
                yield draw_card(card, marks, style=place, role="img", aria_label=words)
                continue
            yield draw_card(
                card,
                (*marks, "vs-hinted") if card in hinted else marks,
                "button",
                style=grid_place(colour, column),
                type="button",
                tabindex=None if is_choosable else -1,
                title=words,
                aria_label=words,
                aria_pressed=card in choice.cards if choice and is_choosable else None,
                data_suggested=card == suggested,
                on_click=partial(self._tap_card, scene, card, banks),
            )

    def _turn_actions(
        self, scene: Scene[VersoView], banks: Sequence[Bank], goal: Bank | None
    ) -> Iterator[Node]:
        moves = scene.view.moves() if scene.can_move else ()
        top = scene.view.table.top
        steps = {
            "keep": (pgettext("card", "Keep"), keep_detail(scene)),
            "flip": (pgettext("card", "Flip"), flip_detail(scene)),
        }
        if not scene.view.table.pile:
            steps = {"pass": (pgettext("move", "Pass"), "")}
        first = next(
            (step for step in steps if step in moves), None if banks else next(iter(steps))
        )
        for step, (name, detail) in steps.items():
            yield action(
                step,
                name,
                detail,
                partial(self._play, scene, step),
                is_open=step in moves,
                is_suggested=step == scene.suggestion,
                is_first=step == first,
                spoken=telling.card_words(top) if top and step == "keep" else "",
            )
        offer = goal or next(iter(banks), None)
        yield action(
            "bank",
            pgettext("move", "Bank"),
            bank_detail(scene, offer),
            partial(self._offer, scene, offer),
            is_open=scene.can_move and offer is not None,
            is_suggested=goal is not None,
            is_first=first is None,
        )

    def _bank_actions(
        self, scene: Scene[VersoView], choice: Choice, banks: Sequence[Bank], goal: Bank | None
    ) -> Iterator[Node]:
        """Cancel takes the place of Bank, so that a double tap on Bank makes no move."""
        bank, moved = choice.bank, with_joker_moved(choice, banks)
        yield action(
            "confirm",
            _("Confirm"),
            bank_detail(scene, bank),
            partial(self._play, scene, bank.step) if bank else self._refuse_bank,
            is_open=bank is not None,
            is_suggested=bank is not None and bank == goal,
            is_first=True,
        )
        if moved and moved.bank:
            yield action(
                "joker",
                _("Joker"),
                _("move to {number}", number=aids.joker_stands_for(moved.bank.run)),
                partial(self._choose, scene, moved),
                is_suggested=moved.bank == goal,
            )
        yield action(
            "cancel",
            _("Cancel"),
            "",
            partial(self._choose, scene, None),
            is_suggested=scene.suggestion is not None and goal is None,
        )

    # What taps do

    def _play(self, scene: Scene[VersoView], step: str) -> None:
        if scene.can_move:
            self.controls.commit(step)

    def _offer(self, scene: Scene[VersoView], bank: Bank | None) -> None:
        if scene.can_move and bank:
            self._choose(scene, choice_of(bank))
        elif scene.can_move:
            self._refuse_bank()

    def _tap_card(self, scene: Scene[VersoView], card: Card, banks: Sequence[Bank]) -> None:
        if not scene.can_move:
            return
        if any(card in bank.run.cards for bank in banks):
            self._choose(scene, after_tap(self._choice, card, banks))
        else:
            why = _("The {card} is in no sequence.", card=card.face.name)
            self.controls.refuse(sentences([why, _(NO_SEQUENCE)]))

    def _choose(self, scene: Scene[VersoView], choice: Choice | None) -> None:
        self._choice = choice
        self.controls.say(
            telling.choice_sentence(scene, choice) if choice else _("Bank cancelled.")
        )

    def _refuse_bank(self) -> None:
        self.controls.refuse(_(NO_SEQUENCE))

    def _enlarge(self, seat: int) -> None:
        from flipside.ui.tables.verso.details import enlarged

        if scene := self._scene:
            self.controls.inform(scene.names[seat], partial(enlarged, seat=seat))

    def _explain_odds(self) -> None:
        from flipside.ui.tables.verso.details import undersides

        self.controls.inform(_("The other side"), undersides)


def _beat(event: Event) -> tuple[float, Cue | None]:
    if isinstance(event, events.Shown) and event.card.back:
        return FLIP_BEAT
    if isinstance(event, events.Took) and event.duplicate:
        return DUPLICATE_BEAT
    return BEATS[type(event)]
