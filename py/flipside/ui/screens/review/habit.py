"""Whether this device's player reads reviews, so that it is worth making the next one ahead."""

from flipside.ui.storage.player_data import PlayerData

NOTE = "reviews ahead"
UNREAD_BEFORE_STOPPING = 5


def reads_reviews(storage: PlayerData) -> bool:
    return bool(storage.note(NOTE))


def note_review_read(storage: PlayerData) -> None:
    storage.set_note(NOTE, "+" * UNREAD_BEFORE_STOPPING)


def note_review_made_ahead(storage: PlayerData) -> None:
    storage.set_note(NOTE, storage.note(NOTE)[1:])
