import json
from random import Random

import pytest

import flipside
from flipside.core.link import encode
from flipside.studies.proof import prove
from flipside.studies.study import Study
from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import BRANCH, Mark
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.studio.screen import StudyScreen
from tests.matches import played
from tests.studies.samples import stops
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tests.ui.speaking import speaking_polish
from tools.bench.calls import grown
from tools.memory_store import MemoryStore

TAPS = 50
POSITION = "wbwbwbwb/bwbwbwbw/wbwbwbwb/bwbwbwbw/wbwwwbwb/bwbwbwbw/wbwbwbwb/bwbwbwbw b"


def board(link="analyse=viceversi", *moves, store=None):
    page = FakePage(f"#{link}&speed=instant", store)
    for move in moves:
        page.type_move(move)
    return page


def menu(page, item):
    page.tap("Menu")
    page.tap(item)


def forked():
    page = board("analyse=viceversi", "d4", "b7-d7")
    page.key("ArrowLeft")
    page.type_move("e2-g2")
    return page


def moves_listed(page):
    return [
        node.text() for row in page.having("data-scroller")[0].children for node in row.children
    ]


def commented(text="Central."):
    page = board("analyse=viceversi", "d4")
    page.tap("Write notes")
    page.fill("Comment", text)
    return page


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_either_side_moves_and_nothing_enters_the_library(game):
    page, movers = board(f"analyse={game}"), set()
    for _ in range(4):
        movers.add(page.stage.scene().view.seat)
        page.type_move(page.legal_moves()[-1])
    assert (movers, page.table["data-moves"]) == ({0, 1}, "4")
    assert not [key for key in page.store.keys() if ":game:" in key or ":study:" in key]  # noqa: SIM118


def test_a_fork_is_offered_and_survives_a_reload():
    page = forked().reloaded()
    assert page.stage.match.steps == ("d4", "e2-g2")
    page.key("ArrowUp")
    assert page.stage.match.steps == ("d4", "b7-d7")
    page.tap("Previous move")
    (ways,) = page.having("class", "ways-on")
    assert [way.text() for way in ways.children] == ["2. b7-d7", "2. e2-g2"]


def test_a_variation_is_promoted_deleted_and_brought_back():
    page = forked()
    page.tap("Promote")
    assert moves_listed(page) == ["Start", "1. d4", "2. e2-g2", "2. b7-d7"]
    page.tap("Delete from here")
    assert moves_listed(page.reloaded()) == ["Start", "1. d4", "2. b7-d7"]
    page.tap("Undo")
    assert len(moves_listed(page.reloaded())) == 4


def test_a_link_opens_at_its_move():
    match = played("verso", moves=12)
    for link in (f"study={Study(match).code()}", f"analyse=verso&record={encode(match)}"):
        assert board(f"{link}&move=7").table["data-moves"] == "7"
    assert "whole number" in board("analyse=verso&move=x").text()


def test_a_game_in_play_cannot_be_analysed():
    page = FakePage("#game=sunrise&seats=human,human&seed=5")
    for link in (f"#analyse=sunrise&save={page.app.link['save']}", "#analyse=sunrise&seed=5"):
        assert not FakePage(link, page.store).having("data-table")


def test_the_engine_shows_three_moves_asks_a_slice_at_a_time_and_drops_a_stale_answer():
    page = board()
    page.settle()
    page.tap("Engine")
    page.type_move("d4")
    assert [json.loads(request)["seconds"] < 0.25 for request, _ in page.requests] == [True]
    page.answer()
    assert page.stage.suggestion is None
    page.answer()
    shown = page.having("class", "engine-moves")[0].children
    assert len(shown) == 3
    assert page.stage.suggestion in page.legal_moves()
    page.tap(shown[0])
    assert page.table["data-moves"] == "2"
    page.tap("Engine")
    page.answer()
    assert [json.loads(request)["job"] for request, _ in page.requests] == ["book"]


def test_another_card_becomes_a_named_variation():
    page = board("analyse=verso&seed=3", "keep")
    menu(page, "Another card")
    page.tap("green 5 (3 points)")
    assert page.stage.match.state.table.top.face.name == "green 5"
    assert moves_listed(page.reloaded())[1:] == ["1. keep · blue 3", "1. keep · green 5"]


def test_a_study_is_saved_as_it_is_written_and_its_words_stay_text():
    page = commented("<b>Central</b> and ")
    assert page.having("aria-label", "Comment")[0].attributes["value"].endswith("and ")
    page.tap("Good move")
    again = page.reloaded()
    assert "1. d4! <b>Central</b> and" in again.text()
    assert len(again.app.storage.studies.all()) == 1


def test_two_taps_draw_an_arrow_or_a_ring_and_the_same_two_remove_it():
    page = commented()
    page.tap("Arrows and rings")
    page.spots_changed({"a1": (0, 0, 40, 40), "c3": (80, 80, 40, 40)})
    for spot in ("a1", "c3", "c3", "c3", "a1", "a1", "a1", "a1"):
        page.tap(page.having("aria-label", spot)[-1])
    assert page.having("aria-label", "Arrow from a1 to c3. Ringed: c3.")
    assert "[arrow a1 c3] [ring c3]" in page.app.storage.studies.all()[0].text


def test_a_second_tab_follows_and_an_unnoticed_clash_keeps_both():
    first = commented()
    second = first.reloaded()
    first.fill("Comment", "Later.")
    first.wait(1)
    second.app.handler(second.app.storage_changed)()
    assert "Later." in second.text()
    first.fill("Comment", "Mine.")
    first.wait(1)
    second.type_move("b7-d7")
    assert len(first.app.storage.studies.all()) == 2


def test_a_study_travels_by_backup_text_or_link_and_is_never_doubled():
    page = commented()
    (stored,) = page.app.storage.studies.all()
    link = f"https://example.org/#study={Study.loads(stored.text).code()}"
    for sent in (export_all(page.app.library), stored.text, link):
        library = FakePage().app.library
        assert import_text(library, sent).words() == "1 study added."
        assert import_text(library, sent).words() == "1 study was already here."
        assert [each.text for each in library.storage.studies.all()] == [stored.text]


def test_a_readers_own_moves_in_an_embed_leave_no_trace():
    study = Study(flipside.Match("viceversi", steps=["d4"]))
    page = board(f"study={study.code()}&embed=1", "a1")
    page.tap("Back to the study")
    assert moves_listed(page) == ["Start", "1. d4"]
    assert not page.app.storage.studies.all()


def shared_puzzle(page):
    page.tap("Make the puzzle")
    menu(page, "Share")
    page.tap("Copy link")
    return FakePage(page.copied[-1][page.copied[-1].index("#") :] + "&speed=instant")


def test_a_proved_puzzle_hides_its_answer_until_it_is_found():
    puzzle = flipside.puzzles("viceversi")[35]
    page = board("analyse=viceversi&puzzle=viceversi-36")
    menu(page, "Make a puzzle")
    page.settle()
    reader = shared_puzzle(page)
    reader.key("End")
    assert "Force a win within 2 moves." in reader.text()
    assert len(moves_listed(reader)) == 1
    reader.type_move(next(m for m in reader.legal_moves() if m not in puzzle.solutions))
    assert "Not that one" in reader.text()
    reader.tap("Try again")
    reader.type_move(puzzle.solutions[-1])
    assert "Right so far" in reader.text()
    reader.settle()
    assert "Win in 1 move." in reader.text()
    state = reader.stage.match.state
    reader.type_move(next(m for m in state.moves() if state.play(m).winners == (state.mover,)))
    reader.answer()
    assert "Solved" in reader.text()
    assert "A full search proves" in reader.text()


def test_a_position_where_every_move_is_right_makes_no_puzzle():
    match = played("verso", seed=1)
    stops = (match.until(steps) for steps in reversed(range(len(match.history))))
    even = next(
        each
        for each in stops
        if (proof := prove(view := each.state.view(each.state.mover)))
        and proof.answers == view.moves()
    )
    page = board(f"analyse=verso&record={encode(even)}")
    menu(page, "Make a puzzle")
    page.answer()
    assert "nothing to find" in page.text()
    assert "disabled" in page.find("Make the puzzle").attributes


def test_a_reader_is_offered_no_tool_that_would_give_the_answer_away():
    study = Study(flipside.Match("viceversi", steps=["d4", "b7-d7"]))
    study.annotate(study.find(1), answers=["b7-d7"])
    page = board(f"study={study.code()}")
    page.tap("Engine")
    page.answer()
    assert not any(
        line.text() for line in walk(page.having("class", "engine-moves")[0]) if line.tag == "small"
    )
    page.tap("Write notes")
    page.tap("Next move")
    page.tap("Menu")
    for tool in ("Make a puzzle", "Write notes", "Save as a study", "Delete from here", "Engine"):
        with pytest.raises(AssertionError, match="nothing to tap"):
            page.find(tool)
    assert not page.having("aria-label", "Title")
    assert "b7-d7" not in " ".join(moves_listed(page))


def test_an_unproved_answer_is_called_the_authors():
    page = board("analyse=verso", "flip")
    page.tap("Previous move")
    menu(page, "Make a puzzle")
    page.answer()
    reader = shared_puzzle(page)
    reader.tap("Show the answer")
    reader.answer()
    assert "the author’s answer" in reader.text()
    assert "Solved" not in reader.text()


def test_a_painted_position_can_be_played_and_an_impossible_one_says_why():
    page = board("analyse=viceversi&view=edit")
    menu(page, "All black")
    page = page.reloaded()
    page.tap("Analyse")
    assert page.alert == "Each side needs some discs."
    menu(page, "Chequered board")
    page.tap(page.having("data-square", "d4")[0])
    page.tap(page.having("type", "radio")[1])
    page.tap("Play from here")
    page.tap("Start")
    assert (page.stage.match.position, page.stage.sight.seats) == (POSITION, ("casual", "human"))


def test_a_diagram_is_saved_from_the_chosen_seat():
    page = board("analyse=sunrise&seed=2")
    menu(page, "Diagram")
    page.tap(page.having("type", "radio")[1])
    page.tap("Save SVG")
    assert page.downloads == {
        "flipside-sunrise-0.svg": flipside.diagram(page.stage.match.state.view(1))
    }


def test_a_daily_puzzle_can_be_analysed_and_embedded_but_not_before_its_day():
    link = "#analyse=viceversi&puzzle=viceversi-1001"
    assert FakePage(link).having("data-table")
    assert "not out yet" in FakePage(link, date="2026-01-01").text()
    page = FakePage("#puzzle=viceversi-1001")
    menu(page, "Embed")
    page.tap("Embed")
    assert 'puzzle="viceversi-1001"' in page.text()


def test_a_finished_game_keeps_its_rivals_name_and_is_left_as_it_was():
    page = FakePage()
    saved = page.app.library.create(played("verso"), ("human", "casual"))
    page.visit(f"#analyse=verso&save={saved.id}&move=3&speed=instant")
    assert page.stage.names()[1] == saved.names[1]
    before = page.app.library.saves()
    page.type_move("flip")
    page.type_move("flip")
    assert page.app.library.saves() == before


def test_a_board_can_be_named_and_a_new_one_begun_for_more_players():
    page = board("analyse=verso", "flip")
    menu(page, "Save as a study")
    page.fill("Title", "Flip first")
    page.tap("Done")
    menu(page, "New board")
    page.tap("4 players")
    assert (page.stage.match.players, page.stage.match.move_count) == (4, 0)
    assert [(each.title, each.move_count) for each in page.app.storage.studies.all()] == [
        ("Flip first", 1)
    ]


def test_a_study_that_cannot_be_stored_is_reported_exported_and_kept_in_the_address():
    page = board("analyse=viceversi", "d4", store=MemoryStore(capacity=0))
    page.tap("Write notes")
    page.fill("Comment", "Precious.")
    assert page.app.storage.problem
    assert "Precious." in export_all(page.app.library)
    assert "Precious." in page.reloaded().text()


def test_bare_moves_go_into_the_library_once_they_are_many(monkeypatch):
    monkeypatch.setattr("flipside.ui.studio.saver.MOST_STEPS_IN_ADDRESS", 1)
    assert not board("analyse=viceversi", "d4").app.storage.studies.all()
    page = board("analyse=viceversi", "d4", "a6-a8")
    (stored,) = page.app.storage.studies.all()
    assert page.app.link["notes"] == stored.id
    assert "2. a6-a8" in page.reloaded().text()


def test_a_damaged_study_breaks_neither_the_library_nor_its_link():
    page = FakePage()
    page.app.storage.studies.store(StoredStudy("a", "verso", "Odd", "not a study", 1, 10**10))
    page.visit("#library")
    page.tap("Odd")
    assert "line 1" in page.text()


@pytest.mark.usefixtures("toy_game")
def test_a_fourth_game_gets_a_board_other_cards_and_a_diagram():
    page = board("analyse=race&seed=1", "leap")
    menu(page, "Another card")
    page.tap(page.having("class", "other-cards")[0].children[0])
    assert len(moves_listed(page.reloaded())) == 3
    menu(page, "Diagram")
    page.tap("Save SVG")
    assert page.downloads["flipside-race-1.svg"].startswith("<svg")


@pytest.mark.parametrize("link", ["viceversi", "verso&players=1", "verso&players=3", "sunrise"])
def test_tapping_anything_at_random_never_breaks_the_board(link):
    page, rng = FakePage(f"#analyse={link}&seed=1"), Random(link)
    for _ in range(TAPS):
        if not isinstance(page.screen, StudyScreen):
            page.visit(f"#analyse={link}&seed=1")
        dialogs = page.having("aria-labelledby", "dialog-title")
        taps = [node for node in walk((dialogs or [page.root])[0]) if "click" in node.handlers]
        taps = [node for node in taps if "data-square" not in node.attributes]
        if not dialogs and page.legal_moves() and rng.random() < 0.3:
            page.type_move(rng.choice(page.legal_moves()))
        elif not dialogs and rng.random() < 0.2:
            page.key(rng.choice(["ArrowLeft", "ArrowUp", "ArrowRight", "Home", "End"]))
        else:
            page.tap(rng.choice(taps))
        page.wait(rng.choice([0, 1]))
        if isinstance(page.screen, StudyScreen):
            assert page.screen.board.stop in page.screen.board.study.root.walk()


def test_the_echo_of_a_double_tap_picks_no_card_and_gives_no_answer_away():
    page = board("analyse=verso&seed=3", "flip")
    menu(page, "Another card")
    page.touch("On the pile")
    page.touch("blue 1 (1 point)")
    assert page.app.dialog

    study = Study(played("viceversi", moves=4))
    study.annotate(study.find(2), answers=[study.find(3).step])
    page = board(f"study={study.code()}")
    for label in ("Next move", "Next move", "Show the answer"):
        page.touch(label)
    assert page.table["data-moves"] == "2"


def test_the_address_returns_to_the_library_once_storage_has_room():
    page = commented()
    page.store.capacity = 0
    page.fill("Comment", "Central, for now.")
    page.wait(1)
    page.store.capacity = 10**6
    page.fill("Comment", "Central, for good.")
    page.wait(1)
    assert "Central, for good." in page.reloaded().text()


@pytest.mark.parametrize("link", ["verso&players=1", "sunrise"])
def test_a_game_played_from_a_board_that_showed_its_cards_sets_no_record(link):
    page = board(f"analyse={link}")
    menu(page, "Play from here")
    page.tap(page.having("type", "button")[-1])
    assert page.screen.saved.marks == {Mark(BRANCH)}


def test_no_kind_of_study_link_shows_the_cards_of_a_game_in_play():
    page = FakePage("#game=sunrise&seats=human,human&seed=5")
    study = Study(flipside.Match("sunrise", seed=5))
    import_text(page.app.library, study.dumps())
    (stored,) = page.app.storage.studies.all()
    for link in (f"#notes={stored.id}", f"#study={study.code()}&puzzle=sunrise-1"):
        assert "hidden cards" in FakePage(link, page.store).alert


def test_a_solved_puzzle_stays_solved_when_a_deletion_is_undone():
    study = Study(flipside.Match("viceversi", steps=["d4", "b7-d7"]))
    study.annotate(study.start, answers=["d4"])
    page = board(f"study={study.code()}", "d4", "b7-d7")
    page.tap("Delete from here")
    page.tap("Undo")
    assert moves_listed(page) == ["Start", "1. d4", "2. b7-d7"]
    assert "Not that one" not in page.text()


def test_a_double_tap_on_the_engines_move_plays_one_move():
    page = board()
    page.tap("Engine")
    for _ in range(2):
        while not page.stage.suggestion:
            page.answer()
        page.touch(page.having("class", "engine-moves")[0].children[0])
    assert page.table["data-moves"] == "1"


def test_the_editors_complaint_follows_a_change_of_language():
    page = board("analyse=viceversi&view=edit")
    menu(page, "All black")
    with speaking_polish(page, {"Each side needs some discs.": "Brak pionków."}):
        assert "Brak pionków." in page.text()


def test_a_long_list_is_drawn_round_the_move_on_show_and_all_of_it_can_be_reached():
    study = grown(played("viceversi"), 600)
    page, reached = board(f"study={study.code()}"), set()
    while True:
        listed = [node for row in page.having("data-scroller")[0].children for node in row.children]
        assert len(listed) <= 242
        assert [node for node in listed if "aria-current" in node.attributes]
        reached |= {node.identity[1] for node in listed if node.identity != "button"}
        if "Later moves" not in page.text():
            break
        page.tap("Later moves")
    assert reached == set(page.screen.board.study.root.walk())
    page.tap("Earlier moves")
    assert "Later moves" in page.text()


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_typing_saves_the_whole_text_and_writes_out_one_step(game, monkeypatch):
    page, rng = board(f"study={grown(played(game), 150).code()}"), Random(1)
    study = page.screen.board.study
    page.tap("Write notes")
    page.fill(page.having("placeholder", "Comment")[0], "First")
    for stop in [study.start, *rng.sample(stops(study), 30)]:
        page.app.handler(page.screen.board.go)(stop)
        for typed in ("A", "A {long} one. " * 9, rng.choice(["", "Short."])):
            with monkeypatch.context() as patch:
                patch.delattr("flipside.studies.writing._places")
                page.fill(page.having("placeholder", "Comment")[0], typed)
                page.wait(1)
            assert page.app.storage.studies.all()[0].text == study.dumps()
            (current,) = page.having("aria-current", "step")
            assert ("noted" in current.attributes.get("class", "")) == bool(typed)
