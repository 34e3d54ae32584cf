import pytest

from flipside.games.sunrise.cards import CARDS, GODS


def test_a_watcher_sees_no_hand_until_the_end_and_then_can_review(friends):
    ann, _ = friends.pair("sunrise")
    watcher = friends.watch()
    assert not [card for card in CARDS if card not in GODS and CARDS[card].name in watcher.text()]
    friends.move(5)
    assert watcher.table["data-moves"] == "5"
    assert "Your hand" not in str([node.attributes for node in watcher.having("aria-label")])
    friends.finish()
    assert watcher.table["data-mover"] == ""
    friends.tap(watcher, "Review")
    assert watcher.stage.match.steps == ann.stage.match.steps


@pytest.mark.parametrize("game", ["verso", "viceversi"])
def test_a_game_can_be_watched_afterwards_and_watching_leaves_no_trace(friends, game):
    ann, bob = friends.pair(game)
    friends.move(3)
    friends.resign(bob)
    friends.close(ann)
    friends.close(bob)
    writes = friends.relay.writes
    watcher = friends.reload(friends.watch())
    assert "Ann wins" in watcher.text()
    assert friends.relay.writes == writes
    assert not watcher.app.library.saves()
    watcher.visit("#")
    assert not friends.relay.wires


def test_a_host_can_open_a_shared_table_without_sitting_at_it(friends):
    television = friends.open("#speed=instant")
    friends.tap(television, "Play a friend", "Shared table")
    friends.invitation = television.having("data-invite")[0].attributes["value"] + "&speed=instant"
    friends.join("Ann")
    friends.join("Bob")
    friends.move()
    assert television.table["data-moves"] == "1"
    assert "data-awaiting" not in television.table
    assert "Bob’s turn" in television.text()
    assert "Bob’s turn" in friends.home_of(television).text()


def test_a_watcher_can_follow_the_rematch(friends):
    ann, bob = friends.pair()
    watcher = friends.watch()
    friends.resign(bob)
    for page in ann, bob:
        friends.tap(page, "Rematch")
    friends.tap(watcher, "Watch the rematch")
    friends.move()
    assert watcher.table["data-moves"] == "1"
