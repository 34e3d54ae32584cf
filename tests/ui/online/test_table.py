import pytest

from flipside.games.viceversi.head_starts import HEAD_STARTS
from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import UNDO, Mark
from tools.online.policies import Forgetful


def save_of(page):
    (save,) = page.app.library.saves()
    return save


def labels(page):
    return {n.attributes.get("aria-label") or n.text() for n in page.having("type", "button")}


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_finished_game_is_the_same_ordinary_game_in_both_libraries(friends, game):
    pages = friends.pair(game)
    friends.finish()
    ours, theirs = (page.app.library.open(save_of(page).summary.id) for page in pages)
    assert ours.match.is_over
    assert ours.match.dumps() == theirs.match.dumps()
    assert not ours.marks
    friends.tap(pages[0], "Review")
    assert pages[0].stage.sight.may_review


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
    playback, pace = ann.stage.playback, ann.stage.table.pace
    first, shown = playback.shown, []
    ann.type_move("flip")
    for _ in range(600):
        shown.append(playback.shown - 1 if playback.event else None)
        friends.wait(0.02, step=0.02)
    events = [playback.seen(at) for at in range(first, len(playback.moments))]
    assert len(set(shown) - {None}) == len([event for event in events if event and pace(event)])
    assert int(ann.table["data-moves"]) >= seats.count(",")


def test_news_that_is_no_move_leaves_a_half_chosen_move_alone(friends):
    ann, bob = friends.pair("sunrise")
    ann.tap(ann.having("aria-label", "Your hand")[0].children[0])
    friends.tap(bob, "Say something", "Hello!")
    assert "Hello!" in ann.text()
    assert ann.having("aria-pressed", "true")


def test_a_flip_says_whose_device_it_waits_for_which_needs_no_tap(friends):
    ann, bob = friends.pair("verso")
    friends.close(bob)
    ann.type_move("flip")
    friends.wait(4)
    assert "Sent · Waiting for Bob’s device" in ann.text()
    assert ("data-awaiting" in ann.table, ann.table["data-mover"]) == (False, "1")
    ann = friends.home_of(ann)
    assert "Waiting for Bob’s device" in ann.text()
    assert friends.home_of(bob).title.startswith("(1) Your turn")
    assert "Their turn" in ann.text()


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


@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        ("rate-limited: slow down", "ask for pauses"),
        ("banned: <b>go</b>", "blocked this network"),
        ("pow: 28", "proof of work"),
        ("error: disk full", "refuse what"),
        ("invalid: created_at too late", "clock is wrong"),
        ("", "do not keep"),
    ],
)
def test_each_failure_is_worded_by_its_cause(friends, refusal, words):
    ann, _ = friends.pair()
    friends.relay.refusal, friends.relay.policy = refusal, Forgetful()
    friends.move()
    friends.wait(40, step=1)
    assert words in ann.text()
    assert ann.table["data-delivery"] == "unsent"
    friends.tap(ann, "Menu", "Relays")
    assert refusal in ann.having("class", "relay-states")[0].text()


def test_a_device_with_no_network_is_told_that(friends):
    ann, _ = friends.pair()
    ann.device.has_network = False
    friends.cut_off(ann)
    assert "This device is offline" in ann.text()


def test_a_second_tab_keeps_the_seat_and_follows(friends):
    ann, bob = friends.pair()
    tab = friends.open(ann.history[-1], ann.store)
    tab.type_move("d4")
    ann.type_move("e5")
    assert ann.alert
    friends.wait()
    assert {page.stage.match.steps for page in (ann, tab, bob)} == {("d4",)}
    assert save_of(ann).summary.move_count == 1


def test_nothing_offers_the_deal_until_the_end(friends):
    ann, _ = friends.pair("sunrise")
    friends.move(2)
    ann.tap("Menu")
    assert labels(ann).isdisjoint(
        {"Hint", "Review", "Share", "Embed", "Analyse", "Carry on by link"}
    )
    friends.resign(ann)
    assert "Review" in labels(ann)


def test_a_backup_tells_nothing_of_the_other_hand(friends):
    right = 0
    for _ in range(4):
        ann, bob = friends.pair("sunrise")
        elsewhere = friends.open(is_online=False)
        import_text(elsewhere.app.library, export_all(ann.app.library))
        guess = elsewhere.app.library.open(save_of(ann).summary.id).match.state
        right += guess.view(1).hand == bob.stage.match.state.view(1).hand
        assert guess.view(0).hand == ann.stage.match.state.view(0).hand
    assert right < 2


def test_a_game_that_cannot_be_opened_stays_as_this_seat_saw_it(friends):
    ann, bob = friends.pair("sunrise")
    friends.move(4)
    friends.close(bob)
    friends.resign(ann)
    id = save_of(ann).summary.id
    ann.visit("#library")
    friends.tap(ann, "More for")
    assert labels(ann).isdisjoint({"Share", "Export"})
    ann.visit(f"#review={id}")
    assert (ann.stage.sight.may_review, ann.stage.sight.allowed_seats) == (False, [0])
    friends.home_of(bob)
    ann.visit(f"#review={id}")
    assert ann.stage.sight.may_review


def test_a_whole_backup_moves_the_seat_and_an_older_one_undoes_nothing(friends):
    ann, bob = friends.pair("verso")
    friends.move()
    older = export_all(bob.app.library)
    friends.cut_off(bob)
    friends.move()
    newer = export_all(bob.app.library)
    friends.close(bob)
    phone = friends.open()
    for backup in (older, newer, older):
        import_text(phone.app.library, backup)
    phone.visit(bob.history[-1])
    friends.wait()
    assert (phone.table["data-moves"], ann.table["data-moves"]) == ("2", "2")
    friends.resign(phone)
    import_text(phone.app.library, older)
    assert not save_of(phone).summary.marks


def test_a_take_back_may_be_refused_and_past_a_shown_card_it_marks_the_game(friends):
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
    assert "Move taken back" in ann.text()
    friends.resign(bob)
    assert "sets no record" in ann.text()
    assert save_of(bob).summary.marks == {Mark(UNDO, 0)}


def test_a_request_that_one_player_refused_waits_for_nobody_else(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    cat = friends.join("Cat")
    friends.move()
    friends.tap(ann, "Ask to take back")
    assert cat.title.startswith("(1) Someone is asking")
    friends.tap(bob, "Refuse")
    assert cat.title == "Verso · Flipside"


def test_a_quiet_seat_can_go_to_a_computer_after_a_while(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    cat = friends.join("Cat")
    friends.cut_off(ann)
    assert "take over" not in bob.text()
    friends.wait(125, step=5)
    friends.tap(bob, "Let a computer take over", "Let a computer take over")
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


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_two_taps_on_rematch_make_one_game(friends, game):
    ann, bob = friends.pair(game)
    friends.resign(bob)
    ann.tap("Rematch")
    bob.tap("Rematch")
    friends.wait(2)
    assert ann.history[-1] == bob.history[-1]
    assert "data-awaiting" in bob.table
    friends.move(2)
    assert ann.table["data-moves"] == "2"
    assert len(ann.app.library.saves()) == 2


def test_no_thanks_calls_a_rematch_off_for_whoever_asked(friends):
    ann, bob = friends.pair("sunrise")
    friends.resign(bob)
    assert "No thanks" not in bob.text()
    friends.tap(ann, "Rematch")
    friends.tap(bob, "No thanks")
    assert "This game was called off." in ann.text()
    assert "ematch" not in bob.text() + friends.home_of(bob).text() and not bob.alert
    assert len(ann.app.library.saves()) == len(bob.app.library.saves()) == 1


def test_a_head_start_from_set_up_reaches_the_friend_and_stays_theirs_in_a_rematch(friends):
    ann, small = friends.open("#rivals=viceversi"), HEAD_STARTS[0].positions
    friends.tap(ann, "Set up")
    ann.fill("Black is played by", "online")
    friends.tap(ann, ann.having("name", "Head start")[1])
    friends.tap(ann, ann.having("name", "Who gets it")[1], "Start")
    bob = friends.open(ann.having("data-invite")[0].attributes["value"])
    friends.tap(bob, bob.having("data-join")[0])
    friends.wait(2)
    assert (bob.stage.match.position, "data-awaiting" in bob.table) == (small[1], True)
    friends.resign(bob)
    ann.tap("Rematch")
    bob.tap("Rematch")
    friends.wait(2)
    assert (bob.stage.match.position, "data-awaiting" in bob.table) == (small[0], True)


def test_a_friend_who_has_left_can_be_invited_to_the_rematch(friends):
    ann, bob = friends.pair()
    friends.resign(bob)
    friends.tap(ann, "Rematch")
    address = ann.having("data-invite")[0].attributes["value"]
    assert "This table is full" in friends.open(address).text()
    bob.visit(address)
    friends.tap(bob, bob.having("data-join")[0])
    assert "data-awaiting" in bob.table
    assert not ann.having("data-invite")


def test_with_no_relay_a_game_with_no_cards_goes_on_by_link(friends):
    ann, bob = friends.pair()
    friends.move(2)
    friends.relay.stop()
    friends.wait(4)
    friends.move()
    friends.tap(ann, "Carry on by link", "Carry on by link")
    ann.tap("Send your move")
    bob.visit(ann.having("aria-label", "Link")[0].attributes["value"])
    friends.wait()
    assert save_of(bob).summary.move_count == 2
    friends.tap(bob, bob.having("data-handover")[0])
    friends.wait(10)
    assert bob.table["data-moves"] == "3"
    assert save_of(bob).summary.seats == ("friend", "human")
    assert not bob.app.storage.online.ids()


@pytest.mark.parametrize("game", ["viceversi", "verso"])
def test_a_site_rebuilt_with_no_relays_says_so_and_changes_nothing(friends, game):
    ann, _ = friends.pair(game)
    friends.move(2)
    ann = friends.reload(ann, has_relays=False)
    assert "no longer has relays" in ann.text()
    assert save_of(ann).summary.seats == ("human", "online")
    assert ("Carry on by link" in labels(ann)) == (game == "viceversi")


def test_a_hidden_deal_with_no_relay_can_be_put_away_and_taken_up_again(friends):
    ann, bob = friends.pair("verso")
    friends.cut_off(ann)
    address = ann.history[-1]
    friends.tap(ann, "Put the game away", "Put the game away")
    assert "Carry on" not in ann.text()
    friends.restore(ann)
    ann.visit(address)
    friends.move()
    assert bob.table["data-moves"] == "1"


@pytest.mark.parametrize("game", ["viceversi", "verso"])
def test_with_its_key_lost_only_a_game_with_no_cards_goes_on_by_link(friends, game):
    ann, _ = friends.pair(game)
    friends.move(2)
    id = save_of(ann).summary.id
    ann.app.storage.online.close(id)
    friends.close(ann)
    ann = friends.open(f"#save={id}", ann.store)
    assert ("data-awaiting" in ann.table) == (game == "viceversi")
    assert ("goes on by link" if game == "viceversi" else "no longer has your seat") in ann.text()


def test_one_bad_signature_costs_neither_the_key_nor_the_game(friends):
    ann, bob = friends.pair()
    friends.move(2)
    friends.close(ann)
    (key,) = [key for key in ann.store.values if key.startswith("flipside:online:")]
    signature = next(iter(friends.relay.events.values()))["sig"]
    assert signature in ann.store.get(key)
    ann.store.set(key, ann.store.get(key).replace(signature, "0" * 128))
    friends.open(ann.history[-1], ann.store)
    friends.move()
    assert bob.table["data-moves"] == "3"


def test_full_storage_is_reported_and_play_goes_on(friends):
    ann, bob = friends.pair()
    ann.store.capacity = 0
    friends.move(4)
    assert "full" in ann.alert
    assert (ann.table["data-moves"], bob.table["data-moves"]) == ("4", "4")


@pytest.mark.parametrize("label", ["Dismiss", "Invite"])
def test_the_echo_of_a_tap_on_a_prompt_does_nothing(friends, label):
    ann = friends.host()
    friends.tap(ann, "Make your move")
    ann.touch(label)
    ann.touch("Menu" if label == "Dismiss" else "Make your move")
    assert (ann.app.dialog, bool(ann.having("data-invite"))) == (None, label == "Invite")
