"""What a whole-library backup holds besides games, settings and progress, and how it merges."""

from hashlib import sha256

from flipside.ui.saves import fields, ledger
from flipside.ui.saves.fields import Fields
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX

STUDIES = f"{PREFIX}study:"
ONLINE_GAMES = f"{PREFIX}online:"
"""Followed by a save's id. These hold signing keys, so nothing but a whole backup has them."""
KINDS = (ledger.LEDGERS, STUDIES, ONLINE_GAMES)


def export_documents(storage: Storage) -> dict[str, Fields]:
    return {key: storage.read(key) for kind in KINDS for key in storage.keys(kind)}


def import_document(storage: Storage, key: str, arriving: Fields) -> None:
    """Takes nothing away from what is here."""
    here, version = storage.read(key), fields.part(arriving, "format", int) or 1
    if not key.startswith(KINDS) or here == arriving:
        return
    if not here:
        storage.change(key, version, lambda _nothing: arriving)
    elif key.startswith(ledger.LEDGERS):
        storage.change(key, ledger.VERSION, lambda ours: ledger.merged(ours, arriving))
    elif key.startswith(ONLINE_GAMES):
        # Online play checks these signed events, and takes them in beside its own.
        lists = (here, "restored"), (arriving, "restored"), (arriving, "events")
        events = {fields.dump(e): e for each, name in lists for e in fields.part(each, name, list)}
        restored = {"restored": list(events.values())}
        storage.change(key, fields.part(here, "format", int) or 1, lambda ours: ours | restored)
    elif here.get("text") != arriving.get("text"):
        beside = STUDIES + sha256(fields.dump(arriving).encode()).hexdigest()[:12]
        texts = [storage.read(other).get("text") for other in storage.keys(STUDIES)]
        if arriving.get("text") not in texts and not storage.read(beside):
            import_document(storage, beside, arriving)
