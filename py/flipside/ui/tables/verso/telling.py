"""The table in sentences, for screen readers and for previews."""

from functools import lru_cache

from flipside.core.words import counted, listed, whom
from flipside.games.verso import aids
from flipside.games.verso.cards import COLOUR_NAMES, COLOURS, Card, Row
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_POINTS
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.choice import Choice
from flipside.ui.tables.verso.faces import face_words

RECORD_NOTE = f"The designers set {aids.DESIGNERS_BEST} under the printed rules, which may differ."


def position(scene: Scene[VersoView]) -> list[str]:
    view, table = scene.view, scene.view.table
    sentences = [pile_sentence(scene)]
    if scene.aids and table.top:
        backs = "; ".join(map(fit_words, aids.if_flipped(view, view.seat)))
        sentences.append(f"Under it is one of these, all equally likely: {backs}.")
    for step in range(table.players):
        sentences.append(seat_sentence(scene, (view.seat + step) % table.players))
    if scene.aids:
        sentences.append(_square_sentence(aids.square(view, view.seat)))
        if banks := aids.banks(view):
            sentences.append(f"The best bank: {bank_sentence(scene, banks[0])}")
    if table.solo:
        best = "" if scene.best is None else f"Your best is {scene.best}. "
        sentences.append(best + RECORD_NOTE)
    return sentences


def pile_sentence(scene: Scene[VersoView]) -> str:
    table = scene.view.table
    if not table.pile:
        return "The pile is empty."
    top = f"The top card is the {face_words(table.top.face)}." if table.top else "Dealing."
    return f"{top} {counted(table.pile, 'card')} left." if scene.aids else top


def seat_sentence(scene: Scene[VersoView], seat: int) -> str:
    table = scene.view.table
    role = ", your neighbour" if seat in table.neighbours(scene.view.seat) else ""
    rows = " ".join(_row_sentence(colour, table.rows[seat][colour]) for colour in COLOURS[::-1])
    return f"{scene.names[seat]}{role}: {counted(table.scores[seat], 'point')}. {rows}"


def card_words(card: Card) -> str:
    return face_words(card.face) + (f", with the {card.back.name} under it" if card.back else "")


def fit_words(fit: aids.Fit) -> str:
    return f"{face_words(fit.face)}, {fit_outcome(fit)}"


def fit_outcome(fit: aids.Fit) -> str:
    if fit.duplicate:
        return "a duplicate"
    gains = [f"{fit.run.name}, worth {fit.run.points}"] if fit.run else []
    gains += ["the square"] * fit.square
    return f"makes {', and '.join(gains)}" if gains else "a new card"


def choice_sentence(scene: Scene[VersoView], choice: Choice) -> str:
    if choice.bank:
        return bank_sentence(scene, choice.bank)
    names = [card.face.name for card in sorted(choice.cards, key=lambda card: card.face)]
    return f"Chosen: {listed(names)}. That is not a sequence yet."


def bank_sentence(scene: Scene[VersoView], bank: aids.Bank) -> str:
    run = bank.run
    if not scene.aids:
        return f"{run.name.capitalize()}."
    square = f", and {SQUARE_POINTS} for the square" * bank.square
    lost = listed([card.face.name for card in run.discarded])
    flips = "".join(
        f" It makes {whom(scene.names[seat])} flip the {card.face.name}."
        for seat, card in bank.flips
    )
    return f"{run.name.capitalize()} scores {run.points}{square}. It discards the {lost}.{flips}"


@lru_cache(maxsize=32)
def _row_sentence(colour: int, row: Row) -> str:
    cards = [f"{card.face.symbol.replace('J', 'joker')} worth {card.face.points}" for card in row]
    return f"{COLOUR_NAMES[colour].capitalize()}: {', '.join(cards) or 'none'}."


def _square_sentence(square: aids.Square) -> str:
    if square.spent:
        return "You have scored the square."
    needs = [f"{n} {name}" for n, name in zip(square.missing, COLOUR_NAMES, strict=True) if n]
    return f"For the square you need {listed(needs)}." if needs else "You hold a square."
