from flipside.core.words import Names
from tests.games.verso.positions import NEARLY_SQUARE, position, random_game

NAMES = Names(("You", "Ada", "Bo"), reader=0)


def told(state, step):
    names = Names(NAMES[: state.table.players], reader=0)
    return [words for beat in state.unfold(step) if (words := beat.event.words(names))]


def test_a_flip_names_both_faces_and_a_duplicate():
    assert told(position("G2.1", "", top="B1.1/G2.3"), "flip") == [
        "You flipped the blue 1 into the green 2. It was discarded as a duplicate."
    ]


def test_a_bank_tells_each_consequence_in_order_and_whose_doing_it_was():
    state = position(
        "B3.3/G4.1", "B2.3 B3.1 BJ.3", f"{NEARLY_SQUARE} B5.1/O6.3", top="G6.1", turn=1
    )
    assert told(state, "bank B23J") == [
        "Ada banked blue 2-3-joker for 7 points. The 3 and joker were discarded.",
        "Ada's blue bank made Bo flip the blue 5 into the orange 6.",
        "Bo scored 7 for a square: three cards in each colour.",
        "Ada's blue bank made you flip the blue 3 into the green 4.",
    ]


def test_the_rivals_card_is_named_as_the_cause_of_its_flip():
    state = position("B4.1/G5.3", top="O1.1/G2.3", pile=2).play("keep")
    assert told(state, "top B6.3/G1.1") == [
        "The rival discarded the blue 6, worth 3 points.",
        "The rival's blue card made you flip the blue 4 into the green 5.",
        "The pile ran out, leaving one last turn.",
    ]


def test_the_last_event_says_who_won():
    def ending(*scores):
        return told(position(*[""] * len(scores), scores=scores, last_turns=1), "pass")[-1]

    assert ending(20, 23) == "Ada won with 23 points, ahead by 3."
    assert ending(23, 23, 5) == "You shared the win with Ada, on 23 points each."
    assert ending(31) == "You finished with 31 points."


def test_every_beat_shows_each_card_dealt_exactly_once():
    for players in (1, 3):
        for state in random_game(players, seed=1)[:-1]:
            for step in state.moves()[:3]:
                beats = state.unfold(step)
                assert beats[-1].state == state.play(step)
                for _, shown in beats:
                    ids = [card.id for card in shown.table.cards()]
                    assert ids == list(range(len(shown.dealt)))


def test_a_deal_does_not_tell_the_back():
    start = random_game(2, seed=1)[0]
    assert start.unfold("top B1.1/G2.3")[0].event == start.unfold("top B1.1/O2.3")[0].event
