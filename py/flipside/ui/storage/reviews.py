"""Keeps the latest reviews, so that coming back to one costs no work. Backups leave them out."""

from contextlib import suppress

from flipside.core.match import Match
from flipside.ui.storage.backend import StorageFailed
from flipside.ui.storage.collection import Collection, ValueKind
from flipside.ui.storage.fields import Fields, count, digest, dump

MOST_KEPT = 30


def review_id(match: Match, seat: int) -> str:
    """It depends on what was played, so a game has one review however it was opened."""
    setup = f"{match.game.id} {match.rules} {match.players} {match.position} {seat}"
    resigned = (f"{each.seat}:{each.step_count}" for each in match.resigned)
    return digest("\n".join([setup, *match.options, *match.steps, *resigned]), 16)


def keep_review(reviews: Collection[Fields], id: str, review: Fields, now: float) -> None:
    earlier = reviews.get(id)
    if earlier is None:
        kept = reviews.all()
        with suppress(StorageFailed):
            for old in sorted(kept, key=lambda id: -kept[id]["updated"])[MOST_KEPT - 1 :]:
                reviews.remove(old)
    updated = max(int(now), earlier["updated"] + 1 if earlier else 0)
    reviews.put(id, review | {"updated": updated})


def _read(_id: str, stored: Fields) -> Fields:
    review = {name: value for name, value in stored.items() if name != "format"}
    return review | {"updated": count(stored, "updated")}


def _later(*reviews: Fields) -> Fields:
    return max(reviews, key=lambda review: (review["updated"], dump(review)))


REVIEWS: ValueKind[Fields] = ValueKind("review:", 1, _read, dict, _later, "cache")
