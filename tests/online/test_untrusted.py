from random import Random

import pytest

from flipside import Match
from flipside.online.messages import MAX_CLAIMS, MAX_PLAYER_LENGTH, MAX_RETRACTIONS
from flipside.online.statements import (
    ANYWHERE,
    Act,
    Statement,
    Verb,
    point_after,
    read_message,
    statement,
    write_message,
)
from flipside.relays.reading import Unreadable
from tools.online.devices import HOST
from tools.online.network import Network

MISCHIEF_TABLES = (
    ("sunrise", "online"),
    ("verso", "online", "casual"),
    ("verso", "online", "online"),
    ("viceversi", "online"),
)


@pytest.mark.parametrize(
    "text", ["", "flipside 1", '{"flipside":2}', "flipside 2\n", "flipside 2\nshort move d4"]
)
def test_a_message_that_is_not_in_the_format_is_unreadable(text):
    with pytest.raises(Unreadable):
        read_message(text)


def test_an_act_that_this_release_does_not_know_does_nothing(table_for):
    table = table_for()
    ann, bob = table.people
    status = bob.status
    ann.room.write("b.0", f"flipside 2\n{status.point} clock 300\n- wave")
    table.wait()
    assert bob.status == status


def test_someone_with_only_the_invitation_can_sign_nothing_that_counts(table_for):
    table = table_for("verso", (HOST, "online", "online"), guests=1)
    ann, bob = table.people
    stranger = table.device()
    stranger.sign_as(table.network.crypto.new_secret())
    keys = ann.room.key, stranger.room.key, "casual"
    acts = (Verb.SEATS, *keys), (Verb.CANCEL,), (Verb.REMOVE, bob.room.key), (Verb.RESIGN,)
    status = bob.status
    table.sign(stranger, *(statement(*act) for act in acts))
    assert bob.status == status


def test_a_flood_of_claims_is_kept_within_bounds(table_for):
    table = table_for("verso", (HOST, "online", "online"), guests=0)
    (host,) = table.people
    for _stranger in range(3 * MAX_CLAIMS):
        stranger = table.device()
        stranger.sign_as(table.network.crypto.new_secret())
        host.room.receive(stranger.room.write("a.0", "flipside 2\n- name 1 Spam").event)
        stranger.transport.close()
    assert len(host.room.posts) == 1 + MAX_CLAIMS


def test_a_seated_player_cannot_fill_anothers_storage(table_for):
    table = table_for()
    ann, bob = table.people
    bob.transport.close()
    for number in range(200):
        text = write_message([statement(Verb.REACT, number, "x" * 20_000)])
        ann.room.receive(bob.room.write(f"b.{number % 50}", text).event)
    most = 2 * MAX_PLAYER_LENGTH + MAX_RETRACTIONS * 20_000
    assert sum(map(len, ann.dump())) < 1.5 * most


def test_quoting_what_another_retracts_leaves_space_to_play_on(table_for):
    table = table_for()
    ann, bob = table.people
    bob.transport.close()
    for number in range(20):
        text = write_message([statement(Verb.REACT, number, "x" * 18_000)])
        ann.room.receive(bob.room.write(f"b.{number % 10}", text).event)
        table.wait()
    ann.play(ann.moves[0])
    assert 0.5 < sum(len(post.text) for post in ann.room.own_posts) / MAX_PLAYER_LENGTH < 0.7


def test_a_long_game_is_written_a_page_at_a_time(table_for):
    table = table_for("verso", (HOST, "online", *["casual"] * 4))
    table.play()
    pages = [post for post in table.people[0].room.own_posts if post.slot.startswith("a.")]
    decks = [post for post in table.people[0].room.own_posts if post not in pages]
    assert len(pages) > 2 and max(len(page.text) for page in pages) < 4500
    assert [deck.revision for deck in decks] == [1]


def mischief(rng, person):
    """A well-formed statement at a real point: someone's own said again, bent, or made up."""
    facts = person.facts
    position = rng.choice([facts.head, *(each.position for each in facts.standing.path[-6:])])
    said = rng.choice(facts.signatures.changes).act
    moves = position.seen.state.moves() or ("pass",)
    bent = said.detail[:-9] + rng.choice(("", "AAAAAAAAA", " 0"))
    act = rng.choice(
        [
            said,
            Act(said.verb, bent),
            Act(rng.choice(list(Verb)), rng.choice(("", "0", "1", "2", said.detail))),
            Act(rng.choice((Verb.MOVE, Verb.COMPUTER)), rng.choice(moves)),
            Act(rng.choice((Verb.TAKE_BACK, Verb.SHARE, Verb.OPEN, Verb.DONE)), rng.choice("01")),
        ]
    )
    points = position.point, point_after(position.point, act), facts.standing.path[0].position.point
    return Statement(rng.choices([*points, ANYWHERE], (8, 1, 1, 1))[0], act)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_one_player_signs_the_others_are_not_named_and_keep_their_moves(table_for, seed):
    game, *seats = MISCHIEF_TABLES[seed % len(MISCHIEF_TABLES)]
    table, rng = table_for(game, (HOST, *seats), network=Network(seed)), Random(seed)
    rogue = rng.choice(table.people)
    honest = [each for each in table.people if each is not rogue]
    for _round in range(25):
        table.play(rng.randrange(4))
        moves = [made for made in honest[0].facts.head.moves[:-1] if made.by_person]
        table.sign(rogue, mischief(rng, rogue))
        for person in honest:
            status = person.status
            assert status.cheats.keys() <= {rogue.status.seat}
            assert status.seat is not None and not status.took_back
            assert Match.loads(person.match.dumps())
            if not (status.is_exposed or status.seats[status.seat].is_taken_over):
                kept = [made.move for made in person.facts.head.moves if made.by_person]
                assert kept[: len(moves)] == [made.move for made in moves]
