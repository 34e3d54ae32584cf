import pytest

from flipside import Refusal
from flipside.core.link import decode, encode
from flipside.ui.library.arrival import Arrival, can_challenge, code_for
from flipside.ui.players.marks import Mark
from flipside.ui.storage.save import Challenge
from tests.matches import play_on, played

BY_LINK = ("human", "friend")


def arrive(library, code):
    return Arrival(library, decode(code), "2030-01-31")


def answer(library, game, chooser=0):
    play_on(game.match, 1, chooser)
    library.save(game)
    return code_for(game)


@pytest.mark.parametrize("game_id", ["verso", "viceversi", "sunrise"])
def test_a_whole_game_by_link_is_one_entry_on_each_side(library, other_device, game_id):
    ours = library.create(played(game_id, moves=1, names=["Ada"]), BY_LINK)
    theirs = arrive(other_device, code_for(ours)).accept([1], "Bo")
    sides = [(library, ours.id), (other_device, theirs.id)]
    game = theirs
    while (seat := game.match.state.mover) is not None:
        code = answer(sides[seat][0], sides[seat][0].open(sides[seat][1]), game.match.move_count)
        arrival = arrive(sides[1 - seat][0], code)
        assert (arrival.relation, arrival.known_seats) == ("newer", [1 - seat])
        assert not arrival.moves_for_reader
        game = arrival.accept([1 - seat])
    (here,), (there,) = library.saves(), other_device.saves()
    assert (here.steps, here.summary.names) == (there.steps, ("Ada", "Bo"))
    assert (here.summary.seats, there.summary.seats) == (BY_LINK, BY_LINK[::-1])


class TestAfterOneMoveEach:
    @pytest.fixture(autouse=True)
    def exchange(self, library, other_device):
        self.ours = library.create(played("viceversi", moves=1), BY_LINK)
        self.first = code_for(self.ours)
        self.theirs = arrive(other_device, self.first).accept([1])
        self.ours = arrive(library, answer(other_device, self.theirs)).accept([0])

    def test_an_old_link_never_rolls_back(self, library):
        arrival = arrive(library, self.first)
        assert arrival.relation == "older"
        assert arrival.accept([0]).match.move_count == 2

    def test_a_rewritten_move_is_pointed_out_and_both_are_kept(self, library, other_device):
        self.theirs.match.undo()
        rewritten = answer(other_device, self.theirs, chooser=1)
        arrival = arrive(library, rewritten)
        assert (arrival.relation, arrival.shared_moves) == ("rewritten", 1)
        copy = arrival.accept([0])
        assert library.open(self.ours.id).match.steps == self.ours.match.steps != copy.match.steps
        assert arrive(library, rewritten).accept([0]).id == copy.id

    def test_a_changed_deal_counts_as_rewritten(self, library):
        match = played("viceversi", moves=1, seed=8)
        assert arrive(library, encode(match, identity=self.ours.identity)).relation == "rewritten"

    def test_a_move_made_in_the_readers_name_is_pointed_out(self, library, other_device):
        assert arrive(library, answer(other_device, self.theirs)).moves_for_reader

    def test_marks_travel_with_the_game(self, library):
        self.theirs.marks.add(Mark("hint", 1))
        assert arrive(library, code_for(self.theirs)).accept([0]).marks == {Mark("hint", 1)}

    def test_a_link_brings_back_a_deleted_game(self, library):
        library.delete(self.ours.id)
        arrive(library, self.first).accept([0])
        assert [summary.id for summary in library.in_progress(5)] == [self.ours.id]

    def test_a_move_made_while_the_reader_decides_is_kept(self, library, other_tab):
        arrival = arrive(library, code_for(self.theirs))
        answer(other_tab, other_tab.open(self.ours.id))
        assert arrival.accept([0]).match.move_count == 3


def test_nothing_is_stored_until_the_reader_accepts(library):
    arrive(library, encode(played(moves=1)))
    assert library.saves() == []


def test_a_friends_score_is_no_record_of_ours(library, other_device):
    code = code_for(library.create(played("verso", 1), ["human"]))
    assert arrive(other_device, code).accept().seats == ("friend",)
    assert other_device.best_solo("verso") is None


def test_a_link_with_unknown_seats_is_refused(library):
    with pytest.raises(Refusal, match="wizard"):
        arrive(library, encode(played(moves=1), seats=["human", "wizard"]))


def test_a_challenge_deals_the_same_cards_afresh(library, other_device):
    game = library.create(played(names=["", "Ada"]), ["expert", "human"])
    code = code_for(game, challenge=True)
    attempt = arrive(other_device, code).take_challenge()
    state = game.match.state
    assert attempt.challenge == Challenge("Ada", 1, state.scores, state.winners)
    assert (attempt.seats, attempt.marks, attempt.match.names) == (game.seats, set(), ())
    assert play_on(attempt.match).steps == game.match.steps
    assert arrive(other_device, code).take_challenge().id == attempt.id


def test_ones_own_challenge_sets_no_record(library):
    game = library.create(played("verso", 1), ["human"])
    assert arrive(library, code_for(game, challenge=True)).take_challenge().marks == {
        Mark("branch")
    }


def test_only_a_finished_card_game_with_one_person_can_be_a_challenge(library):
    games = [
        library.create(played(), ["human", "expert"]),
        library.create(played(moves=3), ["human", "expert"]),
        library.create(played("viceversi"), ["human", "expert"]),
        library.create(played(), BY_LINK),
    ]
    assert [can_challenge(game) for game in games] == [True, False, False, False]
