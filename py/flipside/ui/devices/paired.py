"""This browser's pairing: beginning it, ending it, and the syncing that goes on in between."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.relays.transport import Transport
from flipside.ui.devices.pairing import Pairing, load_pairing, store_pairing
from flipside.ui.devices.sync import DeviceSync, SyncState
from flipside.ui.devices.timing import Attention
from flipside.ui.devices.unpairing import without_device
from flipside.ui.storage.player_data import PlayerData

WAS_SHUT_OUT = "shut-out"


class PairedBrowser:
    """Until it is paired, it contacts nothing."""

    def __init__(
        self,
        storage: PlayerData,
        transport: Transport,
        urls: Sequence[str],
        name: str,
        changed: Callable[[], None] = lambda: None,
        attention: Callable[[], Attention] = lambda: Attention.BROWSING,
    ) -> None:
        self.sync: DeviceSync | None = None
        self.storage = storage
        self._transport, self._urls, self._name = transport, urls, name
        self._changed, self._attention = changed, attention
        self._follow_storage()

    @property
    def was_shut_out(self) -> bool:
        return self.sync is None and bool(self.storage.note(WAS_SHUT_OUT))

    def pair(self, secret: str = "") -> None:
        """With a link's secret, or else a new one. Raises `Refusal`."""
        crypto = self._transport.crypto
        self._change(Pairing(secret or crypto.new_secret(), crypto.new_secret()), is_leaving=True)
        self.storage.set_note(WAS_SHUT_OUT, "")

    def leave(self) -> None:
        self._change(None, is_leaving=True)

    def change_link(self, without: str = "") -> None:
        """`without` is the key of a device that is not told the new one.

        Raises `Refusal` while another device's last games may still be on a relay alone.
        """
        if self.sync is None or self.sync.state in (SyncState.CONNECTING, SyncState.FETCHING):
            raise Refusal(_("Wait until this device is in step, so that no game is left behind."))
        self._change(without_device(self.sync.pairing, without, self._transport))

    def other_tab_wrote(self) -> None:
        self._follow_storage()
        if self.sync:
            self.sync.other_tab_wrote()

    def _change(self, pairing: Pairing | None, *, is_leaving: bool = False) -> None:
        if not store_pairing(self.storage, pairing):
            raise Refusal(
                _("This browser’s storage is full or blocked, so it could not keep the pairing.")
            )
        self._restart(pairing, says_farewell=is_leaving)

    def _follow_storage(self) -> None:
        stored = load_pairing(self.storage)
        if _identity(stored) != _identity(self.sync.pairing if self.sync else None):
            self._restart(stored)

    def _restart(self, pairing: Pairing | None, *, says_farewell: bool = False) -> None:
        if self.sync:
            self.sync.forget(says_farewell=says_farewell)
        self.sync = (
            DeviceSync(self.storage, self._transport, self._urls, pairing, self._name, self)
            if pairing
            else None
        )

    # What the syncing asks

    @property
    def attention(self) -> Attention:
        return self._attention()

    def keep(self, pairing: Pairing) -> None:
        if _identity(load_pairing(self.storage)) == _identity(pairing):
            store_pairing(self.storage, pairing)

    def follow_secret(self, pairing: Pairing | None) -> None:
        stored = load_pairing(self.storage)
        if self.sync and _identity(stored) != _identity(self.sync.pairing):
            # Another tab was first.
            self._restart(stored)
            return
        store_pairing(self.storage, pairing)
        self._restart(pairing)
        if pairing is None:
            self.storage.set_note(WAS_SHUT_OUT, "yes")

    def sync_changed(self) -> None:
        self._changed()


def _identity(pairing: Pairing | None) -> object:
    return pairing and (pairing.secret, pairing.signer)
