import pytest
import segno

from flipside.core.link import decode
from flipside.ui.dialogs.share import ShareDialog
from flipside.ui.kit.qr import QUIET_ZONE, qr_code
from flipside.ui.library.arrival import code_for
from tests.matches import play_on, played
from tests.ui.fake_page import FakePage

BY_LINK = ("human", "friend")


def sharing(match, seats=BY_LINK):
    page = FakePage("#library")
    game = page.app.library.create(match, seats)
    page.app.handler(page.app.open_dialog)(ShareDialog(page.app, game))
    return page, game


def copied_link(page):
    page.tap("Copy link")
    return "#" + page.copied[-1].partition("#")[2]


def type_name(page, name):
    page.app.handler(page.having("autocomplete", "nickname")[0].handlers["input"])(name)


@pytest.mark.parametrize(("game", "says_so"), [("verso", 1), ("sunrise", 1), ("viceversi", 0)])
def test_both_ends_are_told_that_card_games_are_on_trust(game, says_so):
    sender, _ = sharing(played(game, moves=1))
    for page in (sender, FakePage(copied_link(sender))):
        assert page.text().count("on trust") == says_so


def test_names_typed_at_either_end_join_the_game():
    sender, _ = sharing(played("viceversi", moves=1))
    type_name(sender, "<i>Ada")
    reader = FakePage(copied_link(sender))
    assert "<i>Ada sent you a move" in reader.text()
    type_name(reader, "李")
    reader.tap(reader.having("data-handover")[0])
    assert reader.screen.saved.match.names == ("<i>Ada", "李")
    assert reader.history == [f"#save={reader.screen.saved.id}"]


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_a_device_that_knows_its_seat_is_not_asked_again(game):
    page, ours = sharing(played(game, moves=1))
    reader = FakePage(copied_link(page))
    reader.tap(reader.having("data-handover")[0])
    play_on(reader.screen.saved.match, 1)
    page.visit(f"#record={code_for(reader.screen.saved)}")
    assert page.stage.sight.seat == 0
    assert page.app.library.open(ours.id).match.move_count == 2


def test_ones_own_link_offers_no_seat_but_ones_own():
    page, _ = sharing(played("sunrise", moves=1, names=["Ada", "Bo"]))
    page.visit(copied_link(page))
    assert "the link that you sent" in page.text()
    assert "I am" not in page.text()
    page.tap(page.having("data-handover")[0])
    assert page.stage.sight.seat == 0


def test_a_strangers_finished_game_is_there_to_watch():
    reader = FakePage(copied_link(sharing(played("viceversi"), ("human", "expert"))[0]))
    reader.tap("Watch the game")
    assert reader.history[-1].startswith("#review=")


def test_the_record_of_an_unfinished_card_game_is_offered_but_not_shown():
    page, game = sharing(played("sunrise", moves=1))
    page.tap(page.having("name", "Share as")[-1])
    assert "draw 1" not in page.root.html()
    page.tap("Download")
    assert list(page.downloads.values()) == [game.match.dumps()]


def test_the_share_sheet_gets_the_link(monkeypatch):
    monkeypatch.setattr(FakePage, "can_share", True)
    page, game = sharing(played("viceversi", moves=1))
    page.tap("Send")
    assert page.copied[0].startswith("Your move in ViceVersi https://")
    assert decode(page.copied[0]).match.steps == game.match.steps


def test_a_failed_download_of_the_qr_library_says_so():
    page, _ = sharing(played("viceversi", moves=1))
    page.is_offline = True
    page.tap("QR code")
    assert "could not be downloaded" in page.alert


def test_the_qr_code_draws_exactly_the_dark_modules():
    rows = segno.make_qr("https://example.org/#record=1", error="L").matrix
    drawn = set()
    for bar in (
        qr_code("https://example.org/#record=1", "").children[1].attributes["d"].split("M")[1:]
    ):
        x, y, length = map(int, bar.partition("v")[0].replace("h", " ").split())
        drawn |= {(x + step - QUIET_ZONE, y - QUIET_ZONE) for step in range(length)}
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def test_text_too_long_for_a_qr_code_gives_none():
    assert qr_code("x" * 3000, "") is None


def test_a_challenge_ends_with_the_result_that_was_to_beat():
    page, game = sharing(played("verso", 1, names=["Ada"]), ["human"])
    page.tap(page.having("name", "Share as")[1])
    reader = FakePage(copied_link(page) + "&speed=instant")
    reader.tap("Play the same deal")
    while reader.table["data-mover"]:
        reader.settle()
        reader.type_move(reader.legal_moves()[0])
    reader.settle()
    assert f"Ada scored {game.match.state.scores[0]} points" in reader.text()
