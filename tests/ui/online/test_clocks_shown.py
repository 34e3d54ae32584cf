"""Clocks as a player meets them."""

from datetime import UTC, datetime

import pytest

from flipside.core.clock import DAY, Clock
from flipside.ui.players.credit import counts
from flipside.ui.screens.summaries import standing_words
from tests.ui.online.test_home import rows


def clocks(page):
    return [node.text() for node in page.having("role", "timer")]


def summary_of(page):
    (save,) = page.app.library.saves()
    return save.summary


def claim(friends, page, after=100):
    friends.wait(after, step=1)
    friends.tap(page, page.having("data-claim")[0])


def test_a_table_has_no_clock_unless_one_is_chosen(friends):
    plain, ann = friends.open(), friends.open()
    friends.tap(plain, "Play a friend", "Online")
    assert plain.screen.followed.invitation.clock is None
    friends.tap(ann, "Play a friend")
    friends.tap(ann, ann.having("name", "Clock for online play")[1], "Online")
    bob = friends.open(ann.having("data-invite")[0].attributes["value"])
    assert all("Clock: 5 min + 5 s a move" in page.text() for page in (ann, bob))


def test_set_up_offers_a_clock_once_a_seat_is_online(friends):
    ann = friends.open("#rivals=viceversi")
    friends.tap(ann, "Set up")
    assert not ann.having("name", "Clock for online play")
    ann.fill("Black is played by", "online")
    friends.tap(ann, ann.having("name", "Clock for online play")[-1], "Start")
    assert ann.screen.followed.invitation.clock == Clock(days=3)


def test_a_bad_clock_in_a_link_is_named_and_opens_no_table(friends):
    page = friends.open("#game=verso&seats=human,online&clock=5m")
    assert "This link has '5m'" in page.text() and not friends.relay.writes


def test_the_running_clock_ticks_on_both_pages_and_survives_a_reload(friends):
    ann, bob = friends.pair(clock="300+5")
    friends.wait(30, step=0.5)
    assert clocks(ann) == ["Ann4:29", "Bob5:00"] == clocks(bob)
    ann = friends.reload(ann, clock_error=3600)
    friends.wait(4)
    assert clocks(ann)[0] in ("Ann4:24", "Ann4:25")


@pytest.mark.parametrize("game", ["viceversi", "sunrise", "verso"])
def test_a_claim_ends_the_game_and_the_library_says_how(friends, game):
    ann, bob = friends.pair(game, clock="20+0")
    friends.close(ann)
    friends.wait(40, step=1)
    assert "Ann ran out of time." in bob.text() and not bob.having("data-claim")
    claim(friends, bob, after=15)
    assert bob.table["data-mover"] == "" and "resigned" not in bob.text()
    assert standing_words(summary_of(bob)) == "Won on time" and counts(summary_of(bob))
    ann = friends.open(ann.history[-1], ann.store)
    assert "You ran out of time." in ann.text()
    assert standing_words(summary_of(ann)) == "Lost on time" and counts(summary_of(ann))
    ann.visit(f"#review={summary_of(ann).id}")
    assert "resigned" not in ann.text()
    assert type(ann.app.library.open(summary_of(ann).id).match.resigned[0]).__name__ == "TimeOut"


def test_a_review_of_a_loss_on_time_blames_the_clock(friends):
    ann, bob = friends.pair(clock="20+0")
    friends.close(ann)
    claim(friends, bob, after=55)
    ann = friends.open(ann.history[-1], ann.store)
    ann.visit(f"#review={summary_of(ann).id}")
    while ann.requests:
        ann.answer()
    assert "Running out of time cost the most" in ann.text()


def test_a_claim_that_crossed_a_move_is_shown_as_disputed_and_counts_for_nobody(friends):
    ann, bob = friends.pair(clock="20+0")
    friends.cut_off(ann)
    friends.move()
    claim(friends, bob)
    friends.restore(ann)
    for page, result in (ann, "Lost"), (bob, "Won"):
        assert "The claim is disputed" in page.text()
        assert standing_words(summary_of(page)) == f"{result} on time, disputed"
        assert not counts(summary_of(page))


def test_of_three_a_claim_seats_a_computer_and_the_others_play_on(friends):
    ann, bob, cleo = *friends.pair("verso", "human,online,online", clock="30+30"), friends.join("C")
    friends.wait(2)
    friends.close(ann)
    friends.wait(70, step=1)
    friends.tap(cleo, "Let a computer take over")
    friends.wait(3)
    assert "A computer now plays for Ann." in bob.text() and "data-awaiting" in bob.table
    assert [each[0] for each in clocks(bob)] == ["B", "C"]


def test_a_move_that_is_taken_back_returns_no_time(friends):
    ann, bob = friends.pair(clock="300+0")
    friends.wait(60, step=1)
    friends.move()
    friends.tap(ann, "Menu", "Ask to take back")
    friends.tap(bob, "Agree")
    assert ann.table["data-moves"] == "0" and clocks(ann)[0].startswith("Ann3:5")


def test_a_rematch_keeps_the_clock(friends):
    ann, bob = friends.pair(clock="20+0")
    claim(friends, bob)
    ann.tap("Rematch")
    bob.tap("Rematch")
    friends.wait(2)
    assert clocks(bob) == ["Bob0:18", "Ann0:20"]


def test_the_home_screen_shows_the_days_left_and_then_the_claim(friends):
    ann, bob = friends.pair(clock="3d")
    friends.close(ann)
    friends.close(bob)
    friends.leap(DAY)
    ann, bob = friends.home_of(ann), friends.home_of(bob)
    assert rows(ann) == ["ViceVersiWith Bob · 1 d 23 h leftYour turn"]
    assert rows(bob) == ["ViceVersiWith Ann · Their turn · 1 d 23 h left"]
    friends.close(ann)
    friends.close(bob)
    friends.leap(2 * DAY)
    bob = friends.home_of(bob)
    friends.wait(40, step=1)
    assert rows(bob) == ["ViceVersiWith Ann · Ann ran out of time.Claim"]


def test_a_notification_still_says_whose_turn_it_is(friends):
    _, bob = friends.pair(clock="3d")
    bob.device.is_hidden, bob.device.notifications = True, "granted"
    friends.move()
    assert bob.device.notified == [("ViceVersi", "Your turn")]


def test_a_calendar_reminder_rings_in_time_and_gives_no_way_into_the_game(friends):
    ann, _ = friends.pair(clock="1d")
    friends.move()
    friends.wait(4)
    friends.tap(ann, "Add a calendar reminder")
    text = ann.downloads["flipside.ics"]
    assert text.endswith("END:VCALENDAR\r\n") and "join=" not in text
    assert max(map(len, text.encode().split(b"\r\n"))) <= 75
    fields = dict(line.split(":", 1) for line in text.replace("\r\n ", "").splitlines())
    rings = datetime.strptime(fields["DTSTART"], "%Y%m%dT%H%M%SZ").replace(tzinfo=UTC)
    assert rings.timestamp() - ann.time == pytest.approx(0.75 * DAY, abs=5)
    ann.visit(fields["URL"])
    assert ann.table["data-moves"] == "1"
