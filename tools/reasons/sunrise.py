"""What each Sunrise Sunset sentence must mean: by playing the move, in worlds that fit the view."""

from collections.abc import Iterator
from random import Random
from typing import Any

from flipside.coach.sunrise.facts import gains, wins_by_force
from flipside.games.sunrise import rules
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.combat import Fight, Outcome, fight, power
from flipside.games.sunrise.hidden import unseen
from flipside.games.sunrise.legal import plays_of
from tools.reasons.claims import Case, Claims

CLAIMS = Claims()
says = CLAIMS.says
WORLDS = 60
SCORE = "# against # in sight"
BY_NAME = {card.name: card.id for card in CARDS.values()}


def play_of(case: Case, step: str = "") -> Any:
    return case.view.choices()[step or case.move]


def placed(case: Case, step: str = "", world: Any = None) -> Any:
    """The true table just after a play, before any combat."""
    return rules.place((world or case.state).layout, case.seat, play_of(case, step))[-1][1].table


def worlds(case: Case) -> Iterator[Any]:
    rng, view = Random(0), case.view
    yield case.state
    yield from (view.sample(rng) for _ in range(WORLDS))


def in_sight(case: Case, table: Any, lane: int) -> Fight:
    """Without the cards that the seat could not see when it chose."""
    unknown = {each.token for _, each in case.view.table.board.cards() if each.card is None}
    board = table.board
    for slot, each in table.board.cards():
        if each.token in unknown:
            board = board.put(slot, each._replace(card=None))
    return fight(board, lane - 1, table.values[lane - 1])


def margin(case: Case, table: Any, lane: int) -> int:
    seen = in_sight(case, table, lane)
    size = abs(seen.totals[0] - seen.totals[1])
    return 0 if seen.winner is None else size if seen.winner == case.seat else -size


def results(case: Case, lane: int, step: str = "") -> list[int | None]:
    """Who wins the lane, for each of its different fillings. Empty unless it is full."""
    found = {}
    for world in worlds(case):
        table = placed(case, step, world)
        cards = tuple(each.card for _, each in table.board.cards(lane - 1))
        if len(cards) == 4:
            found[cards] = fight(table.board, lane - 1, table.values[lane - 1]).winner
    return list(found.values())


def strength(case: Case, card: str, lane: int) -> int:
    return power(CARDS[card], case.state.table.values[lane - 1])


def cards_in(names: str | None) -> set[str]:
    return {card for name, card in BY_NAME.items() if name in (names or "")}


def random_endings(case: Case, step: str) -> Iterator[Any]:
    """The round's end, in each world, if the seat goes on as the coach calls forced."""
    rng = Random(0)
    for world in list(worlds(case))[:3]:
        state = world.play(step)
        while state.mover is not None and state.table.round == world.table.round:
            moves = state.moves()
            if state.mover == case.seat:
                view = state.view(case.seat)
                moves = [
                    next(
                        s for s, p in view.choices().items() if wins_by_force(view, p) is not False
                    )
                ]
            state = state.play(rng.choice(moves))
        yield state


@says("The coach prefers # of the # cards that you might draw")
def improves(case: Case, some: int, of: int) -> bool:
    drawable = {card for world in worlds(case) for card in world.layout.deck}
    return 2 * some >= of == len(drawable)


@says("The card that you draw is one more that they cannot hold")
def learns(case: Case) -> bool:
    swapped = case.state.play(case.move)
    drawn = swapped.play(swapped.moves()[0])
    return len(unseen(drawn.view(case.seat))) == len(unseen(case.view)) - 1


@says("On average, (any swap would weaken|this swap weakens) your hand")
def weakens(case: Case, which: str) -> bool:
    """This one is the network's opinion, which no rule can check."""
    cards = set(case.view.hand) - set(GODS) if "any" in which else {play_of(case).card}
    return all(sum(gains(case.view, card)) < 0 for card in cards)


@says("It shows them no discard, so they learn less about your hand")
def hides_discard(case: Case) -> bool:
    swapped = case.state.play(case.state.moves()[-1])
    return swapped.view(1 - case.seat).table.discards[-1].card is not None


@says("It wins the game this round, whatever they hold")
def wins(case: Case) -> bool:
    return all(end.winners == (case.seat,) for end in random_endings(case, case.move))


@says("It lets a forced win slip")
def slips(case: Case) -> bool:
    return all(end.winners == (case.seat,) for end in random_endings(case, case.better))


@says("It trades your card in lane # for a fresh one")
def trades(case: Case, lane: int) -> bool:
    return bool(placed(case).owed == (case.seat, lane - 1))


@says("They must fill the gap in lane # with a blind draw")
def throws_out(case: Case, lane: int) -> bool:
    return bool(placed(case).owed == (1 - case.seat, lane - 1))


@says("It leaves lane # to the luck of a draw")
def gambles(case: Case, lane: int) -> bool:
    return trades(case, lane) or throws_out(case, lane)


@says("It seals lane #: nothing can take your lead there")
def seals(case: Case, lane: int) -> bool:
    return set(results(case, lane)) == {case.seat}


@says("It fills lane #, where you beat at least half of what they may have hidden")
def fills(case: Case, lane: int) -> bool:
    found = results(case, lane)
    return 2 * found.count(case.seat) >= len(found) > 0


@says("It shuts them out of lane #: at worst, it is a draw")
def shuts_out(case: Case, lane: int) -> bool:
    found = results(case, lane)
    return bool(found) and 1 - case.seat not in found


@says("You lead lane #, and no card that they play there can undo it")
@says("You lead lane #, and no card that they play there can undo it but (.*)")
def holds(case: Case, lane: int, names: str = "") -> bool:
    table, enemy = placed(case), 1 - case.seat
    undoing = {
        card
        for card in unseen(case.view)
        for play in plays_of(table.board, enemy, card, lane - 1)
        for after in [rules.place(rules.Layout(table), enemy, play)[-1][1].table]
        if after.owed or fight(after.board, lane - 1, after.values[lane - 1]).winner != case.seat
    }
    return margin(case, table, lane) > 0 and undoing == cards_in(names)


@says(f"It builds a lead in lane #, with {SCORE}")
def leads(case: Case, lane: int, ours: int, theirs: int) -> bool:
    totals = in_sight(case, placed(case), lane).totals
    grew = margin(case, placed(case), lane) > max(0, margin(case, case.state.table, lane))
    return grew and (totals[case.seat], totals[1 - case.seat]) == (ours, theirs)


@says(f"The lower total wins lane #, and yours is {SCORE}")
def is_lower(case: Case, lane: int, ours: int, theirs: int) -> bool:
    verdict = in_sight(case, placed(case), lane).verdict
    return leads(case, lane, ours, theirs) and verdict is Outcome.LOWER


def would_hurt(case: Case, lane: int) -> bool:
    seen = in_sight(case, placed(case), lane)
    return bool(seen.strikes) or case.state.table.control[lane - 1] == seen.winner


@says(f"It threatens damage in lane #, with {SCORE}")
def threatens(case: Case, lane: int, ours: int, theirs: int) -> bool:
    return leads(case, lane, ours, theirs) and would_hurt(case, lane)


@says("On the cards in sight, it (cancels|narrows) their lead in lane #")
def catches_up(case: Case, verb: str, lane: int) -> bool:
    before, after = (margin(case, table, lane) for table in (case.state.table, placed(case)))
    return before < after <= 0 and (after == 0) == (verb == "cancels")


@says("It uses up one of their slots in lane #")
def crowds(case: Case, lane: int) -> bool:
    before, after = (
        sum(slot.seat != case.seat for slot, _ in table.board.cards(lane - 1))
        for table in (case.state.table, placed(case))
    )
    return after == before + 1


@says("It shows you a card that they hid in lane #")
def exposes(case: Case, lane: int) -> bool:
    before, after = (
        sum(each.card is None for _, each in table.seen_by(case.seat).board.cards(lane - 1))
        for table in (case.state.table, placed(case))
    )
    return after == before - 1


@says("It switches off their card's ability in lane #")
def silences(case: Case, lane: int) -> bool:
    before, after = (
        sum(
            bool(CARDS[each.card].in_combat) and not each.silenced
            for slot, each in table.board.cards(lane - 1)
            if slot.seat != case.seat
        )
        for table in (case.state.table, placed(case))
    )
    return after == before - 1


@says("It saves (.*) until you have seen more")
def saves(case: Case, names: str) -> bool:
    play = play_of(case)
    played = strength(case, play.card, play.lane + 1)
    kept = cards_in(names)
    return kept <= set(case.view.hand) and all(
        strength(case, c, play.lane + 1) > played for c in kept
    )


@says("It gives up lane # cheaply, and saves (.*) for another")
def sacrifices(case: Case, lane: int, names: str) -> bool:
    table = placed(case)
    is_done = table.board.free_slot(case.seat, lane - 1) is None
    return is_done and margin(case, table, lane) < 0 and saves(case, names)


@says("It goes face down, so they do not see it in lane #")
def hides(case: Case, lane: int) -> bool:
    seen = placed(case).seen_by(1 - case.seat).board.cards(lane - 1)
    return any(each.card is None and each.token == len(case.state.table.plays) for _, each in seen)


@says("It gives up lane #: nothing can take their lead there")
def gives_up(case: Case, lane: int) -> bool:
    lost = {1 - case.seat}
    return set(results(case, lane)) == lost != set(results(case, lane, case.better))


@says("On the cards in sight, it throws away your lead in lane #")
def throws_away(case: Case, lane: int) -> bool:
    return margin(case, case.state.table, lane) > 0 >= margin(case, placed(case), lane)


@says("It wastes (.*) on lane #, where a weaker card would do as much")
def wastes(case: Case, name: str, lane: int) -> bool:
    card = play_of(case).card
    return cards_in(name) == {card} and any(
        results(case, lane, step) == results(case, lane) != []
        for step, play in case.view.choices().items()
        if strength(case, play.card, lane) < strength(case, card, lane)
    )


@says("It leaves a threat: their lead in lane # would deal damage")
def leaves_threat(case: Case, lane: int) -> bool:
    is_met = margin(case, placed(case, case.better), lane) >= 0
    return is_met and margin(case, placed(case), lane) < 0 and would_hurt(case, lane)


@says("It fills your side of lane #, and gives them the last word there")
def commits(case: Case, lane: int) -> bool:
    ours, theirs = (placed(case).board.free_slot(s, lane - 1) for s in (case.seat, 1 - case.seat))
    return ours is None and theirs is not None


@says("It spends (.*) when a weaker card could go first")
def spends(case: Case, name: str) -> bool:
    card, other = play_of(case).card, play_of(case, case.better)
    powers = [strength(case, each, other.lane + 1) for each in (card, other.card)]
    return cards_in(name) == {card} and powers[0] > powers[1]


@says("On the cards in sight, it leaves them the lead in lane #")
def leaves_lead(case: Case, lane: int) -> bool:
    return margin(case, placed(case), lane) < 0 <= margin(case, placed(case, case.better), lane)


@says("It shows them a card, when a face-down one could go first")
def shows(case: Case) -> bool:
    seen, unseen = (placed(case, step).plays[-1].card for step in (case.move, case.better))
    return seen is not None and unseen is None
