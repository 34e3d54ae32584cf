"""Why a step is not allowed, in a player's words."""

from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.words import quoted
from flipside.games.verso.cards import COLOUR_LETTERS, JOKER, NUMBERS, cards_name
from flipside.games.verso.notation import deals
from flipside.games.verso.table import VersoTableau


def why_not(table: VersoTableau, step: str) -> str:
    """The reason for refusing a step that is not among the legal ones."""
    if table.mover is None:
        return _("The game is over.")
    verb, _space, cards = step.partition(" ") if isinstance(step, str) else ("", "", "")
    if table.mover == CHANCE:
        return _why_not_deal(step) if verb == "top" else _("The next card must be dealt first.")
    if verb == "bank":
        return _why_not_bank(table, cards)
    if verb == "top":
        return _("No card is due to be dealt: it is a player's turn.")
    if step not in ("keep", "flip", "pass"):
        # Translators: keep, flip, bank and top are typed commands. Leave them in English.
        return _(
            "{typed} is not a move. Try keep, flip, or a bank such as bank B34J.",
            typed=quoted(step),
        )
    if table.top is None:
        if table.runs(table.turn):
            return _("The pile is empty and you have a sequence, so your last turn must bank one.")
        return _("The pile is empty and you have no sequence, so you can only pass.")
    if step == "pass":
        return _("You can pass only on your last turn, once the pile is empty.")
    return _(
        "You already have the {card}, and in this game a duplicate must flip.",
        card=table.top.face.name,
    )


def _why_not_deal(step: str) -> str:
    if step in deals():
        return _("The card {code} has already been dealt.", code=step.removeprefix("top "))
    return _(
        "{typed} names no card of the deck. Give both faces, as in top O1.3/B6.1.",
        typed=quoted(step),
    )


def _why_not_bank(table: VersoTableau, cards: str) -> str:
    letter, symbols = cards[:1], cards[1:]
    if not letter or letter not in COLOUR_LETTERS or symbols.strip("123456J"):
        return _("Name a colour (B, G or O) and its values in rising order, as in bank B34J.")
    if len(symbols) < 2:
        return _("A sequence needs at least two cards.")
    colour = COLOUR_LETTERS.index(letter)
    held = [card.face.symbol for card in table.rows[table.turn][colour]]
    for symbol in symbols:
        name = cards_name(colour, JOKER if symbol == "J" else int(symbol))
        if symbol not in held:
            return _("You have no {card}.", card=name)
        if symbols.count(symbol) > 1:
            return _("You have only one {card}.", card=name)
    starts = {int(symbol) - place for place, symbol in enumerate(symbols) if symbol != "J"}
    if len(starts) == 1 and not {min(starts), min(starts) + len(symbols) - 1} <= set(NUMBERS):
        return _("A joker stands for a number from 1 to 6, so it cannot go below 1 or above 6.")
    if "61" in symbols:
        return _("A sequence does not wrap round from 6 to 1.")
    return _("A sequence's values must rise one at a time, with no gap.")
