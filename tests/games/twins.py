"""Pairs of games that differ only in what one seat has not been shown.

What is secret is worked out here from the steps and the rulebook. No view is asked, so a view
that leaks cannot vouch for itself.
"""

from itertools import combinations, takewhile

from flipside import Match
from flipside.games.sunrise.board import SLOTS
from flipside.games.sunrise.cards import CARDS, DECK
from flipside.games.sunrise.table import CARDS_DEALT
from flipside.games.verso.cards import CARDS_WITH
from flipside.games.verso.notation import deal_step, deals
from tests.matches import played


def other_backs(steps, seat):
    """Verso: a card has another back, until it is flipped or a bank may have made it flip."""
    for at, step in enumerate(steps):
        if step in deals():
            dealt = {deals()[each][0] for each in steps if each in deals()}
            face = deals()[step][1]
            spare = [card for card in CARDS_WITH[face] if card not in dealt]
            rest = list(takewhile(lambda later: not later.startswith("bank"), steps[at + 1 :]))
            if spare:
                kept = rest[:1] == ["keep"]
                yield [
                    *steps[:at],
                    deal_step(spare[at % len(spare)], face),
                    *(rest if kept else []),
                ]


def other_cards(steps, seat):
    """Sunrise Sunset: two cards change places in the first round, until either is shown."""
    for one, other in combinations(DECK, 2):
        yield list(_exchanged(steps, seat, {one: other, other: one}))


def _exchanged(steps, seat, pair):
    both_go_face_down = all(CARDS[card].stealth for card in pair)
    is_on_board, filled_slots = False, 0
    for at, step in enumerate(steps):
        verb, *words = step.split()
        card = next((word for word in words if word in CARDS), None)
        # Isis empties a slot as she fills one.
        filled_slots += verb == "play" and card != "isis"
        may_expose = verb == "play" and card in ("anubis", "ra")
        if filled_slots == len(SLOTS) or (is_on_board and may_expose):
            return
        if card not in pair:
            yield step
            continue
        is_secret = {
            "draw": words[0] != str(seat),
            "swap": at == 2 * CARDS_DEALT,
            "play": both_go_face_down,
        }
        if not is_secret[verb]:
            return
        is_on_board |= verb == "play"
        yield " ".join([verb, *(pair.get(word, word) for word in words)])


SWAPPERS = {"verso": other_backs, "sunrise": other_cards}
"""A game with anything hidden needs a line here."""


def twins(game, seat, seed, players=2):
    """Two matches of one length, whose states differ."""
    steps = played(game, players, seed=seed, chooser=seed).steps
    for changed in SWAPPERS[game](steps, seat):
        one, other = (
            Match.from_setup(Match(game, players).setup, each)
            for each in (steps[: len(changed)], changed)
        )
        if one.state != other.state:
            yield one, other
