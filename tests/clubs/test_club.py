import pytest

from flipside import Match
from flipside.clubs.club import ENTRIES, EVENING_SECONDS
from flipside.clubs.crowd import CROWDED
from flipside.clubs.entries import MAX_MEMBERS, Topic
from flipside.clubs.founding import remove_member, settle, start_robin
from flipside.clubs.tables import TableState
from flipside.online.invitation import OPEN, Invitation
from tools.clubs.hall import Hall, KeptInMemory, MemberDevice
from tools.clubs.simulation import games_night, simulate_robin
from tools.online.network import Network, ToyTransport
from tools.online.policies import Noteguard


@pytest.fixture
def hall():
    return Hall()


def names(member):
    view = member.club.view
    return [view.name_of(key) for key in view.members]


def begin(hall, players, game="viceversi"):
    """The first game of a new round robin, with its players in the order of their seats."""
    founder = hall.members[0]
    start_robin(founder.club, game, None, [each.key for each in players], hall.network.crypto)
    hall.network.wait(5)
    first = founder.club.view.games[0]
    return first, *sorted(players, key=lambda each: (*first.players, each.key).index(each.key))


def resign(hall, invitation, winner, loser):
    for each in winner, loser:
        each.sit(invitation)
        hall.network.wait(5)
    loser.games[invitation.identity].resign()
    hall.network.wait(40)


def winners(member, game):
    result = member.club.view.results.get(game.id)
    return result and set(result.winners)


def test_a_club_takes_thirty_and_the_next_gets_a_place_that_is_given_up(hall):
    members = hall.gather(MAX_MEMBERS, seconds_apart=3)
    hall.network.wait(10)
    late = hall.join(clock_error=-3600)
    hall.network.wait(10)
    assert late.club.is_full and not late.club.room.own_posts
    assert all(names(each) == [f"Member {n}" for n in range(1, 31)] for each in members)
    members[7].club.leave()
    hall.network.wait(10)
    assert not late.club.is_full and "Member 31" in names(members[0])


def test_people_join_while_the_founder_is_away(hall):
    founder, ann = hall.gather(2)
    hall.close(founder)
    bob = hall.join(ann.club.link)
    hall.network.wait(5)
    assert len(names(ann)) == len(names(bob)) == 3 and bob.club.view.title == "Tuesdays"


def test_only_the_founder_names_the_club_or_starts_a_round_robin(hall):
    founder, ann, bob = hall.gather(3)
    ann.club.say({Topic.TITLE: "Mine"})
    start_robin(ann.club, "viceversi", None, [ann.key, bob.key], hall.network.crypto)
    remove_member(ann.club, bob.key, hall.network.crypto)
    hall.network.wait(10)
    assert (bob.club.view.title, bob.club.view.robin) == ("Tuesdays", None)
    assert bob.club.link == founder.club.link and not bob.club.membership.is_shut_out


def test_removing_a_member_moves_the_rest_even_one_who_sleeps_through_two_removals(hall):
    founder, ann, bob, cleo, dev = hall.gather(5)
    old_link = founder.club.link
    hall.close(ann)
    for gone in bob, cleo:
        remove_member(founder.club, gone.key, hall.network.crypto)
        hall.network.wait(10)
    assert names(dev) == names(founder) and sorted(names(dev))[1] == "Member 2"
    hall.close(founder)
    ann, stranger = hall.reopen(ann), hall.join(old_link)
    hall.network.wait(10)
    assert ann.club.link == dev.club.link != old_link and len(names(ann)) == 3
    for each in bob, cleo, stranger:
        assert each.club.membership.is_shut_out
        assert dev.club.link.secret not in str(each.store.entries) + each.store.cache
    assert stranger.key not in dev.club.view.members


def test_two_devices_of_one_member_merge_what_they_say_and_fall_silent(hall):
    founder, phone = hall.gather(2)
    store = KeptInMemory()
    store.merge(phone.store.entries)
    laptop = MemberDevice(hall, store, ToyTransport(hall.network))
    phone.club.note_day("2030-03-17", {"verso": 31}, had_help=False)
    laptop.club.note_day("2030-03-18", {"sunrise": 1}, had_help=True)
    hall.network.wait(60)
    view, writes = founder.club.view, hall.relays[0].writes
    assert view.scores_on("2030-03-17") == {phone.key: ({"verso": 31}, False)}
    assert view.scores_on("2030-03-18") == {phone.key: ({"sunrise": 1}, True)}
    hall.network.wait(600)
    assert hall.relays[0].writes == writes


def test_no_post_has_a_key_or_the_link(hall):
    founder, ann = hall.gather(2)
    for each in founder, ann:
        text = founder.club.room.post(each.key, ENTRIES).text
        assert each.club.signer not in text and each.club.link.code() not in text


def test_a_table_is_listed_until_it_ends_and_then_counts_even_for_a_loser_who_was_away(hall):
    founder, ann, bob = hall.gather(3)
    table = Invitation.to(Match("viceversi"), (ann.key, OPEN), ann.key, "5" * 32)
    for each, state in (ann, TableState.OPEN), (bob, TableState.PLAYING):
        each.sit(table)
        hall.network.wait(5)
        assert founder.club.view.tables[table.identity].state is state
    bob.reports_games = False
    resign(hall, table, ann, bob)
    bob.store.games.clear()
    bob = hall.reopen(bob)
    hall.network.wait(40)
    assert not founder.club.view.tables
    assert ann.club.view.record_against(bob.key) == (1, 0, 0)
    assert bob.club.view.record_against(ann.key) == (0, 0, 1)


@pytest.mark.parametrize("game_id", ["viceversi", "verso", "sunrise"])
def test_a_loser_can_neither_withhold_a_result_nor_turn_it_round(hall, game_id):
    founder, *players = hall.gather(3)
    game, winner, loser = begin(hall, players, game_id)
    loser.reports_games = False
    resign(hall, game.invitation, winner, loser)
    assert winners(founder, game) == {0}
    loser.club.say({f"{Topic.TABLE}:{game.id}": "won1 -,me"})
    newcomer = hall.join()
    hall.network.wait(40)
    assert winners(founder, game) == winners(newcomer, game) == {0}


def test_nobody_can_invent_a_win_and_nor_can_the_founder_award_one(hall):
    founder, *players = hall.gather(3)
    game, liar, other = begin(hall, players)
    other.sit(game.invitation)
    for claim in "won0", "won01", "off0", "disputed":
        for each in liar, founder:
            each.club.say({f"{Topic.TABLE}:{game.id}": f"{claim} me,-"})
        settle(founder.club, game.id, [0])
        hall.network.wait(40)
        assert winners(founder, game) is winners(other, game) is None


def test_a_leaver_keeps_what_was_played_and_forfeits_the_rest(hall):
    founder, *players = hall.gather(4)
    game, leaver, loser, third = begin(hall, players)
    resign(hall, game.invitation, leaver, loser)
    leaver.club.leave()
    hall.network.wait(5)
    points = {row.key: row.points for row in founder.club.view.standings}
    assert points == {leaver.key: 1, loser.key: 0, third.key: 1}


def test_results_outlast_a_removal_for_a_newcomer_while_their_players_are_away(hall):
    founder, gone, *players = hall.gather(4)
    game, winner, loser = begin(hall, players)
    resign(hall, game.invitation, winner, loser)
    hall.close(winner), hall.close(loser)
    remove_member(founder.club, gone.key, hall.network.crypto)
    hall.network.wait(2)
    assert winners(founder, game) == {0}
    newcomer = hall.join()
    hall.network.wait(40)
    assert newcomer.club.view.standings == founder.club.view.standings


def test_a_club_is_known_offline_and_is_put_back_on_a_wiped_relay(hall):
    founder, ann, bob = hall.gather(3, seconds_apart=10)
    hall.close(founder), hall.close(bob)
    hall.relays[0].stop(wipe=True)
    ann = hall.reopen(ann)
    assert len(names(ann)) == 3
    hall.relays[0].is_up = True
    hall.network.wait(10)
    cleo = hall.join(ann.club.link)
    hall.network.wait(10)
    assert len(names(cleo)) == 4


def test_a_round_robin_of_eight_finishes_with_a_drop_out_and_the_same_standings():
    tally = simulate_robin(seed=1)
    assert not (tally["unfinished, or apart"] or tally["untrue"] or tally["banned"])
    assert any(happening.startswith("a player") for happening in tally)


def test_thirty_at_one_address_are_not_banned_and_a_healthy_relay_does_not_wait():
    network = Network(relays=2)
    strict, _healthy = network.relays.values()
    strict.policy = Noteguard()
    hall = games_night(network, seconds_apart=1, minutes=2)
    assert strict.refusals and not hall.was_banned
    assert hall.members[0].club.view.results


def test_a_large_club_slows_nobody_on_a_quiet_day(hall):
    hall.relays[0].policy = Noteguard()
    founder, *_others = members = hall.gather(CROWDED, seconds_apart=20)
    hall.wait_until(lambda: all(each.club.is_sent for each in members), 600)
    assert founder.club.rationing == (CROWDED, [next(iter(hall.network.relays))])
    for member in members:
        member.transport.clock_error = EVENING_SECONDS + 1
    assert founder.club.rationing == (0, [])
    # Before the table's first event, since a whole hall may sit down at once.
    secret = hall.network.crypto.new_secret()
    founder.sit(Invitation.to(Match("viceversi"), (founder.key, OPEN), founder.key, secret))
    assert founder.club.rationing[0] == CROWDED
