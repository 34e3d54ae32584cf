"""What each Verso sentence must mean: by the events of the move, in every world that matters."""

from dataclasses import replace
from typing import Any

from flipside.games.verso import events
from flipside.games.verso.backs import possible_backs
from flipside.games.verso.cards import JOKER, sides
from flipside.games.verso.table import SQUARE_SIDE
from tools.reasons.claims import Case, Claims

CLAIMS = Claims()
says = CLAIMS.says
BACKS = "(?:the only possible back|# of the # possible backs)"
SCORES = "It scores # points?"


class Outcome:
    """What one move did, up to the solo rival's turn."""

    def __init__(self, state: Any, move: str) -> None:
        beats = state.unfold(move)
        rival = [n for n, beat in enumerate(beats) if isinstance(beat.event, events.RivalDiscarded)]
        own = beats[: min(rival, default=len(beats))]
        self.seat, self.before = state.mover, state.table
        self.table, self.end = own[-1].state.table, beats[-1].state.table
        self.events = [beat.event for beat in own]
        self.took = next(iter(self.all(events.Took)), None)
        self.run: Any = next((event.run for event in self.all(events.Banked)), None)
        self.points = self.table.scores[self.seat] - self.before.scores[self.seat]

    def all(self, kind: type) -> list[Any]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def face(self) -> Any:
        return self.took and self.took.card.face

    @property
    def is_wasted(self) -> bool:
        return bool(self.table.rows == self.before.rows)

    @property
    def squared(self) -> bool:
        return any(event.seat == self.seat for event in self.all(events.Squared))

    @property
    def new_runs(self) -> dict[str, int]:
        runs = set(self.table.runs(self.seat)) - set(self.before.runs(self.seat))
        return {run.name: run.points for run in runs}

    @property
    def runs_left(self) -> dict[str, int]:
        return {run.name: run.points for run in self.end.runs(self.seat)}

    @property
    def missing(self) -> tuple[int, int]:
        before, after = (
            sum(max(0, SQUARE_SIDE - len(row)) for row in table.rows[self.seat])
            for table in (self.before, self.table)
        )
        return before, after

    @property
    def nears_square(self) -> bool:
        return self.missing[1] < self.missing[0] and not self.before.square_spent[self.seat]

    @property
    def breaks_a_run(self) -> bool:
        return any(
            card.id == event.card.id
            for event in self.all(events.Forced)
            for run in self.before.runs(event.seat)
            for card in run.cards
        )


def made(case: Case) -> Outcome:
    return Outcome(case.state, case.move)


def better(case: Case) -> Outcome:
    return Outcome(case.state, case.better)


def kept(case: Case) -> Outcome:
    """Even where an option forbids it."""
    table = case.state.table
    options = tuple(option for option in table.options if option != "must-flip")
    return Outcome(replace(case.state, table=table._replace(options=options)), "keep")


def flips(case: Case) -> list[Outcome]:
    top, dealt = case.state.table.top, case.state.dealt
    worlds = (
        replace(case.state, dealt=(*dealt[:-1], sides(top.face, back)))
        for back in possible_backs(case.state.table, top)
    )
    return [Outcome(world, "flip") for world in worlds]


def is_share(some: int | None, of: int | None, truths: list[bool]) -> bool:
    return (sum(truths), len(truths)) == (some or 1, of or 1)


def is_exposed(outcome: Outcome) -> bool:
    return outcome.before.exposed(outcome.seat, outcome.run.colour) in outcome.run.cards


@says("You have no sequence to bank")
def passes(case: Case) -> bool:
    return not case.state.table.runs(case.seat)


@says("It is a waiting move: the (card|back) is a duplicate, so it changes none of your rows")
def waits(case: Case, side: str) -> bool:
    return all(each.is_wasted for each in (flips(case) if side == "back" else [made(case)]))


@says("The card completes your square")
def squares(case: Case) -> bool:
    return made(case).squared


@says("The card makes a sequence worth # points: (.*)")
def makes_run(case: Case, points: int, name: str) -> bool:
    return max(made(case).new_runs.values()) == points and name in made(case).new_runs


@says("A joker makes a sequence with any number of its colour")
def is_joker(case: Case) -> bool:
    return made(case).face.value == JOKER and not made(case).is_wasted


@says("The card shields a sequence: a forced flip would now turn it instead")
def shields(case: Case) -> bool:
    out = made(case)
    was, now = (t.exposed(case.seat, out.face.colour) for t in (out.before, out.table))
    return now.face == out.face and any(was in run.cards for run in out.before.runs(case.seat))


@says(f"The card fits, while a flip (?:would|may) waste it: you have {BACKS}")
def is_safer(case: Case, some: int | None, of: int | None) -> bool:
    return not made(case).is_wasted and is_share(some, of, [f.is_wasted for f in flips(case)])


@says("This side of the card is worth more points than its back")
def is_richer(case: Case) -> bool:
    return all(made(case).face.points > flip.face.points for flip in flips(case))


@says("The card brings your square nearer, with # more to find")
def nears(case: Case, left: int) -> bool:
    return made(case).nears_square and made(case).missing[1] == left > 0


@says(f"Your square is completed by {BACKS}")
def may_square(case: Case, some: int | None, of: int | None) -> bool:
    return not kept(case).squared and is_share(some, of, [f.squared for f in flips(case)])


@says(f"You get a better sequence from {BACKS}")
def may_run(case: Case, some: int | None, of: int | None) -> bool:
    to_beat, *worths = (max(o.new_runs.values(), default=0) for o in (kept(case), *flips(case)))
    return is_share(some, of, [worth > to_beat for worth in worths])


@says(f"Keeping would waste the card, while (?:your rows take )?{BACKS}(?: fits your rows)?")
def may_fit(case: Case, some: int | None, of: int | None) -> bool:
    return kept(case).is_wasted and is_share(some, of, [not f.is_wasted for f in flips(case)])


@says(f"A sequence in another colour comes from {BACKS}")
def may_start_run(case: Case, some: int | None, of: int | None) -> bool:
    return is_share(some, of, [bool(flip.new_runs) for flip in flips(case)])


@says("The back of the card is worth more points than this side")
def back_is_richer(case: Case) -> bool:
    return all(kept(case).face.points < flip.face.points for flip in flips(case))


@says(f"Your square comes nearer with {BACKS}, not with this side")
def may_near(case: Case, some: int | None, of: int | None) -> bool:
    return not kept(case).nears_square and is_share(some, of, [f.nears_square for f in flips(case)])


@says(SCORES)
def scores(case: Case, points: int) -> bool:
    return bool(made(case).run.points == points)


@says(f"{SCORES}, the most that your last turn can")
def scores_most(case: Case, points: int) -> bool:
    most = max(Outcome(case.state, move).points for move in case.state.moves())
    return not case.state.table.pile and made(case).points == points == most


@says(f"{SCORES}, and your square stands to score again")
def renews(case: Case, points: int) -> bool:
    return scores(case, points) and made(case).squared


@says(f"{SCORES}, and forces a rival to flip a card( out of a sequence)?")
def forces(case: Case, points: int, breaks: str | None) -> bool:
    out = made(case)
    return (
        scores(case, points) and bool(out.all(events.Forced)) and out.breaks_a_run == bool(breaks)
    )


@says(f"{SCORES}, and leaves you another sequence: (.*)")
def leaves(case: Case, points: int, name: str) -> bool:
    return scores(case, points) and name in made(case).runs_left


@says(f"{SCORES} before a forced flip can break up the sequence")
def is_in_time(case: Case, points: int) -> bool:
    return scores(case, points) and is_exposed(made(case))


@says(f"{SCORES}, and leaves the rival a card that flips nothing")
def is_harmless(case: Case, points: int) -> bool:
    out = made(case)
    return scores(case, points) and out.before.solo and out.end.rows == out.table.rows


@says("It leaves # points? on the table")
def scores_less(case: Case, points: int) -> bool:
    return bool(better(case).points - made(case).points == points > 0)


@says("It uses up a sequence that you could have banked next: (.*)")
def uses_up(case: Case, name: str) -> bool:
    return better(case).runs_left[name] > made(case).runs_left.get(name, 0)


@says("It misses a chance to flip a card out of a rival's sequence")
def spares(case: Case) -> bool:
    return better(case).breaks_a_run and not made(case).breaks_a_run


@says("It banks too soon: the top card would have (completed your square|made the sequence richer)")
def is_early(case: Case, what: str) -> bool:
    if "square" in what:
        return kept(case).squared
    return bool(max(kept(case).new_runs.values()) > made(case).run.points)


@says("It sets your square back, when it was nearly complete")
def sets_back(case: Case) -> bool:
    before, after = made(case).missing
    return before <= 2 and after > before


@says("It banks too soon, and spends a turn and two cards on # points")
def spends(case: Case, points: int) -> bool:
    return bool(made(case).points == points)


@says("It puts off a bank of # points(, which a forced flip could break up)?")
def puts_off(case: Case, points: int, at_risk: str | None) -> bool:
    return better(case).points == points and (not at_risk or is_exposed(better(case)))


@says("It wastes the card: you already have one like it")
def wastes(case: Case) -> bool:
    return made(case).is_wasted


@says("It settles for a card that makes no sequence")
def settles(case: Case) -> bool:
    return not made(case).new_runs


@says("It settles for the side that is worth fewer points")
def is_poorer(case: Case) -> bool:
    return bool(made(case).face.points < better(case).face.points)


@says("It gambles away a sure (?:square|sequence: (.*))")
def gambles(case: Case, name: str | None) -> bool:
    return name in kept(case).new_runs if name else kept(case).squared


@says("It risks a wasted card, when the side on show would fit")
def risks(case: Case) -> bool:
    return not kept(case).is_wasted and any(flip.is_wasted for flip in flips(case))
