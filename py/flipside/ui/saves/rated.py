"""The results that the player's ratings are made of. They outlive their games."""

from collections.abc import Iterable
from functools import partial

from flipside.ai.matching import Estimate, RatedGame, history
from flipside.ui.saves import ledger
from flipside.ui.saves.credit import counts, outcome
from flipside.ui.saves.fields import Fields, part
from flipside.ui.saves.marks import TAKEBACK
from flipside.ui.saves.people import lone_rival
from flipside.ui.saves.rivals import rating_of
from flipside.ui.saves.save import Save
from flipside.ui.saves.storage import Storage

SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
HIGHEST_RATING = 9999


def has_takeback(save: Save) -> bool:
    """Here, or on the device whose link brought the game."""
    return save.undos > 0 or any(mark.kind == TAKEBACK for mark in save.summary.marks)


def is_rated(save: Save) -> bool:
    return (
        counts(save.summary)
        and not has_takeback(save)
        and lone_rival(save.summary.seats) is not None
    )


def record_rated(storage: Storage, saves: Iterable[Save]) -> None:
    """Notes those that are rated, and were not noted before."""
    rated = list(filter(is_rated, saves))
    for game in {save.summary.game for save in rated}:
        noted = outcomes(storage, game)
        new = [s for s in rated if s.summary.game == game and s.identity not in noted]
        if new:
            merge = partial(ledger.merged, arriving={"entries": dict(map(_entry, new))})
            storage.change(ledger.LEDGERS + _ledger_name(game), ledger.VERSION, merge)


def outcomes(storage: Storage, game: str) -> dict[str, RatedGame]:
    """By each game's identity. Of a game that went two ways, the first to end stands."""
    found: dict[str, RatedGame] = {}
    for name, entry in ledger.Ledger(storage, _ledger_name(game)).entries().items():
        rival, score = part(entry, "rival", int), SCORES.get(part(entry, "result", str))
        if score is not None and 0 < rival <= HIGHEST_RATING:
            identity, result = name.rpartition("@")[0], RatedGame(entry["updated"], rival, score)
            found[identity] = min(result, found.get(identity, result))
    return found


def rating_history(storage: Storage, game: str) -> list[Estimate]:
    """Before any game, and after each."""
    return history(game, outcomes(storage, game).values())


def rating_change(storage: Storage, save: Save) -> tuple[Estimate, Estimate] | None:
    """The rating just before that game and just after it, if it was rated."""
    results = outcomes(storage, save.summary.game)
    own = results.get(save.identity)
    if own is None or not is_rated(save):
        return None
    before = history(save.summary.game, (other for other in results.values() if other < own))[-1]
    return before, before.after(own)


def _ledger_name(game: str) -> str:
    return f"results-{game}"


def _entry(save: Save) -> tuple[str, Fields]:
    """The time is in its name, so that a merge replaces nothing."""
    game = save.summary
    rival = rating_of(game.game, lone_rival(game.seats) or "")
    entry = {"rival": rival, "result": outcome(game), "updated": game.updated}
    return f"{save.identity}@{game.updated:.0f}", entry
