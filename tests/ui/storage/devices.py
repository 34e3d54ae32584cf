"""Three devices of one player, two tabs each, on stores that fail and get damaged."""

import json
from random import Random

from flipside import Match
from flipside.coach.daily import daily_deal
from flipside.ui.library.backup import export_all
from flipside.ui.library.game import GameDetails
from flipside.ui.library.games import CannotOpen, GameLibrary
from flipside.ui.library.importing import import_text
from flipside.ui.library.upkeep import Upkeep
from flipside.ui.players.marks import HINT, Mark
from flipside.ui.storage.backend import StorageFailed
from flipside.ui.storage.days import TaskResult
from flipside.ui.storage.entries import Noted
from flipside.ui.storage.fields import fresh_id
from flipside.ui.storage.learning import Attempt
from flipside.ui.storage.online import OnlineRecord, event_text
from flipside.ui.storage.player_data import Revised
from flipside.ui.storage.reviews import keep_review
from flipside.ui.storage.settings import choose_setting
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.storage.usual import Usual, remember_setup
from flipside.ui.storage.versions import key_of
from tools.memory_store import MemoryStore

DAYS = ("2030-01-30", "2030-01-31", "2030-02-01")
START = 1_896_000_000


class FailingStore(MemoryStore):
    """Any read or write may fail, whatever came before it."""

    def __init__(self, rng):
        super().__init__()
        self.rng, self.failure_rate = rng, 0.0

    def set(self, key, value):
        if self.rng.random() < self.failure_rate:
            raise StorageFailed("By chance.")
        super().set(key, value)

    def remove(self, key):
        if self.rng.random() < self.failure_rate / 4:
            raise StorageFailed("By chance.")
        super().remove(key)


class Tab:
    def __init__(self, device):
        self.device, self.rng, self.world = device, device.rng, device.world
        self.library = GameLibrary(device.store, device.now, today=lambda: DAYS[-1])
        self.storage, self.upkeep = self.library.storage, Upkeep(self.library)
        self.upkeep.upgrade(is_starting=True)
        self.game = None

    # Games

    def start(self):
        game = self.rng.choice(("verso", "viceversi", "sunrise"))
        seats = ("human", self.rng.choice(("casual", "friend")))
        self.game = self.library.create(Match(game, seed=self.rng.getrandbits(32)), seats)

    def start_daily(self):
        day = self.rng.choice(DAYS)
        if not self.library.has(f"daily-{day}"):
            details = GameDetails(daily=day, id=f"daily-{day}")
            self.game = self.library.create(daily_deal(day), ["human"], details)

    def open(self):
        if saves := self.library.saves():
            try:
                self.game = self.library.open(self.rng.choice(saves).summary.id)
            except CannotOpen:
                self.game = None

    def move(self):
        for _move in range(self.rng.choice((1, 1, 2, 70 if self.game and self.game.daily else 3))):
            if self.game and not self.game.match.is_over:
                self.game.match.play(self.rng.choice(self.game.match.state.moves()))
        self._save()

    def undo(self):
        if self.game and self.game.match.move_count and not self.game.match.is_over:
            self.world.give_up(("steps", self.game.base.family), self.game.match.steps)
            self.game.match.undo()
            self._save()

    def hint(self):
        if self.game:
            self.game.mark(Mark(HINT, 0))
            self._save()

    def resign(self):
        if self.game and self.game.match.players > 1 and not self.game.match.is_over:
            self.game.match.resign(0)
            self._save()

    def follow(self):
        if self.game:
            self.library.refresh(self.game)

    def _save(self):
        if game := self.game:
            steps = game.match.steps
            if self.library.save(game) != "unsaved":
                place = f"game:{key_of(game.id)}"
                self.device.promise(("steps", game.base.family), steps, place, game.updated)

    def delete(self):
        if saves := self.library.saves():
            change = self.rng.choice((self.library.delete, self.library.undelete))
            change(self.rng.choice(saves).summary.id)
        if studies := self.storage.studies.all():
            self.storage.studies.set_deleted(self.rng.choice(studies).id, self.rng.random() < 0.5)

    def erase(self):
        for save in self.library.saves():
            if save.deleted:
                self.world.erased[save.family] = max(
                    self.world.erased.get(save.family, 0), *self._times(save.family)
                )
        for study in self.storage.studies.all():
            if study.deleted:
                self.world.give_up(("notes", key_of(study.id)), tuple(study.text.split()))
        self.library.empty_bin()
        self.storage.studies.erase_deleted()

    def _times(self, family):
        stored = (save for each in self.storage.games.all().values() for save in each.kept)
        return [save.summary.updated for save in stored if save.family == family]

    # All else

    def write_study(self):
        studies = self.storage.studies
        blank = StoredStudy(fresh_id(), "verso", "Notes", "", 0, 0)
        study = self.rng.choice([blank, *studies.all()])
        text = f"{study.text} {self.rng.getrandbits(24):x}"
        if studies.store(study._replace(text=text, updated=int(self.device.now()))):
            key = key_of(study.id)
            self.device.promise(("notes", key), tuple(text.split()), f"study:{key}")

    def solve(self):
        number, day = self.rng.randrange(40), self.rng.choice(DAYS)
        self.storage.note_solved("verso", number)
        if self.storage.solved.is_stored("verso"):
            self.device.promise(("solved", number), (), "solved:verso")
        result = TaskResult(self.rng.random() < 0.3, int(self.device.now()), number % 2)
        self.storage.days.record(day, "sunrise", result)
        if self.storage.days.collection.is_stored(day[:7]):
            self.device.promise(("day", day), (), f"days:{day[:7]}")

    def choose(self):
        storage, now, rng = self.storage, self.device.now(), self.rng
        choose_setting(storage.settings, "theme", rng.choice(("light", "dark")), now)
        choose_setting(storage.settings, "name", rng.choice(("Ada", "Zoë")), now)
        remember_setup(storage, "verso", Usual(("human",) * rng.randrange(1, 4)), now)
        storage.note_learnt(rng.choice(("verso", "sunrise")))
        storage.attempts.add("verso", rng.randrange(9), Attempt(int(now), 900, rng.random() < 0.5))
        storage.chapters.put("verso", {rng.choice(("patience", "square")): Noted()})
        storage.lapses.add("verso", rng.choice("ab"), int(now), {"patience": rng.randrange(50)})
        storage.note_seen("verso", rng.randrange(40))
        storage.hidden.put("", {str(rng.randrange(9)): Noted()})
        for each in storage.clubs, storage.club_entries, storage.club_rooms:
            each.put("", {rng.choice("ab"): Revised(rng.randrange(3), rng.choice("xy"))})
        storage.set_note("installation", str(rng.random()))
        keep_review(storage.reviews, "a", {"verdicts": [rng.random()]}, now)
        storage.practice.add(Match("viceversi", seed=rng.randrange(3)), "d4", rng.choice("abc"))
        for mistake in storage.practice.waiting()[:1]:
            rng.choice((storage.practice.miss, storage.practice.mend))(mistake, now)

    def play_online(self):
        online, rng = self.storage.online, self.rng
        id, key = f"table{rng.randrange(2)}", f"key{rng.randrange(4)}"
        events = frozenset(event_text({"id": rng.randrange(9)}) for _ in range(3))
        record = OnlineRecord("invitation", key, events, counters={"sent": rng.randrange(9)})
        if rng.random() < 0.1:
            self.world.give_up(("key", id, key), ())
            online.close(id, key)
        elif online.add(id, record.without(sorted(events)[: rng.randrange(2)])):
            self.device.promise(("key", id, key), (), f"online:{id}")

    def export(self):
        self.world.backups.append(export_all(self.library))

    def import_any(self):
        if self.world.backups:
            import_text(self.library, self.rng.choice(self.world.backups))

    def reload(self):
        self.device.tabs[self.device.tabs.index(self)] = Tab(self.device)

    def look(self):
        """Home, and the library. What an index says must be what the values say."""
        before = dict(self.device.store.values)
        for collection in self.storage.collections:
            if collection.kind.index_of:
                kept, true = collection.index(), collection.kind.index_of(collection.all())
                if not self.device.damaged:
                    assert _unordered(kept) == _unordered(true)
        self.library.saves(), self.library.in_progress(3), self.storage.set_aside()
        export_all(self.library)
        assert self.device.store.values == before, "Reading wrote."

    ACTIONS = (
        *(start, start_daily, open, open, move, move, move, move, undo, hint, resign, follow),
        *(delete, erase, write_study, write_study, solve, choose, play_online),
        *(export, import_any, import_any, reload, look),
    )

    def facts(self):
        """Each thing that is here, with every line of it."""
        storage, facts = self.storage, {}
        for save in self.library.saves():
            facts.setdefault(("steps", save.family), []).append(tuple(save.steps))
        for study in storage.studies.all():
            facts.setdefault(("notes", key_of(study.id)), []).append(tuple(study.text.split()))
        names = [("solved", number) for number in storage.solved_puzzles("verso")]
        names += [("day", day) for day in DAYS if "sunrise" in storage.days.tasks(day)]
        for id in storage.online.collection.ids():
            names += [("key", id, record.key) for record in storage.online.records(id)]
        return facts | {name: [()] for name in names}


def _unordered(index):
    """Games that were played in one second may come in either order."""
    plain = json.loads(json.dumps(index))
    return {k: sorted(v) if k in ("playing", "untouched", "open") else v for k, v in plain.items()}


class Device:
    def __init__(self, world):
        self.world, self.rng = world, world.rng
        self.store, self._skew = FailingStore(self.rng), self.rng.randrange(-40, 40)
        self.promises, self.damaged = [], {}
        self.tabs = [Tab(self), Tab(self)]

    def now(self):
        return self.world.time + self._skew

    def promise(self, name, line, place, when=0):
        self.promises.append((name, line, place, when))

    def damage(self):
        """The value is cut short, or has a piece missing from its start."""
        keys = [key for key in self.store.values if ":aside:" not in key]
        if keys and (key := self.rng.choice(sorted(keys))) and self._is_json(key):
            text = self.store.values[key]
            cut = self.rng.choice((1, self.rng.randrange(1, len(text))))
            text = self.store.values[key] = self.rng.choice((text[:-cut], text[:-cut], text[1:]))
            self.damaged.setdefault(key.removeprefix("flipside:"), []).append(text)

    def _is_json(self, key):
        try:
            return bool(json.loads(self.store.values[key]))
        except ValueError:
            return False

    def check_promises(self):
        """As a new tab finds things, with nothing that the others hold."""
        library = Tab.__new__(Tab)
        library.library = GameLibrary(self.store, self.now)
        library.storage = library.library.storage
        facts, reported = library.facts(), set(library.storage.set_aside())
        for place, texts in self.damaged.items():
            if not place.startswith(("lookup:", "review:")):
                assert {(place, text) for text in texts} <= reported, f"{place} went unreported."
        reported_anywhere = {place for place, _text in reported}
        for name, line, place, when in self.promises:
            lines = facts.get(name, []) + self.world.given_up.get(name, [])
            is_kept = any(kept[: len(line)] == line for kept in lines)
            was_erased = name[0] == "steps" and when <= self.world.erased.get(name[1], 0)
            assert is_kept or was_erased or place in reported_anywhere, f"{name} was lost."


class World:
    def __init__(self, seed, *, is_harsh=True):
        self.rng, self.time, self._is_harsh = Random(seed), START, is_harsh
        self.backups, self.given_up, self.erased = [], {}, {}
        self.devices = [Device(self) for _ in range(3)]

    def give_up(self, name, line):
        """The player has undone or erased this on purpose."""
        self.given_up.setdefault(name, []).append(line)

    def step(self):
        self.time += self.rng.choice((0, 1, 30))
        device = self.rng.choice(self.devices)
        if self._is_harsh:
            device.store.failure_rate = self.rng.choice((0, 0, 0, 0.4, 1))
            device.store.blocked = self.rng.random() < 0.03
            if self.rng.random() < 0.03:
                device.damage()
        tab = self.rng.choice(device.tabs)
        self.rng.choice(Tab.ACTIONS)(tab)
        tab.upkeep.tidy()
        device.store.failure_rate, device.store.blocked = 0, False
        return device

    def exchange(self):
        """Every device imports the others' backups, in an order of its own."""
        for tab in (tab for device in self.devices for tab in device.tabs):
            tab.storage.set_aside(), tab.upkeep.tidy(), tab.storage.retry()
            assert tab.storage.problem is None
        backups = [export_all(device.tabs[0].library) for device in self.devices]
        for device in self.devices:
            for backup in self.rng.sample(backups, 3):
                import_text(device.tabs[0].library, backup)
        return [export_all(tab.library) for device in self.devices for tab in device.tabs]
