import json
import re

import pytest

import flipside
from flipside.ai.scale import rating_range
from flipside.manifests import MANIFESTS
from flipside.ui.library.arrival import code_for
from flipside.ui.library.backup import export_all, export_game
from flipside.ui.library.game import GameDetails
from flipside.ui.library.importing import import_text
from flipside.ui.players import statistics
from flipside.ui.players.rivals import character_of, ladder
from flipside.ui.storage.days import TaskResult
from flipside.ui.storage.save import Challenge
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.tables.parts import rivals_of
from tests.ui.fake_page import FakePage
from tools.keen_player import released_save

WEAKEST = rating_range("viceversi")[0]
PLAY = "#game=viceversi&seats=usual&speed=instant"


def move(page):
    view = page.stage.match.state.view(page.stage.match.state.mover)
    page.type_move(flipside.opponent(view.game, "casual", seed=1).choose(view))
    page.settle()


def finish(page):
    page.screen.saved.opponent_seed = 1
    page.settle()
    while not page.stage.match.is_over:
        move(page)
    return page


def resign(page, link=PLAY):
    page.wait(60)
    page.visit(link)
    for label in ("Menu", "Resign", "Resign"):
        page.tap(label)
    return page


def rating(page):
    return page.app.library.rating("viceversi")


def games_listed(page):
    page.visit("#library")
    return len(page.having("class", "saved-game"))


@pytest.mark.parametrize("game", MANIFESTS)
def test_each_strength_on_offer_has_a_character_of_its_own(game):
    assert [character_of(game, who) for who in ladder(game)] == list(rivals_of(game))
    assert set(flipside.LEVELS) < set(ladder(game))


def test_a_newcomer_meets_the_weakest_rival_and_is_offered_the_lesson_until_they_move():
    page = FakePage("#speed=instant")
    assert page.find("Play ViceVersi").text() == "Play Lulu"
    page.tap("Play ViceVersi")
    assert page.having("class", "rival-heading")[0].text() == "ViceVersi Lulu"
    assert page.find("Learn by playing").attributes["href"] == "#learn=viceversi"
    page.type_move("d4" if "d4" in page.legal_moves() else "d5")
    assert json.loads(page.requests[-1][0])["rating"] == WEAKEST
    assert "Learn by playing" not in page.text()


def test_a_win_brings_a_stronger_rival():
    page = finish(FakePage(PLAY))
    now = rating(page)
    assert (now.games, page.stage.match.winners) == (1, (0,))
    page.tap("Rematch")
    assert page.screen.saved.seats == (f"matched-{now.rating}", "human")
    assert now.rating > WEAKEST
    assert "Learn by playing" not in page.text()


def test_no_rating_shows_while_it_is_provisional_and_no_rivals_either():
    page, screens = FakePage(), ("#", "#rivals=viceversi", "#library=statistics", PLAY)
    while rating(resign(page)).is_provisional:
        for screen in (page.history[-1], *screens):
            page.visit(screen)
            assert not re.search(r"Your rating: |\d\?|±|(Lulu|Vesper)[ ·]+\d{3}", page.text())
        results, when = page.app.storage.results, int(page.now()) + 1
        win = statistics.GameResult(when, str(WEAKEST), "won", statistics.RATED)
        results.record("viceversi", f"won at {when}", win)
    assert f"Your rating: {rating(page).rating}" in page.text()
    page.tap("Your rating")
    assert "this site’s own scale" in page.text()
    page.visit("#rivals=viceversi")
    assert f"Lulu {WEAKEST}" in page.text()


def test_a_rival_keeps_its_strength_when_the_rating_changes_in_mid_game():
    page = FakePage("#game=viceversi&seats=human,matched&speed=instant")
    move(page)
    other = finish(FakePage(PLAY, page.store))
    assert rating(other).rating > WEAKEST
    assert page.reloaded().screen.saved.seats == ("human", f"matched-{WEAKEST}")


def test_a_level_goes_by_its_characters_name_and_is_rated_at_the_levels_strength():
    page = resign(FakePage(), "#game=viceversi&seats=human,casual")
    assert "Bao wins" in page.text()
    assert "Casual" not in page.text()
    [result] = page.app.storage.results.of_game("viceversi").values()
    assert result.rated[1:] == (flipside.ratings("viceversi")["casual"], 0)


@pytest.mark.parametrize("help", ["Hint", "Undo"])
def test_a_win_with_help_is_not_rated(help):
    page = FakePage(PLAY)
    move(page)
    page.tap(help)
    assert rating(finish(page)).games == 0


@pytest.mark.parametrize(
    "link", ["#game=verso&seats=human,casual,casual", "#game=verso&seats=human,friend"]
)
def test_only_a_game_against_one_computer_is_rated(link):
    page = FakePage(link)
    saved = page.screen.saved
    for seat in range(1, saved.match.players):
        saved.match.resign(seat)
    page.app.library.save(saved)
    assert saved.match.is_over
    assert page.app.library.rating("verso").games == 0


def test_a_rating_outlives_its_games_and_backups_merge_to_the_same_one_either_way():
    phone, laptop = finish(FakePage(PLAY)), resign(resign(FakePage()))
    before, library = rating(phone), phone.app.library
    library.delete(phone.screen.saved.id)
    library.empty_bin()
    assert (games_listed(phone), rating(phone)) == (0, before)
    backups = [export_all(page.app.library) for page in (phone, laptop)]
    for page in (phone, laptop):
        for backup in backups * 2:
            import_text(page.app.library, backup)
    assert rating(phone) == rating(laptop)
    assert rating(phone).games == 3


def test_a_result_keeps_the_rivals_rating_of_its_day(monkeypatch):
    page = resign(FakePage(), "#game=viceversi&seats=human,expert")
    before, backup = rating(page), export_all(page.app.library)
    monkeypatch.setattr(statistics, "rating_of", lambda game, who: 1000)
    page.app.library.save(page.screen.saved)
    elsewhere = FakePage()
    import_text(elsewhere.app.library, backup)
    assert rating(page) == rating(elsewhere) == before


def test_a_game_that_ends_two_ways_counts_once_as_it_first_ended():
    here, there = FakePage(PLAY), FakePage()
    move(here)
    import_text(there.app.library, export_game(here.screen.saved))
    resign(there, f"#save={here.screen.saved.id}")
    here.wait(600)
    import_text(finish(here).app.library, export_all(there.app.library))
    assert rating(here) == rating(there)


def test_games_finished_before_there_were_ratings_count():
    old = finish(FakePage("#game=viceversi&seats=human,beginner&speed=instant"))
    save = old.screen.saved.base
    old.store.values = {
        f"flipside:game:{save.summary.id}": json.dumps(released_save(save, version=1)),
        "flipside:index": '{"format":1,"playing":[],"best":{}}',
    }
    assert rating(FakePage("", old.store)).games == 1


@pytest.mark.parametrize("entry", [{"rival": 10**400, "result": "won"}, {"result": []}, 7])
def test_a_damaged_result_or_set_up_is_passed_over(entry):
    page = FakePage()
    stored = {"viceversi": entry | {"updated": 5} if isinstance(entry, dict) else entry}
    for name in ("results-viceversi", "setups"):
        page.store.values[f"flipside:ledger:{name}"] = json.dumps({"format": 1, "entries": stored})
    assert "Play Lulu" in page.reloaded().text()


def test_play_and_the_dialog_remember_the_last_set_up():
    page = FakePage()
    page.tap("Verso: rivals")
    page.tap("Set up Verso")
    page.fill("Seat 2 is played by", "strong")
    page.tap("Must flip")
    page.tap("Start")
    page = FakePage("", page.store)
    assert "Bruno" in page.find("Play Verso").text()
    page.tap("Play Verso")
    assert (page.screen.saved.seats, page.stage.match.options) == (
        ("human", "strong"),
        ("must-flip",),
    )
    page.visit("#")
    page.tap("Verso: rivals")
    page.tap("Set up Verso")
    assert page.app.dialog.seats == ["human", "strong"]
    page.visit("#game=verso")
    assert (page.screen.saved.seats, page.stage.match.options) == (("human", "casual"), ())


@pytest.mark.parametrize("seats", ["human,matched", "casual,human"])
def test_a_game_left_before_ones_first_move_survives_a_reload_but_does_not_stay(seats):
    page = FakePage(f"#game=viceversi&seats={seats}&speed=instant")
    page.settle()
    again = page.reloaded()
    assert again.screen.saved.id == page.screen.saved.id
    assert "Carry on" not in FakePage("", page.store).text()
    assert games_listed(again) == 0
    move(page)
    page.tap("Undo")
    assert games_listed(page) == 1


def test_games_that_were_only_opened_do_not_pile_up_in_storage():
    page = FakePage("#game=verso&seats=human,human")
    for _ in range(10):
        page.visit(PLAY)
    assert sum(key.startswith("flipside:game:") for key in page.store.values) == 4
    assert games_listed(page) == 1


def test_the_home_screen_shows_the_streak():
    page = FakePage(date="2030-01-31")
    for day in ("2030-01-29", "2030-01-30"):
        page.app.storage.days.record(day, "verso", TaskResult(score=30))
    assert "A streak of 2 days" in page.reloaded().text()


def test_a_study_is_listed_and_can_be_deleted_restored_and_erased():
    page = FakePage()
    page.app.storage.studies.store(StoredStudy("s", "verso", "<b>Odds</b>", "text", 3, 100))
    page.visit("#library")
    assert page.find("<b>Odds</b>").attributes["href"] == "#notes=s"
    for label in ("Delete: <b>", "Undo: <b>"):
        page.tap(label)
    assert [study.deleted for study in page.app.storage.studies.all()] == [False]
    for label in ("Delete: <b>", "Erase all", "Erase for good"):
        page.tap(label)
    assert page.app.storage.studies.all() == []


def test_an_online_table_seats_levels_and_one_person_here():
    page = FakePage(relays=("ws://127.0.0.1:1",))
    page.tap("Verso: rivals")
    page.tap("Set up Verso")
    page.app.dialog._set_players("3")
    page.fill("Seat 2 is played by", "online")
    assert page.app.dialog.seats == ["human", "online", "beginner"]
    page.fill("Seat 3 is played by", "human")
    page.tap("Start")
    assert "at most one of them here" in page.alert


def test_resigning_at_a_table_that_plays_on_is_a_loss_at_once_and_for_good():
    page = resign(FakePage(), "#game=verso&seats=human,casual,casual")
    saved = page.screen.saved
    page.app.library.mark_look_ahead(saved)
    assert not saved.match.is_over
    page.visit("#")
    assert "Carry on" not in page.text()
    page.visit("#library")
    assert "Finished · 1" in page.text()
    assert "Lost" in page.text()
    page.visit("#library=statistics")
    assert "Otto001" in page.text()


def test_a_game_with_an_undo_is_not_rated_on_the_device_that_its_link_reaches():
    page = FakePage(PLAY)
    move(page)
    page.tap("Undo")
    assert "not rated" in finish(page).text()
    other = FakePage(f"#record={code_for(page.screen.saved)}")
    other.tap("who sent this")
    assert (games_listed(other), rating(other).games) == (1, 0)
    other.visit("#library=statistics")
    assert "Lulu100" in other.text()


def test_only_a_name_typed_now_becomes_the_owners():
    page = FakePage()
    page.app.change_setting("name", "Ann")
    page.tap("Verso: rivals")
    page.tap("Set up Verso")
    page.fill("Seat 2 is played by", "human")
    page.fill("Seat 2’s name", "Bob")
    page.tap("Start")
    page.visit("#")
    page.tap("Verso: rivals")
    page.tap("Set up Verso")
    page.fill("Seat 1 is played by", "casual")
    page.tap("Start")
    assert page.app.settings.name == "Ann"
    page.visit("#game=verso&seats=usual")
    assert page.stage.names() == ("Otto", "Ann")


def test_a_double_tap_on_a_studys_delete_does_not_undo_it():
    page = FakePage()
    page.app.storage.studies.store(StoredStudy("s", "verso", "Odds", "text", 3, 100))
    page.visit("#library")
    page.wait(5)
    page.touch("Delete: Odds")
    page.wait(0.12)
    page.touch("Undo: Odds")
    assert [study.deleted for study in page.app.storage.studies.all()] == [True]


def test_resigning_a_challenge_does_worse_than_a_friend_who_lost():
    page = FakePage()
    challenge = Challenge("", 0, (0, 9), (1,))
    saved = page.app.library.create(
        flipside.Match("verso"), ["human", "casual"], GameDetails(challenge=challenge)
    )
    resign(page, f"#save={saved.id}")
    assert "your friend scored 0 points.Your friend did better." in page.text()
