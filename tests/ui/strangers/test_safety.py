"""Nothing that a stranger wrote is shown, and no flood stalls the page."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside.core.clock import DAY, Clock
from flipside.online.aliases import alias_of
from flipside.online.invitation import read_invitation, seat_code
from flipside.online.open_tables import NO_TABLE, TableQueue, notice_of, read_notice, table_for
from flipside.online.statements import ANYWHERE, Act, Statement, Verb, statement
from flipside.relays import public_room
from flipside.ui.library.backup import export_all
from flipside.ui.strangers.matchmaker import QUICK_TRIES, matchmaker_of
from flipside.ui.strangers.screen import MOST_LISTED
from tests.ui.speaking import speaking_polish
from tests.ui.strangers.conftest import DAYS, LIVE, anyone, game_of, is_playing, name_of
from tools.fuzz import strangers as fuzz
from tools.online.network import ToyTransport
from tools.online.strangers import empty_table, forged_notice

RUDE, OWN_NAME = "Xyzzy", "Annabelle"
QUIET_VERBS = "name", "react", "decline", "choose", "rematch", "back", "over", "auto", "sit"
"""Play goes on after any nonsense with these."""
QUEUE = TableQueue("viceversi", is_live=False)
FIXTURE = json.loads((Path(__file__).parents[2] / "fixtures" / "open-tables-1.json").read_text())


def record_all_shown(page):
    """Every drawing and title from now on."""
    shown, show = [], page.show

    def record(root, title):
        shown.append(root.html() + title)
        show(root, title)

    page.show = record
    return shown


def say_it_every_way(page, verbs=QUIET_VERBS):
    """The stranger's page is made to sign what no honest one would."""
    game = game_of(page).game
    details = [RUDE, f"9 {RUDE}", f"0 {RUDE}"]
    said = [Act(verb, detail) for verb in [*verbs, RUDE.lower()] for detail in details]
    game._say(Statement(at, act) for act in said for at in (ANYWHERE, game.status.point))


def everything_kept(page):
    library = page.app.library
    records = [library.open(save.summary.id).match.dumps() for save in library.saves()]
    return [*records, export_all(library), *page.store.values.values(), *page.history]


@pytest.mark.parametrize("game", ["viceversi", "sunrise", "verso"])
@pytest.mark.parametrize("is_childs_table", [True, False])
def test_no_word_passes_either_way_by_any_route(strangers, game, is_childs_table):
    child = strangers.open()
    child.app.handler(child.app.change_setting)("name", OWN_NAME)
    child.device.is_hidden, child.device.notifications = True, "granted"
    shown = record_all_shown(child)
    stranger = None if is_childs_table else strangers.seek(LIVE, game)
    if stranger:
        say_it_every_way(stranger)
    child.visit(f"#game={game}&seats=human,anyone&clock={LIVE}&speed=instant")
    strangers.wait(3)
    stranger = stranger or strangers.seek(LIVE, game)
    for ending in "resigning", "a false move":
        strangers.move(2)
        say_it_every_way(stranger)
        strangers.wait(2)
        assert name_of(stranger) in child.text()
        theirs = game_of(stranger).game
        assert OWN_NAME not in str([post.text for post in theirs.room.posts])
        if ending == "resigning":
            strangers.resign(stranger)
            for page in stranger, child:
                strangers.tap(page, "Rematch")
            strangers.wait(3)
    while not theirs.status.is_my_turn:
        strangers.move()
    ours = game_of(child)
    moves = [RUDE, f"{stranger.legal_moves()[0]} {RUDE}", f"play ?{RUDE} 1", f"swap ?{RUDE}"]
    theirs._say(statement(Verb.MOVE, move, at=theirs.status.point) for move in moves)
    strangers.wait(5)
    say_it_every_way(stranger, Verb)
    strangers.wait(5)

    # A link to the table, or to a seat at it, can be written by anyone who has read the list.
    doctored = ours.invitation._replace(names=(RUDE, RUDE))
    moved = strangers.open(f"#seat={seat_code(doctored, ours.game.secret)}")
    visitor = strangers.open(f"#join={doctored.code()}")
    shown += [visitor.root.html()]
    strangers.tap(visitor, visitor.having("data-watch")[0])
    shown += [moved.root.html(), visitor.root.html()]
    for link in "#", "#library", "#library=statistics", f"#review={ours.id}":
        child.visit(link)
        strangers.wait()
    everything = str([shown, child.device.notified, everything_kept(child)])
    assert child.device.notified and RUDE.lower() not in everything.lower()


def test_nobody_is_asked_for_a_name_or_offered_a_link_to_send(strangers):
    ann = strangers.seek()
    assert not ann.having("autocomplete", "nickname") and not ann.having("data-invite")
    visitor = strangers.open(f"#join={game_of(ann).invitation.code()}")
    assert visitor.having("data-join") and not visitor.having("autocomplete", "nickname")
    strangers.seek()
    strangers.tap(ann, "Menu")
    assert "by link" not in ann.text()


def test_a_stranger_cannot_hand_the_other_seat_to_a_computer(strangers):
    ann, bob = strangers.seek(LIVE, "verso"), strangers.seek(LIVE, "verso")
    theirs = game_of(bob).game
    theirs._say([statement(Verb.TAKE_OVER, 0, at=theirs.status.point)])
    strangers.wait(3)
    assert game_of(ann).status.is_my_turn


def test_the_mark_of_an_open_table_cannot_be_taken_off_its_invitation():
    table = table_for("verso", Clock(days=3), "a" * 64, "b" * 64)
    assert read_invitation(table.code()) == table
    assert table.rematch(["a" * 64, "c" * 64], ["", ""]).among_strangers
    assert table._replace(among_strangers=False).derive("room") != table.derive("room")


def test_a_name_is_in_the_readers_language(strangers):
    ann, _bob = strangers.seek(), strangers.seek()
    english = game_of(ann).saved.names[1]
    animal, number = english.split()
    with speaking_polish(ann, {animal: "Wydra"}):
        assert f"Wydra {number}" in ann.text() and english not in ann.text()


def test_a_hidden_player_is_never_listed_seated_or_heard_again(strangers):
    ann, bob = strangers.seek(), strangers.seek()
    strangers.tap(ann, "Menu", f"Hide {name_of(bob)}", "Hide")
    assert game_of(ann).has_resigned
    strangers.tap(bob, "Say something", "Wow!", "Rematch")
    assert "Wow" not in ann.text() and "ematch" not in ann.text()

    bob.visit(f"#game=verso&seats=human,anyone&clock={DAYS}")
    strangers.wait(3)
    assert strangers.listed() and not strangers.listed(ann.store)
    ann.visit(f"#game=verso&seats=human,anyone&clock={DAYS}")
    strangers.wait(60)
    assert "Your table is open" in ann.text() and "Your table is open" in bob.text()
    assert len(strangers.listed()) == 2


@pytest.mark.parametrize("is_host", [True, False])
def test_hiding_holds_at_once_at_every_table_where_one_waits(strangers, is_host):
    bob = strangers.seek(DAYS, "sunrise")
    if not is_host:
        bob.visit(anyone(DAYS, "verso"))
        strangers.wait(3)
    strangers.close(bob)
    ann = strangers.seek(DAYS, "verso")
    strangers.tap(ann, "Home")
    ann.visit("#tables")
    strangers.wait(2)
    strangers.tap(ann, ann.having("data-open-table")[0], f"Hide {name_of(bob)}", "Hide")
    bob = strangers.seek(DAYS, "verso", store=bob.store)
    strangers.wait(20)
    assert not is_playing(bob) and "has come to play" not in ann.text()


def test_a_player_can_be_hidden_from_the_list_and_a_backup_remembers_it(strangers):
    host = strangers.seek(DAYS)
    page = strangers.open("#tables")
    strangers.tap(page, page.having("data-open-table")[0], f"Hide {name_of(host)}", "Hide")
    assert not page.having("data-open-table")
    assert game_of(host).game.room.key in export_all(page.app.library)
    assert page.app.storage.note("stranger-key") == ""


def count_checks(strangers):
    crypto, checked = strangers.network.crypto, []
    verify = crypto.verify
    crypto.verify = lambda event: checked.append(event) or verify(event)
    return checked


def test_a_flood_of_tables_is_checked_kept_and_listed_only_so_far(strangers):
    page, forger = strangers.open("#tables"), ToyTransport(strangers.network)
    checked, shown = count_checks(strangers), record_all_shown(page)
    for _second in range(60):
        for _table in range(30):
            strangers.relay.store(empty_table(page.address, QUEUE, DAYS, forger).fields())
        strangers.wait()
    assert len(checked) <= public_room.BURST + 6 * public_room.PER_PERIOD
    assert len(page.having("data-open-table")) == MOST_LISTED and len(shown) <= 61
    assert not strangers.relay.writes


def test_one_key_has_one_table_and_cannot_use_up_the_checks(strangers):
    page, forger = strangers.open("#tables"), ToyTransport(strangers.network)
    secret, checked = forger.crypto.new_secret(), count_checks(strangers)
    for number in range(200):
        forger.clock_error = number
        text = f"1 table {number:032x} 1 {DAYS} 0"
        strangers.relay.store(forged_notice(page.address, QUEUE, text, forger, secret).fields())
    strangers.wait()
    assert len(checked) == public_room.PER_KEY
    strangers.seek(DAYS)
    assert len(page.having("data-open-table")) == 2
    strangers.wait(public_room.PERIOD_SECONDS)
    listed = matchmaker_of(page.app).lists.waiting(QUEUE)
    assert read_notice(QUEUE.game, forger.crypto.public_key(secret), text) in listed


def test_tables_with_nobody_behind_them_are_given_a_few_tries_and_are_never_sent_on(strangers):
    page, forger = strangers.open(), ToyTransport(strangers.network)
    for _table in range(100):
        strangers.relay.store(empty_table(page.address, QUEUE, DAYS, forger).fields())
    strangers.wait(2)
    page = strangers.seek(DAYS)
    strangers.relay.events = {
        address: event
        for address, event in strangers.relay.events.items()
        if event["pubkey"] == game_of(page).game.room.key
    }
    strangers.wait(130, step=1)
    assert "Your table is open" in page.text() and len(page.app.library.saves()) == 1
    assert strangers.relay.writes <= 6 * (QUICK_TRIES + 4)
    assert is_playing(strangers.seek(DAYS))


@pytest.mark.parametrize(
    "text",
    [
        f"1 table {'a' * 32} 1 {DAYS} 0 {RUDE}",
        f"1 table {'a' * 32} 1 none 0",
        f"1 table {'a' * 32} 1 99d 0",
        f"1 table {'a' * 32} 9 {DAYS} 0",
        f"2 table {'a' * 32} 1 {DAYS} 0",
    ],
)
def test_a_notice_with_words_no_clock_or_other_rules_is_no_table(text):
    assert read_notice("verso", "b" * 64, f"1 table {'a' * 32} 1 {DAYS} 0")
    assert read_notice("verso", "b" * 64, text) is None


def test_the_first_format_is_read_and_written_as_it_was(strangers):
    table = read_notice(FIXTURE["game"], FIXTURE["host"], FIXTURE["table"])
    assert (table.id, table.taken, NO_TABLE) == (FIXTURE["id"], FIXTURE["taken"], FIXTURE["none"])
    assert notice_of(table.invitation, 20_000 * DAY) == FIXTURE["table"]
    assert alias_of(table.host) == FIXTURE["name"]
    event = forged_notice(FIXTURE["site"], QUEUE, NO_TABLE, ToyTransport(strangers.network))
    assert event.room == FIXTURE["room"]


@settings(max_examples=15, deadline=None)
@given(st.sampled_from(fuzz.samples("open-table")), st.integers(0, 60), st.binary(max_size=3))
def test_whatever_is_in_the_list_a_table_is_a_plain_game_for_two_with_a_clock(good, at, noise):
    fuzz.check_notice(good[:at] + noise + good[at + len(noise) :])
