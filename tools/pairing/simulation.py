"""Three paired devices are played on through bad weather, and must end with one library."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from flipside.core.errors import Refusal
from flipside.ui.devices.timing import Attention
from flipside.ui.storage.settings import choose_setting
from flipside.ui.storage.studies import StoredStudy
from tools.online.network import ToyTransport, Weather
from tools.online.policies import Khatru, Nostream, Noteguard, Policy
from tools.pairing.household import Household, PairedTab, fill

POLICIES = (Policy, Noteguard, Nostream, Khatru)
STEPS = 60
PATIENCE_SECONDS = 4 * 3600


class PairedLife:
    def __init__(self, seed: int) -> None:
        self.home = home = Household(seed, relays=1 + seed % 3)
        self.rng, self.tally = home.network.rng, Counter[str]()
        for number, relay in enumerate(home.relays):
            relay.policy = POLICIES[(seed + number) % len(POLICIES)]()
        home.network.weather = Weather(lost=0.05, doubled=0.1, mean_delay=0.7)
        self.tabs = [home.open(clock_error=self.rng.choice((0, 0, 3600, -3600))) for _ in range(3)]
        for tab in self.tabs:
            fill(tab.library, self.rng.choice((0, 10, 150)), self.rng)
            tab.browser.pair(self.tabs[0].sync.pairing.secret if self.tabs[0].browser.sync else "")
        self.lines: list[tuple[str, tuple[str, ...]]] = []
        """Each game's identity and steps, whenever it was saved."""
        self.notes: list[str] = []

    def play(self, tab: PairedTab) -> None:
        ids = [game.id for game in tab.library.in_progress(3)]
        game = tab.library.open(self.rng.choice(ids)) if ids and self.rng.random() < 0.7 else None
        game = tab.play(game)
        self.lines.append((game.identity, tuple(game.match.steps)))

    def write(self, tab: PairedTab) -> None:
        blank = StoredStudy(f"{self.rng.getrandbits(48):x}", "verso", "Notes", "", 0, 0)
        study = self.rng.choice([blank, *tab.storage.studies.all()])
        self.notes.append(self.rng.randbytes(self.rng.choice((8, 8, 2000))).hex())
        tab.storage.studies.store(study._replace(text=f"{study.text} {self.notes[-1]}"))

    def solve(self, tab: PairedTab) -> None:
        tab.storage.note_solved("verso", self.rng.randrange(600))
        theme = self.rng.choice(("light", "dark"))
        choose_setting(tab.storage.settings, "theme", theme, tab.transport.now())

    def delete(self, tab: PairedTab) -> None:
        if finished := [save for save in tab.library.saves() if save.summary.mover is None]:
            tab.library.delete(self.rng.choice(finished).summary.id)

    def look_away(self, tab: PairedTab) -> None:
        tab.attention = self.rng.choice(list(Attention))
        tab.sync.put_down()

    def lose_connection(self, tab: PairedTab) -> None:
        transport = tab.transport
        assert isinstance(transport, ToyTransport)
        transport.go_offline()
        seconds = self.rng.choice((5, 60, 600))
        self.home.network.later(seconds, lambda: setattr(transport, "is_online", True))

    def restart(self, tab: PairedTab) -> None:
        assert isinstance(tab.transport, ToyTransport)
        self.home.close(tab)
        self.tabs[self.tabs.index(tab)] = self.home.open(tab.store, tab.transport.clock_error)

    def wipe_a_relay(self, _tab: PairedTab) -> None:
        relay = self.rng.choice(self.home.relays)
        relay.stop(wipe=True)
        self.home.network.later(20, lambda: setattr(relay, "is_up", True))

    def live(self) -> None:
        actions: list[Callable[[PairedTab], None]] = [
            *(self.play, self.write, self.solve, self.look_away) * 3,
            *(self.delete, self.lose_connection, self.restart, self.restart, self.wipe_a_relay),
        ]
        for _step in range(STEPS):
            action = self.rng.choice(actions)
            self.tally[action.__name__.replace("_", " ")] += 1
            with suppress(Refusal):
                action(self.rng.choice(self.tabs))
            self.home.network.wait(self.rng.choice((0.1, 2, 10, 40)))
        for tab in self.tabs:
            tab.attention = Attention.BROWSING

    @property
    def is_one_library(self) -> bool:
        first, *others = self.tabs
        return all(tab.is_in_step for tab in self.tabs) and all(
            tab.contents() == first.contents() for tab in others
        )

    @property
    def has_lost_nothing(self) -> bool:
        tab = self.tabs[0]
        kept = {(save.identity, tuple(save.steps)) for save in tab.library.saves()}
        texts = " ".join(study.text for study in tab.storage.studies.all())
        return all(note in texts for note in self.notes) and all(
            any(identity == id and steps[: len(line)] == line for id, steps in kept)
            for identity, line in self.lines
        )

    @property
    def was_banned(self) -> bool:
        return any(each.startswith("banned") for r in self.home.relays for each in r.refusals)


def simulate_pairing(seed: int) -> Counter[str]:
    life = PairedLife(seed)
    life.live()
    with suppress(TimeoutError):
        life.home.wait_until(lambda: life.is_one_library, PATIENCE_SECONDS, step=30)
    faults = {
        "apart": not life.is_one_library,
        "lost something": not life.has_lost_nothing,
        "banned": life.was_banned,
    }
    return life.tally + Counter({"households": 1, **{k: int(v) for k, v in faults.items()}})
