"""A game's log: all that was done in it, undos included, at a character or two each.

A log only grows, so one version of a game succeeds another exactly if its log begins with the
other's. It needs no rules to write or read, so thousands of games are imported in moments.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from urllib.parse import quote, unquote

UNDO = "<"
"""Takes back the last step or resignation."""
SYMBOLS = "".join(chr(code) for code in range(33, 127) if chr(code) not in '"\\()<')
ALONE = 30
"""So many symbols are a code alone. Each of the rest begins a code of two."""
TOKEN = re.compile(rf"\([^)]*\)|[{re.escape(SYMBOLS[ALONE:])}].|.", re.DOTALL)
RESIGNS = "\n"
"""Followed by a seat. No step has a line break."""


def extended(game: str, log: str, steps: Sequence[str], resigned: Sequence[tuple[int, int]]) -> str:
    """The log, with whatever takes its game from where it stood to those steps."""
    wanted, done = list(steps), _actions(game, log)
    for seat, step_count in reversed(resigned):
        wanted.insert(min(max(step_count, 0), len(steps)), f"{RESIGNS}{seat}")
    shared = shared_length(done, wanted)
    codes = _codes(game)
    added = (codes.get(action) or _spelt_out(action) for action in wanted[shared:])
    return log + UNDO * (len(done) - shared) + "".join(added)


def steps_in(game: str, log: str) -> list[str]:
    return [action for action in _actions(game, log) if not action.startswith(RESIGNS)]


def shared_length(one: Sequence[str], other: Sequence[str]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


@lru_cache(maxsize=64)
def _actions(game: str, log: str) -> tuple[str, ...]:
    """A code that stands for nothing is left as it is, for the rules to refuse."""
    actions: list[str] = []
    meanings = _meanings(game)
    for token in TOKEN.findall(log):
        if token == UNDO:
            del actions[-1:]
        else:
            actions.append(meanings.get(token) or unquote(token.strip("()")))
    return tuple(actions)


def _spelt_out(action: str) -> str:
    return f"({quote(action, safe='', errors='replace')})"


@cache
def _meanings(game: str) -> dict[str, str]:
    return {code: step for step, code in _codes(game).items()}


@cache
def _codes(game: str) -> dict[str, str]:
    pairs = map("".join, product(SYMBOLS[ALONE:], SYMBOLS))
    steps = VOCABULARIES[game]() if game in VOCABULARIES else ()
    codes = (code for codes in (SYMBOLS[:ALONE], pairs) for code in codes)
    return dict(zip(steps, codes, strict=False))


# Saves depend on these lists, so a step may only ever be added at the end of one. A step that is
# in none, like any step of another game, is spelt out.


def _verso() -> Iterator[str]:
    yield from ("keep", "flip", "pass")
    for low, high in combinations(range(1, 7), 2):
        run = "123456"[low - 1 : high]
        for cards in (run, *(run.replace(value, "J") for value in run)):
            yield from (f"bank {colour}{cards}" for colour in "BGO")
    for (front, back), a, b in product(permutations("BGO", 2), "123456J", "123456J"):
        yield from (f"top {front}{a}.1/{back}{b}.3", f"top {front}{a}.3/{back}{b}.1")


def _viceversi() -> Iterator[str]:
    squares = [file + rank for file, rank in product("abcdefgh", "12345678")]
    yield from ("pass", *squares)
    yield from (f"{a}-{b}" for a, b in permutations(squares, 2) if a[0] == b[0] or a[1] == b[1])


def _sunrise() -> Iterator[str]:
    cards = ("anubis", "apis", "apophis", "bastet", "book", "eclipse", "heka", "isis", "maat")
    dealt = (*cards, "osiris", "plague", "ra", "tefnut")
    yield from ("keep", *(f"draw {seat} {card}" for seat, card in product("01", dealt)))
    yield from (f"swap {card}" for card in dealt)
    yield from (f"play {card} {lane}" for card, lane in product((*dealt, "horus", "seth"), "123"))
    for lane, seat, there, place in product("123", "01", "123", "ab"):
        target = f"{lane} {seat}:{there}{place}"
        yield from (f"play {card} {target}" for card in ("anubis", "isis", "ra"))
        yield from (f"play heka {target}>{goal}" for goal in "123")


VOCABULARIES = {"verso": _verso, "viceversi": _viceversi, "sunrise": _sunrise}
