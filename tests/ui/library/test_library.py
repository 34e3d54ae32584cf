import json
import subprocess
import sys

import pytest

from flipside.ui.library.game import GameDetails
from flipside.ui.library.games import CannotOpen, GameLibrary, NewerSave
from flipside.ui.players.marks import Mark
from flipside.ui.storage.save import Challenge
from tests.matches import essence, play_on, played, scripted
from tools.keen_player import released_save

SEATS = ("human", "expert")


def ids(summaries):
    return [summary.id for summary in summaries]


def rewrite(store, game, /, **changes):
    key = f"flipside:game:{game.id}"
    store.values[key] = json.dumps(released_save(game.base) | changes)
    return store.values[key]


def texts_aside(library):
    return [each.text for each in library.storage.set_aside()]


def move(library, game, step):
    game.match.play(step)
    return library.save(game)


def test_a_game_opens_with_all_that_was_saved(library, other_tab):
    match = scripted("verso", 6).until(5)
    match.names = ("<i>\n", "\ud83d")
    challenge = Challenge("Bo", 0, (9, 4), (0,), True)
    game = library.create(
        match, SEATS, GameDetails(marks=[Mark("hint")], daily="2030-01-31", challenge=challenge)
    )
    opened = other_tab.open(game.id)
    assert essence(opened.match) == essence(match)
    assert vars(opened) | {"match": match} == vars(game)


def test_a_taken_id_is_never_overwritten(library):
    first = library.create(played(moves=1), SEATS, GameDetails(id="mine"))
    second = library.create(played(moves=2), SEATS, GameDetails(id="mine"))
    assert first.id == "mine" != second.id
    assert library.open("mine").match.move_count == 1


@pytest.mark.parametrize("seats", [["human"], ["human", "wizard"]])
def test_seats_must_fit_the_game(library, seats):
    with pytest.raises(ValueError, match="seat"):
        library.create(played(moves=0), seats)


def test_an_embed_leaves_the_readers_games_and_other_embeds_alone(library, store, clock):
    store.values["someone-else"] = "theirs"
    libraries = [library, *(GameLibrary(store, clock, name) for name in ("", "a", "a:game"))]
    for moves, each in enumerate(libraries):
        each.create(played(moves=moves), SEATS, GameDetails(id="x"))
    for moves, each in enumerate(libraries):
        assert [save.summary.move_count for save in each.saves()] == [moves]
    assert [key for key in store.values if not key.startswith("flipside:")] == ["someone-else"]


class TestHomeScreen:
    def test_games_in_progress_come_latest_first(self, library):
        first, second, third = (library.create(played(moves=1), SEATS) for _ in range(3))
        play_on(second.match)
        library.save(second)
        move(library, first, "keep")
        assert ids(library.in_progress(5)) == [first.id, third.id]

    def test_its_reads_do_not_grow_with_the_library(self, library, store, monkeypatch):
        match = played(moves=1)
        games = [library.create(match, SEATS) for _ in range(50)]
        library.in_progress(3), library.best_solo("verso"), library.storage.tidy()
        reads = []
        monkeypatch.setattr(store, "get", lambda key: reads.append(key) or store.values.get(key))
        monkeypatch.setattr(store, "keys", None)
        assert len(library.in_progress(3)) == 3
        library.best_solo("verso")
        move(library, library.open(games[0].id), "keep")
        assert len(reads) < 25

    def test_it_imports_no_rules(self, library, store):
        library.create(played(moves=1), SEATS)
        script = f"""
import sys
from flipside.ui.library.games import GameLibrary
from tools.memory_store import MemoryStore
store = MemoryStore()
store.values = {store.values!r}
print(len(GameLibrary(store, float).in_progress(3)), "flipside.games.verso" in sys.modules)
"""
        assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1", b"False"]

    @pytest.mark.parametrize("index", ["", "[1", '{"format":1,"check":"0","index":{"playing":[]}}'])
    def test_a_damaged_index_is_made_again(self, library, store, index):
        game = library.create(played(moves=1), SEATS)
        store.values["flipside:lookup:game"] = index
        assert ids(library.in_progress(5)) == [game.id]

    def test_only_a_finished_unmarked_solo_game_of_ones_own_sets_a_record(self, library):
        low, high = sorted(
            (played("verso", 1, seed=seed) for seed in (1, 2)), key=lambda m: m.state.scores
        )
        assert low.state.scores < high.state.scores
        library.create(high, ["human"], GameDetails(marks=[Mark("undo")]))
        library.create(high, ["friend"])
        library.create(high.until(len(high.steps) - 1), ["human"])
        assert library.best_solo("verso") is None
        best = library.create(high, ["human"])
        library.create(low, ["human"])
        assert library.best_solo("verso") == high.state.scores[0]
        library.delete(best.id)
        library.empty_bin()
        assert library.best_solo("verso") == high.state.scores[0]


class TestTwoTabs:
    @pytest.fixture
    def ours(self, library):
        return library.create(played(moves=2), SEATS)

    @pytest.fixture
    def theirs(self, other_tab, ours):
        return other_tab.open(ours.id)

    def test_a_tab_follows_the_others_move(self, library, other_tab, ours, theirs):
        assert library.refresh(ours) == "saved"
        move(other_tab, theirs, "keep")
        assert library.refresh(ours) == "followed"
        assert ours.match.steps == theirs.match.steps
        assert library.refresh(ours) == "saved"
        assert other_tab.refresh(theirs) == "saved"

    def test_a_tab_follows_the_others_undo(self, library, other_tab, ours, theirs):
        theirs.match.undo()
        theirs.marks.add(Mark("undo"))
        other_tab.save(theirs)
        assert library.refresh(ours) == "followed"
        assert (ours.match.move_count, ours.marks) == (1, {Mark("undo"), Mark("takeback", 0)})

    def test_different_moves_are_both_kept(self, library, other_tab, ours, theirs):
        move(other_tab, theirs, "keep")
        assert move(library, ours, "flip") == "forked"
        other_tab.refresh(theirs)
        assert library.open(theirs.id).match.steps == theirs.match.steps
        assert other_tab.open(ours.id).match.steps == ours.match.steps != theirs.match.steps

    def test_the_same_move_in_both_is_one_game(self, library, other_tab, ours, theirs):
        move(other_tab, theirs, "keep")
        move(library, ours, "keep")
        assert len(library.saves()) == 1

    def test_a_stale_tab_adds_its_mark_and_takes_no_move(self, library, other_tab, ours, theirs):
        move(other_tab, theirs, "keep")
        ours.marks.add(Mark("hint"))
        assert library.save(ours) == "followed"
        stored = other_tab.open(ours.id)
        assert (stored.match.move_count, stored.marks) == (3, {Mark("hint")})

    def test_writes_that_cross_lose_neither_move(self, library, other_tab, store, ours, theirs):
        before = dict(store.values)
        move(library, ours, "flip")
        store.values = before  # Browsers pass a write on to other tabs a moment later.
        move(other_tab, theirs, "keep")
        assert library.refresh(ours) == "forked"
        stored = {save.steps[-2] for save in library.saves()}
        assert stored == {"flip", "keep"}

    def test_a_game_erased_elsewhere_returns_with_its_next_move(self, library, store, ours):
        store.values.clear()
        assert library.refresh(ours) == "saved"
        assert move(library, ours, "keep") == "saved"
        assert ids(library.in_progress(1)) == [ours.id]

    def test_moves_held_in_memory_never_overwrite(self, library, other_tab, store, ours, theirs):
        store.capacity = 0
        move(library, ours, "flip")
        store.capacity = None
        move(other_tab, theirs, "keep")
        library.storage.retry()
        assert {save.steps[-2] for save in other_tab.saves()} == {
            "flip",
            "keep",
        }


class TestFailingStorage:
    def test_when_full_play_goes_on_and_no_game_is_dropped(self, library, store):
        old = library.create(played(), SEATS)
        game = library.create(played(moves=1), SEATS)
        store.capacity, before = store.size(), dict(store.values)
        assert move(library, game, "keep") == "unsaved"
        assert library.storage.problem == "full"
        assert store.values == before
        assert library.open(game.id).match.steps == game.match.steps
        assert [s.summary.move_count for s in library.saves()] == [2, old.match.move_count]

    def test_when_blocked_games_live_in_the_tab(self, library, store):
        store.blocked = True
        game = library.create(played(moves=1), SEATS)
        assert library.storage.problem == "blocked"
        assert ids(library.in_progress(3)) == [game.id]
        assert library.refresh(game) == "saved"

    def test_held_games_are_stored_once_there_is_room(self, library, other_tab, store):
        store.capacity = 0
        held = library.create(played(moves=1), SEATS)
        store.capacity = None
        library.create(played(moves=2), SEATS)
        assert library.storage.problem is None
        assert other_tab.open(held.id).match.move_count == 1

    def test_a_game_is_listed_though_the_index_had_no_room(self, library, other_tab, store):
        library.create(played(moves=1), SEATS, GameDetails(id="a"))
        store.capacity = store.size() + len("flipside:game:b" + store.values["flipside:game:a"])
        game = library.create(played(moves=1), SEATS, GameDetails(id="b"))
        store.capacity = None
        library.storage.retry()
        assert game.id in ids(other_tab.in_progress(5))

    def test_deleting_works_when_full_and_makes_room(self, library, store):
        old = [library.create(played(), SEATS) for _ in range(3)]
        store.capacity = store.size()
        library.create(played(moves=1), SEATS)
        library.delete(*ids(old))
        library.empty_bin()
        assert library.storage.problem is None

    def test_a_delete_that_cannot_be_stored_is_held_like_any_write(self, library, other_tab, store):
        game = library.create(played(moves=1), SEATS)
        store.blocked = True
        move(library, game, "keep")
        library.delete(game.id)
        store.blocked = False
        assert library.storage.problem
        library.storage.retry()
        assert other_tab.find(game.id).deleted


class TestUnreadableSaves:
    def test_a_missing_save_says_so(self, library):
        with pytest.raises(CannotOpen, match="not in this browser"):
            library.open("nothing")

    @pytest.mark.parametrize(
        "changes", [{"steps": "z9\n"}, {"seed": "7"}, {"mover": 5}, {"seats": ["human", "x"]}]
    )
    def test_a_damaged_save_is_set_aside_and_others_open(self, library, store, changes):
        good, bad = (library.create(played(moves=1), SEATS) for _ in range(2))
        text = rewrite(store, bad, **changes)
        with pytest.raises(CannotOpen, match="set aside"):
            library.open(bad.id)
        assert texts_aside(library) == [text]
        assert ids(library.in_progress(5)) == [good.id]

    @pytest.mark.parametrize("text", ["", "{", "null", "[" * 100_000], ids=len)
    @pytest.mark.parametrize("capacity", [None, 0])
    def test_listing_keeps_damaged_text_even_with_no_room(self, library, store, text, capacity):
        store.values["flipside:game:x"] = text
        store.capacity = capacity
        assert texts_aside(library) == texts_aside(library) == [text]
        library.storage.discard_set_aside()
        assert texts_aside(library) == []

    @pytest.mark.parametrize("changes", [{"format": 99}, {"rules": 99}, {"game": "fourth"}])
    def test_a_newer_save_is_left_untouched(self, library, store, changes):
        game = library.create(played(moves=1), SEATS)
        key, text = f"flipside:game:{game.id}", rewrite(store, game, **changes)
        with pytest.raises(NewerSave, match="newer version"):
            library.open(game.id)
        library.storage.tidy()
        library.storage.discard_set_aside()
        assert store.values[key] == text
        move(library, game, "keep")
        assert not game.base.deleted
        assert store.values[key] == text or len(library.saves()) == 2


def test_a_deleted_game_can_come_back_until_the_bin_is_emptied(library, other_tab):
    game, kept = (library.create(played(moves=1), SEATS) for _ in range(2))
    library.delete(game.id)
    assert ids(library.in_progress(5)) == [kept.id]
    other_tab.undelete(game.id)
    assert ids(library.in_progress(5)) == [kept.id, game.id]
    library.delete(game.id)
    library.empty_bin()
    assert (library.has(game.id), library.has(kept.id)) == (False, True)
