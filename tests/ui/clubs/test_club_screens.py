import pytest

from flipside.online.statements import Verb, statement
from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.storage.days import TaskResult
from tests.ui.nodes import walk
from tests.ui.online.conftest import Friends
from tools.memory_store import MemoryStore


class Members(Friends):
    def found(self, name="Ann"):
        page = self.open("#club=new&speed=instant")
        self.name(page, name)
        self.wait(4)
        self.invitation = self.link_on(page)
        return page

    def link_on(self, page):
        return f"{page.having('data-invite')[0].attributes['value']}&speed=instant"

    def gather(self, *names):
        pages = [self.found(), *map(self.join, names)]
        self.wait(5)
        return pages

    def to_club(self, page):
        page.visit(f"#club={next(iter(page.app.storage.clubs_joined()))}&speed=instant")
        self.wait(4)

    def choose(self, page, *labels):
        for label in labels:
            radios = [n for n in walk(page.root) if n.tag == "label" and n.text() == label]
            self.tap(page, radios[0].children[0] if radios else label)

    def start_robin(self, founder, *choices):
        self.tap(founder, "Start a round robin")
        self.choose(founder, "ViceVersi", *choices)
        self.tap(founder, "Start")
        self.wait(3)


@pytest.fixture
def club():
    return Members()


def members(page):
    return [next(n for n in walk(m) if n.tag == "bdi").text() for m in page.having("data-member")]


def standings(page):
    rows = page.having("data-standing")
    return [(row.children[1].children[0].text(), row.children[-2].text()) for row in rows]


def test_nothing_is_contacted_until_a_club_is_founded_or_joined(club):
    home = club.open()
    assert sum(node.tag in ("a", "button") for node in walk(home.root)) <= 21
    club.tap(home, "Play together")
    assert home.find("Open tables") and home.find("Your devices") and not home.device.wires
    club.tap(home, "Start a club")
    assert len(members(home)) == 1 and home.device.wires
    guest = club.open(club.link_on(home))
    club.wait(10)
    assert not guest.device.wires and not guest.app.storage.clubs_joined()
    club.tap(guest, guest.having("data-join")[0])
    club.wait(4)
    assert len(members(home)) == len(members(guest)) == 2


def test_a_reload_founds_nothing_more_and_the_address_holds_no_secret(club):
    ann, bob = club.gather("Bob")
    ann, bob = club.reload(ann), club.reload(bob, is_online=False)
    assert members(ann) == members(bob) == ["Ann", "Bob"]
    assert len(ann.app.storage.clubs_joined()) == 1
    assert "not in that club" in club.open(bob.history[-1]).alert
    assert members(club.open(club.invitation, bob.store)) == ["Ann", "Bob"]


@pytest.mark.parametrize("has_relays", [True, False])
def test_a_bad_link_or_a_site_with_no_relays_says_why(club, has_relays):
    club.found()
    page = club.open(club.invitation.replace("&speed", "")[:-20], has_relays=has_relays)
    assert ("cut off" if has_relays else "no online play") in page.alert
    assert ("Play together" in club.open(has_relays=has_relays).text()) == has_relays


def test_a_full_store_joins_nothing(club):
    club.found()
    page = club.open(club.invitation, MemoryStore(capacity=0))
    club.tap(page, page.having("data-join")[0])
    assert "storage is full" in page.alert and not page.device.wires


def test_names_stay_text_and_no_two_members_look_alike(club):
    ann, *_others = club.gather("<b>Bob</b>\u202e", "ann", "")
    ann.fill(ann.having("maxlength", "40")[0], "<i>Tuesdays")
    club.wait(4)
    assert members(ann)[:3] == ["Ann", "<b>Bob</b>", "ann 3"] and members(ann)[3]
    assert "<b>Bob" not in ann.root.html()
    assert "<i>Tuesdays" in club.open(club.link_on(ann)).text()
    assert club.home_of(club.pages[1]).find("<i>Tuesdays")


def test_a_table_is_joined_and_watched_and_its_result_and_rematch_count(club):
    ann, bob, cleo = club.gather("Bob", "Cleo")
    club.tap(ann, "Open a table", "Open a table")
    club.wait(3)
    bob.visit("#")
    club.tap(bob, "A table is open", "Join")
    assert "Ann invites you" in bob.text()
    club.tap(bob, bob.having("data-join")[0])
    club.wait(6)
    assert "Ann and Bob" in cleo.text()
    club.tap(cleo, "Watch")
    club.move(2)
    assert cleo.table["data-moves"] == "2"
    for loser in bob, ann:
        club.resign(loser)
        club.wait(3)
        if loser is bob:
            club.tap(ann, "Rematch"), club.tap(bob, "Rematch")
            club.wait(3)
    for page in ann, bob, cleo:
        club.to_club(page)
        assert ("wins: 1 · draws: 0 · losses: 1" in page.text()) == (page is not cleo)
        assert "Nobody has a table open" in page.text()
    club.tap(cleo, "More for Bob")
    assert "LostAnn101" in cleo.text()


def test_a_win_that_only_its_winner_tells_of_is_in_nobody_elses_record(club):
    ann, bob, cleo = club.gather("Bob", "Cleo")
    (anns,), (bobs,) = (page.app.clubs.clubs.values() for page in (ann, bob))
    anns.say({"table:abc": f"won0 me,{bobs.key[:16]}"})
    club.wait(5)
    club.tap(cleo, "More for Ann")
    assert "No recent games" in cleo.text()


def test_a_member_with_no_name_is_called_the_same_at_a_table_which_is_the_main_action(club):
    ann, guest = club.gather("")
    alias = members(ann)[1]
    club.tap(guest, "Open a table", "Open a table")
    club.wait(3)
    assert "Your club can see this table" in guest.text()
    assert [n.text() for n in walk(ann.root) if "primary" in n.html().partition(">")[0]] == ["Join"]
    club.tap(ann, "Join", "Join")
    club.wait(3)
    assert alias in ann.screen.followed.saved.names


def test_no_link_gives_away_a_members_key(club):
    (ann,) = club.gather()
    club.tap(ann, "Open a table", "Open a table", "Menu")
    assert ann.find("Relays") and "Move to another device" not in ann.text()


def test_a_table_opened_outside_the_club_is_not_listed(club):
    ann, bob = club.gather("Bob")
    ann.visit("#game=viceversi&seats=human,online")
    club.wait(6)
    assert "Nobody has a table open" in bob.text()


def test_todays_three_has_the_scores_of_those_who_played_on_the_day(club):
    ann, bob, cleo = club.gather("Bob", "Cleo")
    bob.app.storage.days.record(bob.date, "verso", TaskResult(score=37))
    bob.app.storage.days.record(bob.date, "sunrise", TaskResult(score=1))
    cleo.app.storage.days.record(bob.date, "verso", TaskResult(is_late=True, score=99))
    ann.visit("#daily")
    club.wait(6)
    (table,) = ann.having("data-club-scores")
    assert table.text().endswith("Bob37") and "Solved at the first try" in table.html()


def test_a_removed_member_is_told_and_the_old_link_lets_nobody_in(club):
    ann, bob, cleo = club.gather("Bob", "Cleo")
    club.tap(bob, "More for Cleo")
    assert "No recent games" in bob.text() and "Remove" not in bob.text()
    cleo.visit("#")
    club.tap(ann, "More for Cleo", "Remove from the club", "Remove from the club")
    club.wait(3)
    assert "new link" in cleo.alert and not cleo.app.storage.clubs_joined()
    assert not any(not wire.is_closed for wire in cleo.device.wires)
    assert members(ann) == members(bob) == ["Ann", "Bob"]
    assert club.link_on(bob) == club.link_on(ann) != club.invitation
    assert "new link" in club.join("Dev").text()
    assert members(club.open(club.invitation, bob.store)) == ["Ann", "Bob"]


def test_whoever_leaves_offline_is_gone_once_online_and_then_contacts_nothing(club):
    ann, bob = club.gather("Bob")
    club.cut_off(bob)
    club.tap(bob, "Leave the club", "Leave the club")
    bob = club.home_of(bob)
    club.wait(6)
    assert members(ann) == ["Ann"] and not club.home_of(bob).device.wires
    club.join("Bob", store=bob.store)
    club.wait(5)
    assert members(ann) == ["Ann", "Bob"]


def test_the_founder_is_the_founder_after_a_backup_and_on_a_paired_device(club):
    ann, _bob = club.gather("Bob")
    restored = club.open()
    import_text(restored.app.library, export_all(ann.app.library))
    restored = club.home_of(restored)
    ann.visit("#devices")
    club.tap(ann, ann.having("data-pair")[0])
    paired = club.open(club.link_on(ann))
    club.tap(paired, paired.having("data-join")[0])
    club.wait(20)
    for page in restored, paired:
        club.to_club(page)
        assert members(page) == ["Ann", "Bob"] and page.find("More for Bob")


def test_a_round_robin_leads_each_player_on_and_outlasts_one_who_leaves(club):
    ann, *players = club.gather("Bob", "Cleo", "Dev")
    club.start_robin(ann, "Ann")
    assert not ann.having("data-next-game")
    for page in players:
        club.tap(page, page.having("data-next-game")[0])
    club.wait(3)
    (waiting,) = (page for page in players if not page.having("data-table"))
    assert "Waiting for" in waiting.text() and ann.find("Watch")
    first, second = (page for page in players if page is not waiting)
    club.resign(second)
    club.tap(first, "Next game"), club.tap(second, "Next game")
    club.wait(3)
    assert waiting.having("data-table")
    club.to_club(waiting)
    club.tap(waiting, "Leave the round robin", "Leave the round robin")
    club.wait(5)
    order = [page.app.settings.name for page in (first, second, waiting)]
    for page in ann, *players:
        club.to_club(page)
        assert standings(page) == list(zip(order, "210", strict=True))
        assert f"First place: {order[0]}" in page.text()
        assert not page.app.library.in_progress(3)
    club.tap(ann, "Show on a TV")
    assert standings(club.reload(ann))[0] == (order[0], "2")


def test_whoever_sits_out_a_round_is_not_offered_a_second_game_with_those_who_play(club):
    ann, *players = club.gather("Bob", "Cleo", "Dev")
    club.start_robin(ann, "Ann")
    for page in players:
        club.tap(page, page.having("data-next-game")[0])
    club.wait(4)
    (waiting,) = (page for page in players if not page.having("data-table"))
    assert "Play a later game" not in waiting.text()


@pytest.mark.parametrize("is_later_game_on", [True, False])
def test_whoever_has_gone_ahead_never_has_two_clocks_running(club, is_later_game_on):
    ann, *players = club.gather("Bob", "Cleo", "Dev", "Eve")
    club.start_robin(ann, "Ann")
    by_key = {next(iter(page.app.clubs.clubs.values())).key: page for page in players}
    (own,) = players[0].app.clubs.clubs.values()
    first, second, _third = own.view.games_left(own.key)
    late, early = (by_key[game.opponent_of(own.key)] for game in (first, second))
    club.tap(players[0], "Play"), club.tap(early, "Play")
    club.wait(4)
    for page in [players[0], early][: 1 + is_later_game_on]:
        club.tap(page, "Play a later game meanwhile")
        club.wait(4)
    assert "Waiting for Bob" in late.text() and not late.having("data-next-game", True)
    if is_later_game_on:
        club.resign(early)
        club.wait(4)
        club.tap(late, "Play")
        club.wait(3)
        assert late.screen.followed.id == first.id


def test_at_a_move_a_day_one_tap_begins_every_game(club):
    ann, bob, cleo = club.gather("Bob", "Cleo")
    club.start_robin(ann, "1\u00a0day")
    for page in ann, bob, cleo:
        page.visit("#")
        club.tap(page, "Your game is ready", "Begin your games")
    club.wait(3)
    for page in ann, bob, cleo:
        assert len(page.app.library.in_progress(5)) == 2 and page.find("Your turn")


def test_an_absentee_holds_nobody_up_and_the_founder_takes_them_out(club):
    ann, bob, cleo, dev = club.gather("Bob", "Cleo", "Dev")
    club.close(dev)
    club.start_robin(ann, "Ann")
    for page in bob, cleo:
        club.tap(page, page.having("data-next-game")[0])
    for page in bob, cleo:
        if "Waiting for Dev" in page.text():
            club.tap(page, "Play a later game meanwhile")
    club.wait(3)
    club.resign(cleo)
    club.tap(ann, "More for Dev", "Take out of the round robin", "Take out of the round robin")
    for page in bob, cleo:
        club.to_club(page)
        assert standings(page) == [("Bob", "2"), ("Cleo", "1"), ("Dev", "0")]
        assert not page.app.library.in_progress(3)


@pytest.mark.parametrize("is_in_robin", [True, False])
def test_a_disputed_claim_on_time_stands_until_the_founder_settles_it(club, is_in_robin):
    ann, bob, cleo = club.gather("Bob", "Cleo")
    if is_in_robin:
        club.start_robin(ann, "Ann")
        club.tap(bob, "Play"), club.tap(cleo, "Play")
    else:
        club.tap(bob, "Open a table")
        club.choose(bob, "ViceVersi", "5\u00a0min")
        club.tap(bob, "Open a table")
        club.wait(3)
        club.tap(cleo, "Join", "Join")
    club.wait(3)
    club.move(2)
    game = bob.screen.followed.game
    game._say([statement(Verb.CLAIM, 1 - game.status.seat, at=game.status.point)])
    club.wait(5)
    club.to_club(bob), club.to_club(cleo)
    assert "wins: 1 · draws: 0" in bob.text() and "disputed" in cleo.text()
    assert "Settle" not in bob.text() and "First place" not in ann.text()
    club.tap(ann, "Settle", "Cleo wins")
    club.wait(3)
    assert "wins: 1 · draws: 0" in cleo.text() and "losses: 1" in bob.text()
    assert ("First place: Cleo" in bob.text()) == is_in_robin and "disputed" not in ann.text()
