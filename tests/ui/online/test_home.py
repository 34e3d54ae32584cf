"""What the home screen, the library and the title say of online games."""

import pytest

DAY = 24 * 3600


def rows(page):
    return [node.text() for node in page.having("class", "box unfinished-game")]


def test_an_invitation_that_nobody_has_taken_says_so(friends):
    home = friends.home_of(friends.host())
    assert rows(home) == ["ViceVersiNobody has joined yet"]
    assert home.title == "Flipside"


def test_any_number_of_games_keep_in_step(friends):
    ann, bob = friends.open(), friends.open()
    for page in ann, bob:
        friends.close(page)
    addresses = []
    for _ in range(20):
        ann, bob = friends.host(store=ann.store), friends.join(store=bob.store)
        addresses.append(ann.history[-1])
        friends.close(ann)
        friends.close(bob)
    ann = friends.home_of(ann, is_online=False)
    for address in addresses:
        ann.visit(address)
        ann.type_move("d4")
    ann.visit("#")
    assert rows(ann) == ["ViceVersiWith Bob · Not sent yet"] * 20
    friends.close(friends.home_of(ann))
    bob = friends.home_of(bob)
    assert rows(bob) == ["ViceVersiWith AnnYour turn"] * 20
    assert bob.title.startswith("(20) Your turn")


def test_it_is_not_called_their_turn_until_a_relay_has_been_heard(friends):
    ann, _ = friends.pair()
    friends.move(1)
    home = friends.home_of(ann, is_online=False)
    assert rows(home) == ["ViceVersiWith Bob · No relay answers"]
    friends.restore(home)
    assert rows(home) == ["ViceVersiWith Bob · Their turn"]


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_only_looking_at_a_game_writes_nothing(friends, game):
    ann, _ = friends.pair(game)
    friends.move(3)
    stored, writes = dict(ann.store.values), friends.relay.writes
    friends.wait(30, step=5)
    friends.home_of(friends.reload(ann))
    assert (ann.store.values, friends.relay.writes) == (stored, writes)


def test_a_request_marks_its_game_is_no_turn_and_says_how_many_moves_would_go(friends):
    ann, bob = friends.pair()
    friends.move(2)
    friends.tap(ann, "Ask to take back")
    assert "Ann asks to take back 2 moves." in bob.text()
    bob.visit("#")
    assert rows(bob) == ["ViceVersiWith Ann · Ann asks to take back 2 moves.Answer"]
    assert bob.title.startswith("(1) Someone is asking")
    ann.visit("#")
    friends.tap(bob, "Answer", "Refuse")
    assert "Bob said no" in rows(ann)[0]


def test_a_rematch_shows_until_it_is_taken_up(friends):
    ann, bob = friends.pair()
    friends.resign(bob)
    friends.close(bob)
    friends.tap(ann, "Rematch")
    home = friends.home_of(bob)
    assert "Ann wants a rematch" in rows(home)[0]
    friends.tap(home, "Ann wants a rematch", "Rematch")
    home.visit("#")
    assert rows(home) == ["ViceVersiWith AnnYour turn"]


def test_a_rematch_that_was_called_off_is_not_offered_again(friends):
    ann, bob = friends.pair()
    friends.resign(bob)
    friends.tap(ann, "Rematch", "Leave the table", "Leave the table")
    friends.tap(bob, "Rematch")
    assert "called off" in bob.text()
    assert not rows(friends.home_of(bob))


def test_an_unsent_resignation_shows_and_is_sent_from_any_screen(friends):
    ann, bob = friends.pair()
    friends.cut_off(ann)
    friends.resign(ann)
    assert "will be sent" in ann.text()
    for screen in "#library", "#":
        ann.visit(screen)
        assert "Not sent yet" in ann.text()
    assert not rows(friends.home_of(ann))
    assert bob.table["data-mover"] == ""


@pytest.mark.parametrize("game", ["viceversi", "verso"])
def test_a_device_answers_for_the_end_until_the_friend_has_it_and_then_rests(friends, game):
    ann, bob = friends.pair(game)
    friends.close(bob)
    friends.resign(ann)
    friends.close(ann)
    friends.relay.events.clear()
    friends.leap(30 * DAY)
    ann = friends.home_of(ann)
    bob = friends.open(bob.history[-1], bob.store)
    assert "You win" in bob.text()
    friends.close(ann)
    friends.close(bob)
    friends.leap(2 * DAY)
    assert friends.open("", ann.store).app.background_task is None


def test_a_settled_game_loses_its_key_after_a_week_and_stays_in_the_library(friends):
    ann, bob = friends.pair("sunrise")
    friends.move(2)
    friends.resign(ann)
    friends.close(ann)
    friends.close(bob)
    friends.leap(8 * DAY)
    page = friends.open(ann.history[-1], ann.store)
    assert page.screen.saved.match.steps == ann.stage.match.steps
    assert not page.app.storage.online.ids()
    assert not page.device.wires


def test_deleting_a_game_in_play_offers_to_resign_even_with_no_network(friends):
    ann, bob = friends.pair("verso")
    friends.cut_off(ann)
    ann.visit("#library")
    friends.tap(ann, "More for", "Delete", "Resign and delete")
    ann.app.library.empty_bin()
    home = friends.home_of(ann)
    assert "You win" in bob.text()
    assert not home.app.library.saves()
    assert not friends.home_of(home).device.wires


def test_a_game_that_is_only_deleted_is_not_followed_until_it_is_restored(friends):
    ann, bob = friends.pair()
    ann.visit("#library")
    friends.tap(ann, "More for", "Delete", "Only delete it")
    assert ann.title == "Library · Flipside"
    assert all(wire.is_closed for wire in ann.device.wires)
    assert bob.table["data-mover"] == "0"
    friends.tap(ann, "Undo")
    assert ann.title.startswith("(1) Your turn")


def test_deleting_an_invitation_offers_to_cancel_it(friends):
    ann = friends.host()
    ann.visit("#library")
    friends.tap(ann, "More for", "Delete", "Cancel the invitation")
    assert not ann.alert
    assert "called off" in friends.join().text()


def test_a_page_in_the_background_notifies_of_each_turn_and_request_once_it_may(friends):
    ann, bob = friends.pair()
    friends.tap(bob, "Menu", "Notify me")
    bob.device.is_hidden = True
    friends.move(3)
    friends.wait(70, step=5)
    friends.tap(ann, "Ask to take back")
    told = ["Your turn", "Your turn", "Ann asks to take back 1 move."]
    assert bob.device.notified == [("ViceVersi", words) for words in told]
