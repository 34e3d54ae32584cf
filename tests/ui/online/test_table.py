import pytest

from flipside.online.message import Act, Entry


def saved(page):
    (save,) = [s for s in page.app.library.saves() if s.summary.id in page.history[-1]]
    return save


def last_button(page, label):
    return [node for node in page.having("type", "button") if node.text() == label][-1]


def test_a_friends_move_is_animated(friends):
    ann, bob = friends.pair("verso", speed="normal")
    friends.wait(5)
    ann.type_move("flip")
    friends.wait(0.25)
    assert bob.table["data-moves"] == "1"
    assert "data-awaiting" not in bob.table
    friends.wait(5)
    assert "data-awaiting" in bob.table


@pytest.mark.parametrize("seats", ["human,online", "human,beginner,beginner,online"])
def test_every_event_has_its_time_on_the_table(friends, seats):
    ann, _ = friends.pair("verso", seats, speed="normal")
    friends.wait(5)
    playback = ann.screen._loop.stage.playback
    first, shown = playback.shown, []
    ann.type_move("flip")
    for _ in range(600):
        shown.append(playback.shown - 1 if playback.event else None)
        friends.wait(0.02, step=0.02)
    pace = ann.screen._loop.stage.table.pace
    events = {at: playback.seen(at) for at in range(first, len(playback.moments))}
    starts = [at for at, before in zip(shown, [None, *shown], strict=False) if at != before]
    assert len([at for at in starts if at is not None]) == len(
        [event for event in events.values() if event and pace(event)]
    )
    assert int(ann.table["data-moves"]) >= seats.count(",")


def test_computers_move_while_the_host_is_away(friends):
    ann, bob = friends.pair("verso", "human,beginner,casual,online")
    friends.close(bob)
    ann.type_move("keep")
    friends.network.wait(0)
    friends.close(ann)
    bob = friends.open("", bob.store)
    assert bob.title.startswith("(1) Your turn")


def test_the_page_tells_the_truth_about_a_move_made_offline(friends):
    ann, bob = friends.pair()
    friends.cut_off(ann)
    friends.move()
    ann = friends.reload(ann, is_online=False)
    assert "Not sent yet" in ann.text()
    assert (ann.table["data-delivery"], bob.table["data-moves"]) == ("unsent", "0")
    friends.restore(ann)
    assert "Sent · Waiting for Bob" in ann.text()
    assert bob.table["data-moves"] == "1"


def test_a_last_word_that_had_not_left_is_sent_from_any_screen(friends):
    ann, bob = friends.pair()
    friends.cut_off(ann)
    friends.tap(ann, "Menu", "Resign")
    friends.tap(ann, ann.find("Resign"))
    assert "will be sent later" in ann.text()
    friends.close(ann)
    home = friends.open("", ann.store)
    assert bob.table["data-mover"] == ""
    assert home.carrier.wires[0].is_closed
    assert friends.open("", ann.store).app.background_task is None


def test_a_second_tab_keeps_the_seat_and_follows(friends):
    ann, bob = friends.pair()
    tab = friends.open(ann.history[-1], ann.store)
    tab.type_move("d4")
    ann.type_move("e5")
    assert "moved on" in ann.alert
    friends.wait()
    assert [saved(page).steps for page in (ann, tab, bob)] == [["d4"]] * 3
    assert len(ann.app.library.saves()) == 1


def test_nothing_shows_the_deal_until_the_end(friends):
    ann, _ = friends.pair("sunrise")
    friends.move(2)
    address = ann.history[-1]
    ann.tap("Menu")
    labels = {
        node.attributes.get("aria-label") or node.text() for node in ann.having("type", "button")
    }
    assert labels.isdisjoint({"Hint", "Review", "Replay", "Share", "Embed", "Analyse"})
    friends.tap(ann, "Resign")
    friends.tap(ann, ann.find("Resign"))
    assert ann.find("Review")
    friends.wait(2)
    ann.time += 8 * 24 * 3600
    ann.visit(address)
    friends.wait()
    assert ann.screen.saved.match.is_over
    assert not ann.app.storage.online.ids()


def test_a_take_back_is_asked_for_and_may_be_refused(friends):
    ann, bob = friends.pair("verso")
    friends.move()
    friends.tap(ann, "Ask to take back")
    assert "Waiting for an answer from Bob" in ann.text()
    friends.tap(bob, "Refuse")
    assert "Bob said no" in ann.text()
    friends.move()
    friends.tap(ann, "Ask to take back")
    friends.tap(bob, "Agree")
    assert (ann.table["data-moves"], bob.table["data-moves"]) == ("0", "0")
    assert len(bob.app.library.saves()) == 1
    assert {mark.seat for mark in saved(bob).summary.marks} == {0}


def test_a_quiet_seat_can_go_to_a_computer_after_a_while(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    cat = friends.join("Cat")
    friends.cut_off(ann)
    assert "take over" not in bob.text()
    friends.wait(125, step=5)
    friends.tap(bob, "Let a computer take over")
    friends.tap(bob, last_button(bob, "Let a computer take over"))
    friends.tap(cat, "Agree")
    assert "data-awaiting" in bob.table
    friends.restore(ann)
    assert "A computer now plays your seat" in ann.text()


def test_a_reaction_shows_for_a_moment_and_not_again_after_a_reload(friends):
    ann, bob = friends.pair()
    friends.tap(ann, "Say something", "Nice move!")
    assert "Ann Nice move!" in bob.text()
    assert "Nice move!" not in friends.reload(ann).text()
    friends.wait(5)
    assert "Nice move!" not in bob.text()


def resign(friends, page):
    friends.tap(page, "Menu", "Resign", "Resign")


def test_two_taps_on_rematch_make_one_game(friends):
    ann, bob = friends.pair()
    resign(friends, bob)
    ann.tap("Rematch")
    bob.tap("Rematch")
    friends.wait()
    assert ann.history[-1] == bob.history[-1]
    assert "data-awaiting" in bob.table
    friends.move(2)
    assert ann.table["data-moves"] == "2"
    assert len(ann.app.library.saves()) == 2


def test_a_friend_who_has_left_can_be_invited_to_the_rematch(friends):
    ann, bob = friends.pair()
    resign(friends, bob)
    friends.tap(ann, "Rematch", "Invite")
    assert "Ann wants a rematch" in bob.text()
    address = ann.having("data-invite")[0].attributes["value"]
    assert "This table is full" in friends.open(address).text()
    bob.visit(address)
    friends.wait()
    assert "data-awaiting" in bob.table
    assert not ann.having("data-invite")


def test_a_page_in_the_background_notifies_once_it_may(friends):
    _, bob = friends.pair()
    friends.tap(bob, "Menu", "Notify me")
    bob.carrier.is_hidden = True
    friends.move()
    friends.wait(70, step=5)
    assert bob.carrier.notified == [("ViceVersi", "Your turn")]


def test_with_no_relay_the_same_game_goes_on_by_link(friends):
    ann, bob = friends.pair()
    friends.move(2)
    friends.relay.stop()
    friends.wait(4)
    friends.move()
    friends.tap(ann, "Carry on by link")
    friends.tap(ann, last_button(ann, "Carry on by link"))
    ann.tap("Send your move")
    bob.visit(ann.having("aria-label", "Link")[0].attributes["value"])
    friends.wait()
    assert bob.app.library.saves()[0].summary.move_count == 2
    friends.tap(bob, bob.having("data-handover")[0])
    friends.wait(10)
    assert bob.table["data-moves"] == "3"
    assert bob.screen.saved.seats == ("friend", "human")
    assert len(bob.app.library.saves()) == 1
    assert not bob.app.storage.online.ids()


def test_two_versions_of_a_move_leave_the_save_alone_until_all_choose(friends):
    ann, bob = friends.pair()
    room = ann.screen._online.room
    start = room.standing.head.name
    friends.move(3)
    played = saved(bob).steps
    room.say([Entry(start, Act("move", "d4"))])
    ann.app.background_task.said_something()
    friends.wait()
    assert "Move 1 was signed in two versions" in bob.text()
    assert "data-awaiting" not in bob.table
    assert saved(bob).steps == played
    for page in (ann, bob):
        (choices,) = page.having("class", "actions")
        friends.tap(page, next(c for c in choices.children if played[0] in c.text()))
    assert "data-awaiting" in bob.table
    assert saved(bob).steps == played


def test_a_damaged_key_leaves_the_game_playable_by_link(friends):
    ann, _ = friends.pair()
    friends.move(2)
    (key,) = ann.app.storage.online.ids()
    key = f"flipside:online:{key}"
    ann.store.set(key, ann.store.get(key).replace('"key":', '"key":5,"was":'))
    ann = friends.reload(ann)
    assert "damaged" in ann.alert
    assert (ann.table["data-moves"], ann.screen.saved.seats) == ("2", ("human", "friend"))


def test_full_storage_is_reported_and_play_goes_on(friends):
    ann, bob = friends.pair()
    ann.store.capacity = 0
    friends.move(4)
    assert "full" in ann.alert
    assert (ann.table["data-moves"], bob.table["data-moves"]) == ("4", "4")


def test_a_deleted_game_is_no_longer_followed(friends):
    ann, _ = friends.pair()
    id = saved(ann).summary.id
    friends.move()
    ann.visit("#")
    ann.app.library.delete(id)
    friends.move()
    assert not ann.app.library.in_progress(1)
    assert all(wire.is_closed for wire in ann.carrier.wires)


def test_rematch_leads_to_the_one_already_begun_and_leaves_it_whole(friends):
    _, bob = friends.pair()
    resign(friends, bob)
    first = bob.history[-1]
    friends.tap(bob, "Rematch", "Menu", "Carry on by link")
    friends.tap(bob, last_button(bob, "Carry on by link"))
    bob.type_move("d4")
    bob.visit(first)
    friends.wait()
    friends.tap(bob, "Rematch")
    assert (saved(bob).steps, saved(bob).summary.seats) == (["d4"], ("human", "friend"))


def test_whoever_lost_their_seat_to_a_computer_is_offered_no_rematch(friends):
    ann, bob = friends.pair("verso")
    friends.wait(125, step=25)
    friends.tap(bob, "Let a computer take over")
    friends.tap(bob, last_button(bob, "Let a computer take over"))
    resign(friends, bob)
    assert "Rematch" in bob.text()
    assert ann.find("Review")
    assert "Rematch" not in ann.text()


def test_a_request_that_one_player_refused_waits_for_nobody_else(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    cat = friends.join("Cat")
    friends.move()
    friends.tap(ann, "Ask to take back")
    assert cat.title.startswith("(1) Your turn")
    friends.tap(bob, "Refuse")
    assert cat.title == "Verso · Flipside"


def test_a_resignation_is_still_sent_after_its_game_is_deleted(friends):
    ann, bob = friends.pair()
    id = saved(ann).summary.id
    friends.cut_off(ann)
    resign(friends, ann)
    ann.app.library.delete(id)
    friends.close(ann)
    home = friends.open("", ann.store)
    assert bob.table["data-mover"] == ""
    assert home.app.library.find(id).deleted
    assert friends.open("", ann.store).app.background_task is None


def test_a_deleted_game_opens_although_storage_is_full(friends):
    ann, _ = friends.pair()
    ann.app.library.delete(saved(ann).summary.id)
    ann.store.capacity = 0
    assert "data-awaiting" in friends.reload(ann).table


@pytest.mark.parametrize("label", ["Dismiss", "Invite"])
def test_the_echo_of_a_tap_on_a_prompt_does_nothing(friends, label):
    ann = friends.host("verso")
    friends.tap(ann, "Make your move")
    ann.touch(label)
    ann.touch("Keep" if label == "Dismiss" else "Make your move")
    assert (ann.table["data-moves"], bool(ann.having("data-invite"))) == ("0", label == "Invite")


def test_the_others_are_told_of_a_game_that_goes_on_by_link(friends):
    ann, bob = friends.pair()
    friends.tap(ann, "Menu", "Carry on by link")
    friends.tap(ann, last_button(ann, "Carry on by link"))
    assert "Ann has moved this game to links" in bob.text()
    friends.wait(5)
    assert all(wire.is_closed for wire in ann.carrier.wires)
    assert not ann.app.storage.online.ids()


def test_a_game_that_ended_before_its_host_came_back_has_one_rematch(friends):
    ann = friends.host()
    friends.close(ann)
    bob = friends.join()
    resign(friends, bob)
    home = friends.open("", ann.store)
    friends.tap(bob, "Rematch")
    home.visit(ann.history[-1])
    friends.wait()
    assert "Bob wants a rematch" in home.text()


def test_the_title_follows_a_game_into_the_bin_and_out_again(friends):
    ann, _ = friends.pair()
    ann.visit("#library")
    friends.tap(ann, "More for", "Delete")
    assert ann.title == "Library · Flipside"
    friends.tap(ann, "Undo")
    assert ann.title.startswith("(1) Your turn")


def test_the_home_screen_and_the_library_say_what_holds_a_game_up(friends):
    ann, _ = friends.pair("verso", "human,online,online")
    ann.visit("#")
    assert "Waiting for the others" in ann.text()
    assert "Your turn" not in ann.text()
    friends.join("Cat")
    friends.tap(ann, "Your turn")
    friends.cut_off(ann)
    ann.type_move("keep")
    for screen in ("#library", "#"):
        ann.visit(screen)
        assert "Not sent yet" in ann.text()
    friends.restore(ann)
    assert "Their turn" in ann.text()
