"""Other draws in Sunrise Sunset."""

from collections.abc import Sequence

from flipside.core.language import _
from flipside.core.match import Played
from flipside.games.sunrise import notation
from flipside.games.sunrise.cards import CARDS
from flipside.studies.redeal import DealtCard, OtherCard, Redealer, latest_deal


class SunriseRedealer(Redealer):
    def draws(self, history: Sequence[Played], names: Sequence[str]) -> list[DealtCard]:
        """A card just drawn may be one from the deck, or change places with the enemy's."""
        dealt = {at: _drawn(history[at].step) for at in latest_deal(history)}
        if not dealt:
            return []
        deck = [
            _drawn(step).card for step in history[-1].before.moves() if step != history[-1].step
        ]
        found = []
        for at, draw in dealt.items():
            swaps = {card: {at: str(draw._replace(card=card))} for card in deck}
            for later, other in dealt.items():
                if other.seat != draw.seat:
                    mine, theirs = draw._replace(card=other.card), other._replace(card=draw.card)
                    swaps[other.card] = {at: str(mine), later: str(theirs)}
            title = _("{name} drew {card}", name=names[draw.seat], card=CARDS[draw.card].name)
            found.append(
                DealtCard(title, [OtherCard(CARDS[c].name, swaps[c]) for c in sorted(swaps)])
            )
        return found

    def name(self, step: str, others: Sequence[str]) -> str:
        return CARDS[_drawn(step).card].name


def _drawn(step: str) -> notation.Draw:
    draw = notation.parse(step)
    assert isinstance(draw, notation.Draw)
    return draw


REDEALER = SunriseRedealer()
