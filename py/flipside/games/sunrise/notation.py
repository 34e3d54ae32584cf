"""Steps, and how they are written: `draw 0 ra`, `keep`, `swap maat`, `play heka 2 1:2a>3`."""

import re
from typing import NamedTuple

from flipside.core.errors import IllegalMove
from flipside.core.typed import tidy
from flipside.core.words import quoted
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS


class Draw(NamedTuple):
    seat: int
    card: str

    def __str__(self) -> str:
        return f"draw {self.seat} {self.card}"


class Exchange(NamedTuple):
    card: str | None
    """The card to swap, or None to keep the hand."""

    def __str__(self) -> str:
        return f"swap {self.card}" if self.card else "keep"


class Play(NamedTuple):
    card: str
    lane: int
    target: Slot | None = None
    to_lane: int | None = None
    """Where Heka sends the target."""

    def __str__(self) -> str:
        target = f" {self.target}" if self.target else ""
        to_lane = "" if self.to_lane is None else f">{self.to_lane + 1}"
        return f"play {self.card} {self.lane + 1}{target}{to_lane}"


def parse(step: str) -> Draw | Exchange | Play:
    """Read an exactly spelled step, legal or not."""
    match step.split(" ", 4) if isinstance(step, str) else None:
        case ["keep"]:
            return Exchange(None)
        case ["swap", card]:
            return Exchange(_card(card))
        case ["draw", "0" | "1" as seat, card]:
            return Draw(int(seat), _card(card))
        case ["play", card]:
            raise IllegalMove(f"Say which lane {CARDS[_card(card)].name} goes to: 1, 2 or 3.")
        case ["play", card, lane]:
            return Play(_card(card), _lane(lane))
        case ["play", card, lane, aim]:
            target, arrow, to_lane = aim.partition(">")
            return Play(_card(card), _lane(lane), _slot(target), _lane(to_lane) if arrow else None)
    raise IllegalMove(
        f"{quoted(step)} is not a move. Moves look like keep, swap maat, play osiris 2, "
        "play anubis 2 1:2a or play heka 2 1:2a>3."
    )


def spell(typed: str) -> str:
    """Forgive letter case, spaces, and an arrow drawn with any dash."""
    text = re.sub(r"-\s*>|[-→]", ">", tidy(typed))
    text = " ".join(re.sub(r"(?<=[a-z])(?=\d)", " ", text).split())
    text = re.sub(r" ?([:>]) ?", r"\1", text)
    return re.sub(r"(?<=:\d) (?=[ab]\b)", "", text)


def _card(word: str) -> str:
    if word not in CARDS:
        raise IllegalMove(f"There is no card called {quoted(word)}.")
    return word


def _lane(word: str) -> int:
    if word not in ("1", "2", "3"):
        raise IllegalMove(f"There is no lane {quoted(word)}. The lanes are 1, 2 and 3.")
    return int(word) - 1


def _slot(word: str) -> Slot:
    if not re.fullmatch("[01]:[123][ab]", word):
        raise IllegalMove(
            f"There is no slot {quoted(word)}. Write the side (0 for Horus, 1 for Seth), "
            "a colon, the lane, and a or b, as in 1:2a."
        )
    return Slot(int(word[0]), _lane(word[2]), "ab".index(word[3]))
