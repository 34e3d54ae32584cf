"""What the honest player's page shows when the other's is not."""

import pytest

from flipside import Match
from flipside.online.statements import Verb, point_after, statement
from tools.online.cheaters import FalseSharer, SecretKeeper
from tools.online.groups import ToyGroup
from tools.online.network import ToyTransport


def cheater_joins(friends, kind, host):
    network = friends.network
    invitation = host.screen.followed.invitation
    cheater = kind(invitation, ToyTransport(network), ToyGroup(), network.relays, "a")
    cheater.join(network.crypto.new_secret(), "Mal")
    friends.wait(2)
    return cheater


def play_out(friends, cheater):
    for _ in range(12):
        cheater.think()
        if cheater.status.is_my_turn:
            cheater.play(cheater.moves[-1])
        elif friends.pages[0].having("data-awaiting"):
            friends.move()
        friends.wait(2)


@pytest.mark.parametrize("seats", ["human,online", "human,online,beginner"])
def test_a_cheat_is_named_and_loses(friends, seats):
    ann = friends.host("verso", seats)
    cheater = cheater_joins(friends, FalseSharer, ann)
    play_out(friends, cheater)
    status = ann.screen.followed.status
    assert status.cheats[1].words("Mal") in ann.text()
    assert 1 not in status.winners
    assert ann.table["data-mover"] == ""


def test_a_win_stands_though_the_loser_never_opens_the_deal(friends):
    ann = friends.host("sunrise")
    cheater = cheater_joins(friends, SecretKeeper, ann)
    friends.move()
    cheater.resign()
    friends.wait(2)
    assert "You win" in ann.text()
    assert "cannot be shown" in ann.text()
    assert "Share" not in ann.text()
    ann.visit("#library")
    assert "Won" in ann.text()


def test_two_versions_of_a_move_stop_play_until_all_choose(friends):
    ann, bob = friends.pair()
    game = ann.screen.followed.game
    start = game.status.point
    friends.move(3)
    played = bob.stage.match.steps
    other = statement(Verb.MOVE, "d4", at=start)
    answer = Match("viceversi", steps=["d4"]).state.moves()[0]
    game._say([other])
    bob.screen.followed.game._say([statement(Verb.MOVE, answer, at=point_after(*other))])
    friends.wait()
    assert "Move 1 was signed in two versions" in bob.text()
    assert "data-awaiting" not in bob.table
    assert bob.app.library.saves()[0].summary.move_count == 3
    for page in (ann, bob):
        friends.tap(page, played[0])
    assert "data-awaiting" in bob.table
    assert bob.stage.match.steps == played
