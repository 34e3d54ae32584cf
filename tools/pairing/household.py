"""One player's browsers, behind one address, and libraries to fill them with."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random

from flipside import Match
from flipside.relays.transport import Transport
from flipside.ui.devices.paired import PairedBrowser
from flipside.ui.devices.sync import DeviceSync, SyncState
from flipside.ui.devices.timing import Attention
from flipside.ui.library.crediting import credit_all
from flipside.ui.library.game import SavedGame
from flipside.ui.library.games import GameLibrary
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import Versions
from tools.memory_store import MemoryStore
from tools.online.network import Network, ToyTransport

GAMES = ("verso", "viceversi", "sunrise")


class PairedTab:
    def __init__(self, transport: Transport, urls: Sequence[str], store: MemoryStore) -> None:
        self.transport, self.store, self.attention = transport, store, Attention.BROWSING
        self.library = GameLibrary(store, transport.now, today=lambda: "2030-03-17")
        self.storage = self.library.storage
        self.browser = PairedBrowser(
            self.storage, transport, urls, "Toy", attention=lambda: self.attention
        )

    @property
    def sync(self) -> DeviceSync:
        assert self.browser.sync
        return self.browser.sync

    @property
    def is_in_step(self) -> bool:
        return self.sync.state is SyncState.IN_STEP

    def contents(self) -> dict[str, str]:
        """All that is the player's."""
        return {
            each.kind.prefix + id: each.text_of(value)
            for each in self.storage.collections
            if each.kind.owner == "player"
            for id, value in each.all().items()
        }

    def play(self, game: SavedGame | None = None, moves: int = 1) -> SavedGame:
        game = game or self.library.create(Match("viceversi"), ("human", "casual"))
        for _move in range(moves):
            game.match.play(game.match.state.moves()[0])
        self.library.save(game)
        return game


class Household:
    def __init__(self, seed: int = 0, relays: int = 1) -> None:
        self.network = Network(seed, relays)
        self.relays = list(self.network.relays.values())
        self.wait_until = self.network.wait_until

    def open(self, store: MemoryStore | None = None, clock_error: float = 0) -> PairedTab:
        transport = ToyTransport(self.network, clock_error, address=self)
        return PairedTab(transport, list(self.network.relays), store or MemoryStore())

    def join(self, other: PairedTab, store: MemoryStore | None = None) -> PairedTab:
        if other.browser.sync is None:
            other.browser.pair()
        tab = self.open(store)
        tab.browser.pair(other.sync.pairing.secret)
        return tab

    def close(self, tab: PairedTab) -> None:
        assert isinstance(tab.transport, ToyTransport)
        tab.transport.close()


@cache
def _finished(number: int) -> Save:
    rng, match = Random(number), Match(GAMES[number % len(GAMES)], seed=number)
    while not match.is_over:
        match.play(rng.choice(match.state.moves()))
    return SavedGame("id", match, ("human", "casual"), 0).snapshot()


def fill(library: GameLibrary, count: int, rng: Random, *, different: int = 6) -> None:
    """Finished games, with their results. They compress like real ones if all are `different`."""
    saves = []
    for number in range(count):
        id, when = f"{rng.getrandbits(48):012x}", int(library.now()) - 3000 * number - 1000
        save = _finished(number % different)
        summary = save.summary._replace(id=id, updated=when + rng.randrange(900))
        save = save._replace(
            summary=summary, identity=id, started=when, opponent_seed=rng.getrandbits(48)
        )
        if different < count and summary.game == "viceversi":
            save = save._replace(seed=rng.getrandbits(48))
        library.storage.games.put(id, Versions((save,)))
        saves.append(save)
    credit_all(library.storage, saves)
