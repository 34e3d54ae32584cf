"""Steps, and how they are written: `draw 0 ra`, `keep`, `swap maat`, `play heka 2 1:2a>3`."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from flipside.core.errors import IllegalMove
from flipside.core.language import _
from flipside.core.typed import tidy
from flipside.core.words import listed, quoted
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS

EXAMPLES = ("keep", "swap maat", "play osiris 2", "play anubis 2 1:2a", "play heka 2 1:2a>3")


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


step_of = cache(str)
"""`str` for a `Draw`, an `Exchange` or a `Play`, of which there are few."""


def parse(step: str) -> Draw | Exchange | Play:
    """Read an exactly spelled step, legal or not."""
    return _parse(step if isinstance(step, str) else repr(step))


@lru_cache(256)
def _parse(step: str) -> Draw | Exchange | Play:
    match step.split(" ", 4):
        case ["keep"]:
            return Exchange(None)
        case ["swap", card]:
            return Exchange(_card(card))
        case ["draw", "0" | "1" as seat, card]:
            return Draw(int(seat), _card(card))
        case ["play", card]:
            raise IllegalMove(
                _("Say which lane {card} goes to: 1, 2 or 3.", card=CARDS[_card(card)].name)
            )
        case ["play", card, lane]:
            return Play(_card(card), _lane(lane))
        case ["play", card, lane, aim]:
            target, arrow, to_lane = aim.partition(">")
            return Play(_card(card), _lane(lane), _slot(target), _lane(to_lane) if arrow else None)
    raise IllegalMove(
        _(
            "{typed} is not a move. Moves look like {examples}.",
            typed=quoted(step),
            examples=listed(EXAMPLES, "or"),
        )
    )


@lru_cache(256)
def spell(typed: str) -> str:
    """Forgive letter case, spaces, and an arrow drawn with any dash."""
    text = re.sub(r"-\s*>|[-→]", ">", tidy(typed))
    text = " ".join(re.sub(r"(?<=[a-z])(?=\d)", " ", text).split())
    text = re.sub(r" ?([:>]) ?", r"\1", text)
    return re.sub(r"(?<=:\d) (?=[ab]\b)", "", text)


def _card(word: str) -> str:
    if word not in CARDS:
        raise IllegalMove(_("There is no card called {typed}.", typed=quoted(word)))
    return word


def _lane(word: str) -> int:
    if word not in ("1", "2", "3"):
        raise IllegalMove(
            _("There is no lane {typed}. The lanes are 1, 2 and 3.", typed=quoted(word))
        )
    return int(word) - 1


def _slot(word: str) -> Slot:
    if not re.fullmatch("[01]:[123][ab]", word):
        raise IllegalMove(
            _(
                "There is no slot {typed}. Write the side (0 for Horus, 1 for Seth), "
                "a colon, the lane, and a or b, as in 1:2a.",
                typed=quoted(word),
            )
        )
    return Slot(int(word[0]), _lane(word[2]), "ab".index(word[3]))
