"""Stale taps, failed writes, the date, names and credit: each has one owner, held to it here."""

import json

import pytest

from flipside import Match
from flipside.coach.daily import daily_deal, daily_puzzle
from flipside.core import match as match_module
from flipside.core.link import decode, encode
from flipside.ui.library.arrival import code_for
from flipside.ui.library.game import GameDetails
from flipside.ui.players.credit import counts, outcome
from flipside.ui.players.marks import Mark
from flipside.ui.screens.game import opening
from tests.matches import play_on, played
from tests.ui.fake_page import FakePage
from tests.ui.progress import daily_scores
from tests.ui.screens.test_game import log_of, play, table
from tests.ui.wandering import label, tappable
from tools.memory_store import MemoryStore

BY_LINK = ("human", "friend")


def opened(match, seats, store=None, **details):
    page = FakePage("#speed=instant", store)
    page.visit(
        f"#save={page.app.library.create(match, seats, GameDetails(**details)).id}&speed=instant"
    )
    return page


def taps(page, *labels):
    for words in labels:
        page.tap(next(node for node in tappable(page) if label(node) == words))
    return page


def receive(page, code):
    page.visit(f"#record={code}&speed=instant")
    return page


class TestStaleTaps:
    def test_the_second_half_of_a_double_tap_does_not_reach_the_next_screen(self):
        page = FakePage("#")
        page.tap("Verso: rivals")
        page.touch("Set up Verso")
        page.wait(1)
        page.touch("Start")
        page.wait(0.12)
        page.touch("Keep")
        assert page.table["data-moves"] == "0"
        page.wait(0.3)
        page.touch("Keep")
        assert page.table["data-moves"] == "1"

    def test_nor_what_a_dialog_was_hiding(self):
        page = FakePage("#")
        for _ in range(2):
            page.app.library.create(played(moves=2), BY_LINK)
        page.visit("#library")
        page.tap("More for")
        page.touch("Delete")
        page.touch(page.having("class", "saved-link")[0])
        assert page.find("Undo")

    def test_a_script_that_opens_a_link_may_tap_at_once(self):
        page = FakePage("#")
        page.tap("Verso: rivals")
        page.touch("Set up Verso")
        page.visit("#game=verso&seats=human&speed=instant")
        page.touch("Keep")
        assert page.table["data-moves"] == "1"

    def test_a_double_tap_on_a_link_makes_no_move(self):
        page = FakePage("#")
        page.touch("Play Verso")
        page.touch("Keep")
        assert page.table["data-moves"] == "0"

    def test_a_quick_tap_elsewhere_counts_and_so_does_a_repeat_on_what_has_stayed(self):
        page = opened(played("viceversi", moves=6), BY_LINK)
        page.touch("Menu", x=300)
        page.touch("Replay", x=50)
        page.wait(1)
        for _ in range(3):
            page.touch("Next move")
        assert "Move 4 of 6" in page.text()


class TestFailedWrites:
    def test_a_dismissed_warning_returns_when_saving_fails_again(self):
        page = table("verso", "human")
        for capacity, is_warned in ((0, True), (None, False), (0, True)):
            page.store.capacity = capacity
            page.type_move(page.legal_moves()[-1])
            assert ("not being saved" in page.alert) == is_warned == page.asks_before_leaving
            if is_warned:
                page.tap("Dismiss")
                assert not page.alert

    @pytest.mark.parametrize("what", ["puzzle", "setting"])
    def test_every_write_is_reported_held_and_stored_once_there_is_room(self, what):
        page = FakePage("#puzzle=viceversi-1", MemoryStore(capacity=0))
        if what == "puzzle":
            page.type_move(page.screen._puzzle.solutions[0])
        else:
            taps(page, "Menu", "Settings", "Sound")
        assert "storage is full" in page.alert
        page.store.capacity = None
        page.visit("#game=verso&seats=human")
        assert not page.alert
        again = page.reloaded().app
        assert again.storage.solved.all() if what == "puzzle" else not again.settings.sound

    def test_a_game_that_was_never_saved_is_not_blamed_on_another_device(self):
        page = table("verso", "human", store=MemoryStore(capacity=0))
        assert "was not saved" in page.reloaded().alert

    def test_a_full_library_is_cleared_at_once(self):
        page = FakePage("#")
        for _ in range(3):
            page.app.library.create(played(), BY_LINK)
        page.store.capacity = page.store.size()
        page.visit("#library")
        taps(page, "Delete all finished games", "Erase 3 deleted games", "Erase for good")
        assert page.app.library.saves() == []


class TestNothingIsLost:
    def test_an_embed_can_always_go_back_to_its_authors_position(self):
        code = encode(played("viceversi", moves=4))
        page = play(FakePage(f"#record={code}&view=play&seats=human,human&embed=1"), 2)
        taps(page, "Menu", "Start again")
        assert page.table["data-moves"] == page.reloaded().table["data-moves"] == "4"

    def test_a_game_begun_in_an_embedded_replay_outlives_a_reload(self):
        page = FakePage(f"#record={encode(played('viceversi'))}&view=replay&embed=1")
        page.tap("Play on")
        page.type_move("d4")
        page = page.reloaded()
        assert page.stage.match.steps == ("d4",)
        assert taps(page, "Menu", "Start again").find("Next move")

    def test_a_tutorial_reopens_at_its_page(self):
        page = taps(FakePage("#learn=verso&speed=instant"), "Next")
        assert page.reloaded().screen.page is page.screen.page
        assert page.screen.page is not FakePage("#learn=verso").screen.page

    def test_the_log_of_a_long_game_keeps_every_event(self):
        match = played("verso", 6)
        page = opened(match, ["human"] * 6)
        events = [event for step in match.history for event, _ in step.beats if event]
        told = [words for event in events if (words := event.words(page.stage.names()))]
        assert log_of(page) == told
        assert len(events) > 160


class TestTheDate:
    def test_an_open_page_follows_the_day(self):
        page = FakePage("#daily&speed=instant")
        page.date = "2030-02-01"
        page.app.wake()
        assert "1 February" in page.text()
        page.tap("Play ViceVersi")
        page.type_move(daily_puzzle("viceversi", "2030-02-01").solutions[0])
        assert daily_scores(page) == {"2030-02-01": {"viceversi": 1}}


class TestCredit:
    def test_a_friends_hint_is_not_the_readers(self):
        whole = played("viceversi")
        ours = opened(whole.until(1), BY_LINK)
        theirs = receive(FakePage(), code_for(ours.screen.saved))
        theirs.tap(theirs.having("data-handover")[0])
        theirs.tap("Hint")
        theirs.screen.saved.match = whole
        receive(ours, code_for(theirs.screen.saved)).tap("Open the game")
        assert counts(ours.screen.saved.summary())
        assert not counts(theirs.screen.saved.summary())

    def test_a_released_links_mark_is_not_put_on_the_reader(self):
        page = opened(played("viceversi", moves=1), BY_LINK)
        identity, seats = page.screen.saved.identity, BY_LINK[::-1]
        answer = played("viceversi", moves=2)
        receive(page, encode(answer, identity=identity, sender=1, seats=seats, marks=["hint"]))
        assert page.screen.saved.marks == {Mark("hint", 1)}

    def test_a_copy_of_a_game_in_play_is_asked_about_and_marks_one_seat(self):
        page = opened(played(moves=2), BY_LINK)
        id = page.screen.saved.id
        taps(page, "Menu", "Replay", "Play on", "Cancel")
        assert not page.app.library.open(id).marks
        taps(page, "Play on", "Play a copy")
        assert page.app.library.open(id).marks == {Mark("hint", 0)}

    def test_a_preview_of_the_coming_cards_marks_the_game(self):
        page = taps(play(table("verso", "human"), 2), "Menu", "Embed")
        assert "record=" not in page.root.html()
        assert not page.screen.saved.marks
        page.tap(page.having("name", "Show")[-1])
        assert "record=" in page.root.html()
        assert page.reloaded().screen.saved.marks == {Mark("hint", 0)}

    def test_undo_leaves_a_result_as_it_was(self):
        page = opened(played(), ("human", "casual"))
        finished = page.screen.saved.summary()
        page.tap("Undo")
        assert page.table["data-mover"] == "0"
        assert page.app.library.open(finished.id).summary() == finished
        assert page.screen.saved.marks

    def test_a_challenge_that_comes_back_to_its_maker_sets_no_record(self):
        maker = opened(played("verso", 1), ["human"])
        friend = receive(FakePage(), code_for(maker.screen.saved, challenge=True))
        friend.tap("Play the same deal")
        assert f"To beat: {maker.stage.match.state.scores[0]} points" in friend.text()
        assert "did" in play(friend).having("class", "result")[0].text()
        receive(maker, code_for(friend.screen.saved, challenge=True)).tap("Play the same deal")
        assert "sets no record" in play(maker).text()

    def test_a_second_challenge_from_one_game_is_a_new_try(self):
        page, tries = FakePage(), set()
        for chooser in (0, 1):
            match = played("verso", 1, chooser=chooser)
            receive(page, encode(match, identity="one", sender=0, seats=["human"], challenge=True))
            page.tap("Play the same deal")
            tries.add(page.screen.saved.id)
        assert len(tries) == 2

    def test_ones_own_daily_deal_counts_when_it_arrives_from_another_device(self):
        page = FakePage()
        there = opened(play_on(daily_deal(page.date)), ["human"])
        receive(page, code_for(there.screen.saved)).tap("I am")
        score = there.stage.match.state.scores[0]
        assert daily_scores(page) == {page.date: {"verso": score}}

    def test_watching_a_friends_daily_deal_spoils_ones_own(self):
        page = FakePage()
        receive(page, code_for(opened(play_on(daily_deal(page.date)), ["human"]).screen.saved))
        page.tap("Watch the game")
        page.visit("#daily")
        page.tap("Play Verso")
        assert page.screen.saved.marks

    def test_a_look_at_the_cards_of_ones_own_game_is_asked_about_first(self):
        page = taps(FakePage("#daily&speed=instant"), "Play Verso")
        ours = page.screen.saved.id
        page.visit(f"#record={encode(play_on(daily_deal(page.date)))}&view=replay")
        assert "same cards" in page.alert
        assert not page.app.library.open(ours).marks
        assert taps(page, "Look anyway").find("Next move")
        assert page.app.library.open(ours).marks

    def test_cards_that_were_shown_by_a_link_stay_known(self):
        page = FakePage(f"#record={encode(play_on(daily_deal('2030-01-31')))}&view=replay")
        page.visit("#daily")
        assert taps(page, "Play Verso").screen.saved.marks

    def test_a_link_to_play_on_from_opens_as_often_as_wanted(self):
        page = FakePage()
        for _ in range(2):
            page.visit(f"#record={encode(played('sunrise', moves=3))}&view=play&seats=human,human")
            assert page.table["data-moves"] == "3"

    def test_a_challenge_with_todays_deal_counts_for_today(self):
        page = FakePage()
        maker = opened(play_on(daily_deal(page.date)), ["human"])
        receive(page, code_for(maker.screen.saved, challenge=True)).tap("Play the same deal")
        score = play(page).stage.match.state.scores[0]
        assert daily_scores(page) == {page.date: {"verso": score}}

    def test_a_friends_undo_does_not_mark_the_reader(self):
        page = opened(played(moves=1), BY_LINK)
        friend = receive(FakePage(), code_for(page.screen.saved))
        friend.tap(friend.having("data-handover")[0])
        friend.type_move("flip")
        receive(page, code_for(friend.screen.saved))
        friend.tap("Undo")
        friend.type_move("keep")
        receive(page, code_for(friend.screen.saved)).tap("Open the game")
        assert page.screen.saved.marks == {Mark("undo", 1)}

    def test_an_old_link_cannot_change_the_readers_seat(self):
        page = opened(played("viceversi"), BY_LINK)
        saved = page.screen.saved
        before = outcome(saved.summary())
        early = encode(saved.match.until(1), identity=saved.identity, sender=0, seats=BY_LINK)
        assert "I am" not in receive(page, early).text()
        page.tap("Open the game")
        assert outcome(page.screen.saved.summary()) == before

    def test_a_shared_win_is_a_draw(self):
        summary = opened(played(), BY_LINK).screen.saved.summary()
        assert outcome(summary._replace(winners=(0, 1))) == "drawn"


class TestResigning:
    def test_it_ends_a_game_for_two_here_and_for_the_friend(self):
        page = opened(played("viceversi", moves=3), BY_LINK)
        friend = receive(FakePage(), code_for(page.screen.saved))
        friend.tap(friend.having("data-handover")[0])
        taps(page, "Menu", "Resign", "Resign")
        assert (page.table["data-mover"], outcome(page.screen.saved.summary())) == ("", "lost")
        assert page.reloaded().table["data-mover"] == ""
        assert "You win" in receive(friend, code_for(page.screen.saved)).text()

    def test_it_stands_on_both_devices_when_it_crosses_a_move(self):
        page = opened(played("sunrise", moves=1), BY_LINK)
        friend = receive(FakePage(), code_for(page.screen.saved))
        friend.tap(friend.having("data-handover")[0])
        friend.type_move("keep")
        answer = code_for(friend.screen.saved)
        taps(page, "Menu", "Resign", "Resign")
        assert "You win" in receive(friend, code_for(page.screen.saved)).text()
        assert counts(friend.screen.saved.summary())
        assert taps(receive(page, answer), "Open the game").table["data-mover"] == ""
        assert [len(each.app.library.saves()) for each in (page, friend)] == [1, 1]

    def test_with_three_a_computer_finishes_the_seat(self):
        page = taps(table("verso", "human,human,human"), "Menu", "Resign", "Resign")
        assert play(page).stage.match.resigned[0].seat == 0
        assert 0 not in page.stage.match.winners

    def test_whoever_has_resigned_has_no_record_left_to_lose(self):
        page = taps(table("verso", "human,friend,friend"), "Menu", "Resign", "Resign")
        page.visit(f"#record={encode(page.stage.match)}&view=replay")
        assert page.having("data-table")

    def test_it_is_not_offered_in_solo(self):
        assert "Resign" not in taps(table("verso", "human"), "Menu").text()


class TestPeople:
    def test_the_remembered_name_follows_its_owner(self):
        page = FakePage("#")
        page.app.change_setting("name", "Ada")
        page.tap("ViceVersi: rivals")
        page.tap("Set up ViceVersi")
        page.fill("White is played by", "friend")
        page.fill("Black is played by", "human")
        page.tap("Start")
        assert page.stage.match.names == ("", "Ada")

    def test_the_remembered_name_signs_nothing_at_a_shared_screen(self):
        page = opened(played("viceversi", moves=2), ["human"] * 2)
        page.app.change_setting("name", "Ada")
        taps(page, "Menu", "Share", "Copy link")
        assert decode(page.copied[0]).match.names == ()

    def test_one_name_cannot_be_given_twice(self):
        page = FakePage("#")
        page.tap("ViceVersi: rivals")
        page.tap("Set up ViceVersi")
        page.fill("Black is played by", "human")
        page.fill("White’s name", "Ada")
        page.fill("Black’s name", " ada")
        page.tap("Start")
        assert "Two players are called" in page.alert

    def test_unnamed_people_keep_their_numbers_in_a_rematch_and_on_every_device(self):
        page = opened(played("verso", 3), ("human", "friend", "friend"))
        page.settle()
        page.tap("Rematch")
        assert page.stage.names() == ("Player 2", "Player 3", "You")
        friend = receive(FakePage(), code_for(page.screen.saved))
        friend.tap("I am Player 2")
        assert friend.stage.names() == ("You", "Player 3", "Player 1")

    def test_a_third_player_keeps_the_name_that_they_typed(self):
        page = opened(played("verso", 3, moves=1), ("human", "friend", "friend"))
        third = receive(FakePage(), code_for(page.screen.saved))
        third.fill(third.having("autocomplete", "nickname")[0], "Cy")
        third.tap("I am Player 3")
        assert third.stage.match.names == ("", "", "Cy")

    def test_a_shared_screen_game_can_move_to_another_screen(self):
        page = opened(played("sunrise", moves=3), ["human"] * 2)
        other = taps(receive(FakePage(), code_for(page.screen.saved)), "We are both here")
        assert other.screen.saved.seats == ("human", "human")
        assert other.stage.scene() is None

    def test_a_friend_called_you_is_not_the_reader(self):
        match = played("viceversi")
        winner = match.winners[0]
        match.names = ["You" if seat == winner else "" for seat in (0, 1)]
        page = opened(match, BY_LINK if winner else BY_LINK[::-1])
        assert "You wins" in page.text()


class TestTheTruth:
    def test_an_embed_from_a_replay_is_of_the_position_on_show(self):
        match = played("viceversi")
        page = taps(opened(match, BY_LINK), "Review", "Next move", "Next move", "Menu", "Embed")
        assert page.app.dialog.link()["record"] == encode(match.until(2))

    def test_a_refused_share_sheet_falls_back_on_the_clipboard(self, monkeypatch):
        monkeypatch.setattr(FakePage, "can_share", True)
        page = opened(played("viceversi", moves=1), BY_LINK)
        page.refuses_to_share = True
        taps(page, "Send your move", "Send").settle()
        assert "#record=" in page.copied[0]
        assert "Copied" in page.text()

    def test_escape_closes_the_result(self):
        page = opened(played("viceversi"), ("human", "casual"))
        assert page.having("class", "result")
        page.key("Escape")
        assert not page.having("class", "result")


class TestRefusalsAndBugs:
    def test_a_bug_is_not_blamed_on_the_link(self, monkeypatch):
        page = FakePage("#")
        page.expects_crash = True
        monkeypatch.setattr(opening, "match_in", lambda *_: int("bug"))
        page.visit("#game=verso")
        assert "our fault" in page.alert

    def test_nor_does_it_set_a_save_aside(self, monkeypatch):
        page = table("verso", "human")
        page.expects_crash = True
        monkeypatch.setattr(Match, "deal", lambda _: int("bug"))
        page.visit(page.history[-1])
        assert "our fault" in page.alert
        assert page.app.library.storage.set_aside() == []

    def test_a_computers_move_at_the_step_limit_is_refused_in_words(self, monkeypatch):
        monkeypatch.setattr(match_module, "MAX_STEPS", 1)
        page = table("viceversi", "human,beginner")
        page.type_move("d4")
        page.answer()
        assert "at most" in page.alert
        assert page.table["data-moves"] == "1"

    def test_an_impossible_best_score_is_forgotten(self):
        store = MemoryStore()
        result = [1, "", "", "counted", 10**400]
        store.set("flipside:results:verso:0", json.dumps({"format": 1, "entries": {"a": result}}))
        assert table("verso", "human", store=store).stage.best is None
