"""Keeps the latest reviews, so that coming back to one costs no work. Backups leave them out."""

from contextlib import suppress
from hashlib import sha256

from flipside.core.match import Match
from flipside.ui.saves.fields import Fields, is_time
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX, StorageFailed

VERSION = 1
REVIEWS = f"{PREFIX}review:"
MOST_KEPT = 30


def review_key(match: Match, seat: int) -> str:
    """It depends on what was played, so a game has one review however it was opened."""
    setup = f"{match.game.id} {match.rules} {match.players} {match.position} {seat}"
    resigned = (f"{each.seat}:{each.step_count}" for each in match.resigned)
    played = "\n".join([setup, *match.options, *match.steps, *resigned])
    return REVIEWS + sha256(played.encode()).hexdigest()[:16]


def keep_review(storage: Storage, key: str, review: Fields, now: float) -> None:
    if not storage.read(key):
        _make_room(storage)
    storage.change(key, VERSION, lambda _earlier: review | {"updated": now})


def _make_room(storage: Storage) -> None:
    def age(key: str) -> float:
        updated = storage.read(key).get("updated", 0)
        return updated if is_time(updated) else 0

    with suppress(StorageFailed):
        for key in sorted(storage.keys(REVIEWS), key=age, reverse=True)[MOST_KEPT - 1 :]:
            storage.erase(key)
