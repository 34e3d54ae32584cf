import json
from random import Random

import pytest

import flipside
from flipside.ai.scale import rating_range
from flipside.core.link import encode
from flipside.ui.kit.sounds import Cue
from flipside.ui.players.marks import Mark
from flipside.ui.tables.contract import Scene
from flipside.ui.thinking import jobs
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tools.memory_store import MemoryStore


def table(game, seats, *, seed=7, instant=True, store=None, extra=""):
    speed = "&speed=instant" * instant
    return FakePage(f"#game={game}&seats={seats}&seed={seed}{speed}{extra}", store)


def lift_handover(page):
    for button in page.having("data-handover"):
        page.tap(button)


def play(page, moves=None):
    rng = Random(1)
    while page.table["data-mover"] and moves != 0:
        page.settle()
        lift_handover(page)
        page.settle()
        if "data-awaiting" in page.table:
            page.type_move(rng.choice(page.legal_moves()))
            moves = moves and moves - 1
        page.settle()
    return page


def log_of(page):
    return [line.text() for line in log_lines(page)]


def log_lines(page):
    return [node for node in walk(page.having("role", "log")[0]) if node.tag == "p"]


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("verso", "human"),
        ("verso", "beginner,human,human"),
        ("viceversi", "human,human"),
        ("sunrise", "beginner,human"),
        ("sunrise", "human,human"),
        ("verso", "beginner,beginner"),
    ],
)
@pytest.mark.parametrize("instant", [True, False])
def test_any_mix_of_seats_plays_to_a_result(game, seats, instant):
    page = play(table(game, seats, instant=instant))
    assert page.having("class", "result")
    assert "data-awaiting" not in page.table
    assert page.sounds[-1] in (Cue.WIN, Cue.END)


def test_a_link_deals_the_same_cards_as_a_match_with_its_seed():
    page = table("verso", "human,human,human", extra="&options=must-flip,lone-joker")
    match = flipside.Match("verso", 3, ["must-flip", "lone-joker"], seed=7)
    assert page.stage.match.state == match.state
    assert page.legal_moves() == list(match.state.moves())


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("#game=chess", "verso, viceversi or sunrise"),
        ("#game=verso&seats=human,robot", "beginner, casual, strong"),
        ("#game=sunrise&seats=human", "for 2 players"),
        ("#game=verso&seed=lucky", "whole number"),
        ("#game=verso&options=wild", "must-flip"),
        ("#puzzle=verso-0", "Choose from 1 to"),
        ("#save=nothing", "game"),
    ],
)
def test_a_bad_link_says_why_and_saves_nothing(fragment, message):
    page = FakePage(fragment)
    assert message in page.alert
    assert not page.store.values


def test_a_reload_resumes_and_a_game_takes_one_history_entry():
    page = FakePage("#")
    page.tap("Play Verso")
    steps = play(page, 3).stage.match.steps
    assert len(page.history) == 2
    assert page.reloaded().stage.match.steps == steps


def test_home_offers_the_games_in_progress():
    page = play(table("viceversi", "human,human"), 2)
    page.tap("Home")
    page.tap("White and Black")
    assert page.table["data-moves"] == "2"


def test_an_illegal_move_says_why_and_keeps_what_was_typed():
    page = table("viceversi", "human,human")
    page.type_move("b1")
    assert "black disc" in page.alert
    assert page.having("data-move-input")[0].attributes["value"] == "b1"
    page.type_move("  D4 ")
    assert (page.alert, page.table["data-moves"]) == ("", "1")


def test_the_worker_is_sent_the_view_the_level_the_budget_and_its_own_seed():
    page = table("sunrise", "expert,human")
    ((request, _),) = page.requests
    fields = json.loads(request, object_hook=jobs._unpack_view)
    assert fields.pop("view") == page.stage.match.state.view(0)
    assert fields.pop("seed") != page.stage.match.seed
    assert fields == {"job": "move", "level": "expert", "seconds": 1}


@pytest.mark.parametrize("leave", ["Undo", "Home", "New game"])
def test_an_answer_that_comes_too_late_is_dropped(leave):
    page = table("viceversi", "human,beginner")
    saved = page.screen.saved
    page.type_move("d4")
    if leave == "New game":
        page.tap("Menu")
    page.tap(leave)
    steps = saved.match.steps
    page.settle()
    assert page.app.library.open(saved.id).match.steps == saved.match.steps == steps


def test_without_a_worker_the_game_goes_on_and_says_so():
    page = table("viceversi", "human,beginner")
    page.worker_works = False
    page.type_move("d4")
    page.answer()
    page.wait(0.1)
    assert page.table["data-moves"] == "2"
    assert "could not think in the background" in page.alert


def test_each_of_several_computers_moves_has_its_time_on_the_table():
    page = table("verso", "human,beginner,beginner,beginner", instant=False)
    page.type_move("keep")
    page.answer()
    assert page.table["data-moves"] == "1"
    times = {}
    while "data-awaiting" not in page.table:
        page.answer() if page.requests else page.wait(0.05)
        times.setdefault(page.table["data-moves"], page.time)
    assert times["4"] - times["3"] > 0.3 < times["3"] - times["2"]


def test_a_tap_during_the_others_moves_skips_to_the_players_turn_but_does_not_move():
    page = table("verso", "human,beginner,beginner", instant=False)
    page.type_move("keep")
    page.wait(0.4)
    page.press()
    while page.requests:
        page.answer()
    assert page.stage.can_move
    page.stage.commit("flip")
    assert page.stage.match.move_count == 3


def test_a_double_tap_makes_one_move():
    page = table("verso", "human", instant=False)
    page.app.change_setting("speed", "instant")
    for _ in range(2):
        page.app.handler(page.stage.commit)("flip")
        page.wait(0.15)
    assert page.table["data-moves"] == "1"
    page.wait(0.2)
    assert "data-awaiting" in page.table


def test_each_line_of_the_log_is_added_once_even_when_its_words_repeat():
    page = table("verso", "human,human")
    lines = []
    for _ in range(12):
        page.type_move("keep")
        now = log_lines(page)
        assert now[: len(lines)] == lines
        assert len(now) > len(lines)
        lines = list(now)
    assert len({line.identity for line in lines}) == len(lines)


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("verso", "human,beginner,beginner"),
        ("viceversi", "human,beginner"),
        ("sunrise", "human,beginner"),
    ],
)
def test_a_page_that_reuses_its_drawings_shows_what_a_fresh_one_would(game, seats):
    page, rng = table(game, seats), Random(2)
    for turn in range(14):
        page.settle()
        assert frame_of(page) == frame_of(page.reloaded())
        if not page.table["data-mover"]:
            break
        if turn % 4 == 3:
            page.tap("Undo")
        page.type_move(rng.choice(page.legal_moves()))


def frame_of(page):
    return page.having("data-table")[0].html()


def test_a_finger_coming_down_costs_a_redraw_only_while_there_is_something_to_skip():
    page = table("verso", "human,human", instant=False)
    assert "press" not in page.having("data-focus-home")[0].handlers
    page.type_move("flip")
    page.wait(0.4)
    assert "press" in page.having("data-focus-home")[0].handlers


def test_undo_takes_back_the_computers_reply_too():
    page = play(table("viceversi", "human,beginner"), 2)
    page.tap("Undo")
    assert page.table["data-moves"] == "2"
    assert page.screen.saved.marks == {Mark("takeback", 0)}


def test_undo_across_a_revealed_card_deals_it_again_and_marks_the_game():
    page = table("verso", "human")
    page.type_move("flip")
    steps = page.stage.match.steps
    page.tap("Undo")
    page = page.reloaded()
    page.type_move("flip")
    assert page.stage.match.steps == steps
    assert "sets no record" in play(page).text()
    assert page.app.library.best_solo("verso") is None


def test_undo_that_revealed_nothing_is_only_a_takeback():
    page = table("sunrise", "human,beginner")
    page.type_move("keep")
    page.tap("Undo")
    assert page.screen.saved.marks == {Mark("takeback", 0)}


def test_a_hint_points_at_a_legal_move_says_why_and_marks_the_game():
    page = table("verso", "human")
    page.tap("Hint")
    page.answer()
    assert page.stage.suggestion in page.legal_moves()
    assert page.screen.note.startswith(page.stage.suggestion.title())
    assert page.having("data-suggested")
    assert page.reloaded().screen.saved.marks == {Mark("hint", 0)}


def test_a_hint_for_a_position_that_has_passed_is_dropped():
    page = table("verso", "human")
    page.tap("Hint")
    page.type_move("keep")
    page.settle()
    assert (page.stage.suggestion, page.screen.note) == (None, "")


def secret_cards(page, seat):
    draws = (step.split() for step in page.stage.match.steps if step.startswith("draw"))
    return [card for _, owner, card in draws if owner == str(seat)]


def shows_any(page, cards):
    html = page.root.html().lower()
    return any(card in html for card in cards if card != "ra")


def test_no_hand_shows_between_turns_after_undo_or_after_a_reload():
    page = table("sunrise", "human,human")
    both = secret_cards(page, 0) + secret_cards(page, 1)
    assert not shows_any(page, both)
    assert "data-awaiting" not in page.table
    lift_handover(page)
    assert shows_any(page, secret_cards(page, 0))
    page.type_move("keep")
    assert not shows_any(page, both)
    page.type_move("keep")
    assert page.table["data-moves"] == "1"
    lift_handover(page)
    assert not shows_any(page.reloaded(), both)
    page.tap("Undo")
    assert not shows_any(page, both)


def test_the_log_names_ones_own_cards_a_moment_after_the_table_shows_them():
    page = table("sunrise", "human,human", instant=False)
    page.settle()
    lift_handover(page)
    page.settle()
    page.type_move(page.legal_moves()[-1])
    page.settle()
    onlookers = page.having("role", "log")[0]
    page.tap(page.having("data-handover")[0])
    assert page.having("role", "log")[0] is onlookers
    page.wait(0.1)
    assert page.having("role", "log")[0].text() != onlookers.text()


@pytest.mark.parametrize("seed", range(3))
def test_the_table_under_the_hand_over_is_the_same_whatever_is_hidden(seed):
    page, rng = table("sunrise", "human,human", seed=seed), Random(seed)
    while page.table["data-mover"]:
        if page.having("data-handover"):
            (felt,) = page.having("data-covered")
            stage, seat = page.stage, int(page.table["data-mover"])
            unwatched = stage.match.history[stage.sight.steps_watched(seat) :]
            state = unwatched[0].beats[0].state if unwatched else stage.match.state
            # Each seat's secrets in turn are dealt anew.
            twin = state.view(seat).sample(rng).view(1 - seat).sample(rng)
            scene = Scene(twin.view(seat), stage.names(), False, None, (), False, None)
            drawn = stage.table.draw(scene._replace(is_onlooker=True))
            assert felt.children[0].html() == drawn.html()
            lift_handover(page)
        assert not page.having("data-covered")
        page.type_move(rng.choice(page.legal_moves()))


def test_the_log_follows_a_tapped_move_a_moment_after_the_table():
    page = table("verso", "human", instant=False)
    page.settle()
    before = log_of(page)
    page.tap(page.having("data-action", "keep")[0])
    assert (page.table["data-moves"], log_of(page)) == ("1", before)
    page.wait(0.1)
    assert len(log_of(page)) == len(before) + 1


def test_a_log_that_lags_still_goes_with_the_hand():
    page = table("sunrise", "human,human", instant=False)
    lift_handover(page)
    page.settle()
    page.tap("Keep my hand")
    page.tap("Undo")
    page.type_move("keep")
    page.type_move("keep")
    assert "Pass the device" in page.text()
    assert not shows_any(page, secret_cards(page, 0))


def test_both_players_may_watch_the_combat_since_the_next_deal_waits_behind_the_screen():
    page = table("sunrise", "human,human", instant=False)
    while sum(step.startswith("draw") for step in page.stage.match.steps) < 20:
        page.settle()
        lift_handover(page)
        page.settle()
        before = len(page.stage.match.steps)
        page.type_move(page.legal_moves()[0])
    playback = page.stage.playback
    while page.stage.sight.seat is not None:
        assert playback.moments[playback.shown - 1].step == before
        page.wait(0.1)


def test_rematch_keeps_the_finished_game_and_deals_anew():
    page = play(table("verso", "human"))
    first = page.screen.saved
    page.tap("Play again")
    assert page.screen.saved.id != first.id
    assert page.stage.match.seed != first.match.seed
    assert page.app.library.open(first.id).match.state.mover is None
    assert page.stage.scene().best == first.match.state.scores[0]


def test_a_move_on_a_stale_tab_is_not_made_over_the_other_tabs():
    first = table("viceversi", "human,human")
    second = first.reloaded()
    first.type_move("d4")
    second.type_move("a1")
    assert "went on elsewhere" in second.alert
    assert second.stage.match.steps == ("d4",)


def test_with_storage_blocked_play_goes_on_and_an_export_is_offered():
    page = play(table("verso", "human", store=MemoryStore(blocked=True)), 2)
    assert page.table["data-moves"] == "2"
    page.tap("Export")
    (backup,) = page.downloads.values()
    assert page.screen.saved.id in backup


def test_an_unexpected_error_offers_the_record_and_a_way_back(monkeypatch):
    page = play(table("viceversi", "human,human"), 2)
    record, page.expects_crash = page.stage.match.dumps(), True
    monkeypatch.setattr(page.stage.table, "draw", lambda scene: 1 / 0)
    page.tap("Moves so far")
    page.tap("Copy the record")
    assert page.copied == [record]
    page.tap("Try again")
    assert page.table["data-moves"] == "2"


def test_an_embed_keeps_its_address_resumes_by_its_id_and_leaves_the_library_alone():
    page = play(table("verso", "human", extra="&embed=1&id=a"), 7)
    assert page.history == ["#game=verso&seats=human&seed=7&speed=instant&embed=1&id=a"]
    assert page.reloaded().table["data-moves"] == "7"
    assert (
        table("verso", "human", store=page.store, extra="&embed=1&id=b").table["data-moves"] == "0"
    )
    assert FakePage("#", page.store).app.library.in_progress(5) == []
    assert not page.asked_to_keep


def test_an_embed_links_out_to_the_same_position():
    page = play(table("verso", "human", extra="&embed=1"), 3)
    address = page.find("Open in Flipside").attributes["href"]
    full = FakePage(address.removeprefix(page.address))
    assert full.stage.match.steps == page.stage.match.steps


def test_a_position_in_a_link_is_played_on_from_the_movers_seat():
    match = played("viceversi", moves=5)
    page = FakePage(f"#record={encode(match)}&view=play")
    assert page.screen.saved.seats == ("casual", "human")
    assert page.legal_moves() == list(match.state.moves())


def test_setting_up_chooses_seats_names_and_options():
    page = FakePage("#")
    page.tap("Verso: rivals")
    page.tap("Set up Verso")
    page.tap(page.having("type", "radio")[2])
    for label, value in (("Seat 3 is played by", "human"), ("Seat 3’s name", "<b>Åsa</b>")):
        page.app.handler(page.having("aria-label", label)[0].handlers["input"])(value)
    page.tap("Board Game Arena")
    page.tap("Start")
    assert page.screen.saved.seats == ("human", f"matched-{rating_range('verso')[0]}", "human")
    assert page.stage.names() == ("Player 1", "Pip", "<b>Åsa</b>")
    assert len(page.stage.match.options) == 3
    assert "<b>Åsa" not in page.root.html()


def test_settings_last_and_the_sound_can_be_switched_off():
    page = table("verso", "human")
    page.tap("Menu")
    page.tap("Settings")
    page.tap("Sound")
    page.tap("Aids")
    page = play(page.reloaded(), 2)
    assert not page.sounds
    assert not page.stage.scene().aids


def test_the_tap_that_skips_an_animation_does_not_also_lift_the_screen():
    page = table("sunrise", "human,human", instant=False)
    lift_handover(page)
    page.settle()
    page.type_move(page.legal_moves()[-1])
    page.wait(0.36)
    page.press()
    assert "Pass the device" in page.text()
    assert not page.having("data-handover")
    page.wait(1)
    assert page.having("data-handover")


def test_what_was_spoken_typed_or_opened_goes_when_the_device_is_passed():
    page = table("sunrise", "human,human", instant=False)
    lift_handover(page)
    page.settle()
    page.type_move("keep")
    page.stage.say("Secret")
    page.stage.inform("Secret")
    page.stage.refuse("Secret")
    page.stage.typed = "Secret"
    page.wait(3)
    assert "Secret" not in page.root.html()


def test_an_embeds_preview_cannot_show_a_friends_hand():
    page = table("sunrise", "human,friend")
    page.type_move("keep")
    page.tap("Menu")
    page.tap("Embed")
    assert "record=" not in page.root.html()


def test_playing_on_from_a_card_game_in_progress_marks_the_original_too():
    page = play(table("verso", "human"), 1)
    original = page.screen.saved.id
    for label in ("Menu", "Replay", "Play on", "Play a copy"):
        page.tap(label)
    assert page.app.library.open(original).marks


def test_a_friends_winning_move_is_played_out_before_the_result():
    page = FakePage("#")
    match = played("viceversi")
    seats = ("friend", "human") if match.history[-1].mover == 0 else ("human", "friend")
    page.visit(f"#save={page.app.library.create(match, seats).id}")
    assert not page.having("class", "result")
    page.settle()
    assert page.having("class", "result")


def test_in_a_rematch_the_other_player_starts():
    page = FakePage(f"#record={encode(played('viceversi'))}&view=play&seats=human,beginner")
    page.tap("Rematch")
    assert page.screen.saved.seats == ("beginner", "human")


def test_games_that_were_only_opened_do_not_crowd_the_home_screen():
    page = play(table("viceversi", "human,human"), 1)
    for _ in range(4):
        page.visit("#game=verso&seats=human,human")
    page.visit("#")
    assert len(page.having("class", "box unfinished-game")) == 2
    assert page.find("1 move")


@pytest.mark.parametrize("suffix", [".", ")", "?fbclid=a", "?utm_source=x&utm_medium=y"])
@pytest.mark.parametrize("fragment", ["#daily", "#puzzle=sunrise-2", "#game=verso&seats=human"])
def test_every_link_survives_a_chat_app(fragment, suffix):
    assert FakePage(fragment + suffix).title == FakePage(fragment).title != "Flipside"
