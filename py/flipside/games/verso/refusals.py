"""Why a step is not allowed, in a player's words."""

from flipside.core.contract import CHANCE
from flipside.core.words import quoted
from flipside.games.verso.cards import COLOUR_LETTERS, COLOUR_NAMES, NUMBERS
from flipside.games.verso.notation import deals
from flipside.games.verso.table import Table

_HOW_TO_BANK = "Name a colour (B, G or O) and its values in rising order, as in bank B34J."


def why_not(table: Table, step: str) -> str:
    """The reason for refusing a step that is not among the legal ones."""
    if table.mover is None:
        return "The game is over."
    verb, _, cards = step.partition(" ") if isinstance(step, str) else ("", "", "")
    if table.mover == CHANCE:
        return _why_not_deal(step) if verb == "top" else "The next card must be dealt first."
    if verb == "bank":
        return _why_not_bank(table, cards)
    if verb == "top":
        return "No card is due to be dealt: it is a player's turn."
    if step not in ("keep", "flip", "pass"):
        return f"{quoted(step)} is not a move. Try keep, flip, or a bank such as bank B34J."
    if table.top is None:
        if table.runs(table.turn):
            return "The pile is empty and you have a sequence, so your last turn must bank one."
        return "The pile is empty and you have no sequence, so you can only pass."
    if step == "pass":
        return "You can pass only on your last turn, once the pile is empty."
    return f"You already have the {table.top.face.name}, and in this game a duplicate must flip."


def _why_not_deal(step: str) -> str:
    if step in deals():
        return f"The card {step.removeprefix('top ')} has already been dealt."
    return f"{quoted(step)} names no card of the deck. Give both faces, as in top O1.3/B6.1."


def _why_not_bank(table: Table, cards: str) -> str:
    letter, symbols = cards[:1], cards[1:]
    if not letter or letter not in COLOUR_LETTERS or symbols.strip("123456J"):
        return _HOW_TO_BANK
    if len(symbols) < 2:
        return "A sequence needs at least two cards."
    colour = COLOUR_LETTERS.index(letter)
    held = [card.face.symbol for card in table.rows[table.turn][colour]]
    for symbol in symbols:
        name = f"{COLOUR_NAMES[colour]} {symbol.replace('J', 'joker')}"
        if symbol not in held:
            return f"You have no {name}."
        if symbols.count(symbol) > 1:
            return f"You have only one {name}."
    starts = {int(symbol) - place for place, symbol in enumerate(symbols) if symbol != "J"}
    if len(starts) == 1 and not {min(starts), min(starts) + len(symbols) - 1} <= set(NUMBERS):
        return "A joker stands for a number from 1 to 6, so it cannot go below 1 or above 6."
    if "61" in symbols:
        return "A sequence does not wrap round from 6 to 1."
    return "A sequence's values must rise one at a time, with no gap."
