"""The game as a pure function of what each key has signed, and of who is looking.

From the first point on, it follows the one act that counts at each, until none does.
"""

from collections.abc import Iterator, Set
from typing import NamedTuple

from flipside.core.errors import IllegalMove
from flipside.core.starting import find_game
from flipside.online.forks import ENDING, MOTIONS, Acts, Dispute, Firmness, count_votes, firmness
from flipside.online.invitation import OPEN, Invitation
from flipside.online.positions import SHOWN, Position, Positions
from flipside.online.seating import Seating
from flipside.online.statements import Act, Signatures, Statement, Verb

RESIGN = Act(Verb.RESIGN)
DEVICES_TO_AGREE = 2
"""For a computer's move, so that nobody can choose it."""


class Motion(NamedTuple):
    """A take-back of a seat's last move, or a take-over of that seat, that has not passed."""

    kind: Verb
    seat: int
    point: str
    moves: int
    """How many would be taken back."""
    agreed: frozenset[int] = frozenset()
    declined: frozenset[int] = frozenset()
    undecided: frozenset[int] = frozenset()

    @property
    def act(self) -> Act:
        return Act(self.kind, str(self.seat))

    @property
    def agreeing(self) -> Statement:
        return Statement(self.point, self.act)

    @property
    def declining(self) -> Statement:
        return Statement(self.point, Act(Verb.DECLINE, str(self.act)))


class Ruling(NamedTuple):
    """What counts at one position."""

    position: Position
    act: Act | None = None
    dispute: Dispute | None = None
    was_voted: bool = False
    is_fork: bool = False
    """Whether several acts counted, so that what follows them has a say."""
    has_fault: bool = False
    """Whether something signed there is impossible. In a card game, that stops play."""
    false_claims: frozenset[int] = frozenset()


class Standing(NamedTuple):
    path: tuple[Ruling, ...]
    """From the first position on, through any that were taken back."""
    playing: frozenset[int]
    """The people who have neither resigned nor been taken over."""
    resigned: tuple[tuple[int, int], ...]
    """Each seat that has, or has lost on time, with the number of moves made before it did."""
    is_over: bool
    motions: tuple[Motion, ...]

    @property
    def head(self) -> Position:
        return self.path[-1].position

    @property
    def dispute(self) -> Dispute | None:
        return self.path[-1].dispute

    def acts(self, verb: Verb) -> list[Act]:
        return [each.act for each in self.path if each.act and each.act.verb == verb]


class Referee:
    """It keeps its rulings only to save work: a fresh one gives the same answer."""

    def __init__(
        self, invitation: Invitation, seating: Seating, signatures: Signatures, positions: Positions
    ) -> None:
        self.positions = positions
        self._seating, self._signatures = seating, signatures
        self._seats = {key: seat for seat, key in seating.people.items()}
        sitters = enumerate(seating.sitters)
        self._people = frozenset(s for s, key in sitters if key in self._seats or key == OPEN)
        game = find_game(invitation.game)
        self.has_chance = game.has_chance
        # In a game made for two, resigning is the way out. A stranger would need nobody's consent.
        self._seats_computers = game.players[-1] > 2 and not invitation.among_strangers
        # Whoever has time on their clock may use it.
        self._allows_take_over = self._seats_computers and not invitation.clock
        self._allows_claims = bool(invitation.clock) and seating.is_final
        self._resigners: frozenset[int] = frozenset()
        self._path: list[Ruling] = []
        self._changes_read = 0

    def judge(self) -> Standing:
        changes = self._signatures.changes
        touched = {each.point for each in changes[self._changes_read :]}
        self._changes_read = len(changes)
        gone = self._signatures.keys_that_said(Verb.RESIGN)
        gone |= self._signatures.keys_that_said(Verb.LEAVE) if self._seating.is_final else set()
        resigners = frozenset(seat for key, seat in self._seats.items() if key in gone)
        if resigners != self._resigners:
            self._resigners, self._path = resigners, []
        self._walk(touched)
        head, dispute = self._path[-1].position, self._path[-1].dispute
        resigned = self._resignations(head)
        is_over = head.is_finished or len(resigned) >= len(self._seating.sitters) - 1
        motions = () if dispute or is_over else tuple(self._open_motions(head))
        return Standing(tuple(self._path), self._playing(head), resigned, is_over, motions)

    def _walk(self, touched: Set[str]) -> None:
        """A ruling rests on what is signed at its point; at a fork, also on what follows."""
        path = self._path = self._path or [self._rule(self.positions.first)]
        for index, old in enumerate(path):
            if old.is_fork or old.position.point in touched or not old.act:
                path[index] = self._rule(old.position)
                if path[index].act != old.act:
                    del path[index + 1 :]
                    break
        while (act := path[-1].act) and (following := self.positions.after(path[-1].position, act)):
            path.append(self._rule(following))

    def _acts_at(self, point: str) -> Acts:
        seats, acts = self._seats, self._signatures.at(point).items()
        signed = {act: {seats[key] for key in keys if key in seats} for act, keys in acts}
        return {act: signers for act, signers in signed.items() if signers}

    def _playing(self, position: Position) -> frozenset[int]:
        return self._people - position.taken_over - self._resigners

    # What counts

    def _rule(self, position: Position) -> Ruling:
        ruling, acts = Ruling(position), self._acts_at(position.point)
        if position.is_finished or self._is_conceded_at(position, acts):
            return ruling
        signed = [act for act in sorted(acts) if self._counts(position, act, acts[act])]
        options = []
        for act in (*signed, SHOWN) if position.seen.needs else signed:
            try:
                options += [act] if self.positions.after(position, act) else []
            except IllegalMove:
                # To pass over a false claim would tell its author which cards the others hold.
                if self.has_chance and (act == SHOWN or act.verb == Verb.MOVE):
                    liars = ruling.false_claims | acts.get(act, set()) & {position.mover}
                    ruling = ruling._replace(has_fault=True, false_claims=liars)
        agreed = [act for act in options if self._is_agreed(position, act, acts)]
        if len(options) < 2:
            return ruling._replace(act=next(iter(agreed), None))
        return self._settle(ruling._replace(is_fork=len(agreed) > 1), acts, options, agreed)

    def _is_conceded_at(self, position: Position, acts: Acts) -> bool:
        """Nobody may resign, read the winner's secret, and then play on."""
        gone, most = self._losers(position), len(self._seating.sitters) - 1
        has_ended = any(act.verb in ENDING and acts[act] - gone for act in acts)
        return len(position.timed_out) >= most or (len(gone) >= most and has_ended)

    def _losers(self, position: Position) -> frozenset[int]:
        return (self._resigners - position.taken_over) | position.timed_out

    def _counts(self, position: Position, act: Act, signers: Set[int]) -> bool:
        mover = position.mover
        is_persons = mover in self._people and mover not in position.taken_over
        if act.verb == Verb.MOVE:
            return is_persons and mover in signers
        if act.verb == Verb.COMPUTER:
            return mover is not None and (not is_persons or mover in self._resigners)
        if act.verb == Verb.CLAIM:
            people = self._people - position.taken_over
            is_named = self._allows_claims and act.detail in map(str, people)
            return is_named and bool(signers & people - {int(act.detail)})
        if act.verb == Verb.DEAL_ALONE:
            playing = self._playing(position)
            is_alone = self._seats_computers and len(playing) < 2 and playing <= signers
            return is_alone and bool(position.seen.needs)
        return self._is_asked(position, act, signers) and self._needed(position, act) <= signers

    def _is_agreed(self, position: Position, act: Act, acts: Acts) -> bool:
        if act.verb != Verb.COMPUTER:
            return True
        return len(acts[act]) >= DEVICES_TO_AGREE or self._playing(position) <= acts[act]

    def _is_asked(self, position: Position, act: Act, signers: Set[int]) -> bool:
        seats = map(str, self._people - position.taken_over)
        if act.verb not in MOTIONS or act.detail not in seats or not self._seating.is_final:
            return False
        if act.verb == Verb.TAKE_BACK:
            return int(act.detail) in signers
        return self._allows_take_over and bool(signers - position.taken_over - {int(act.detail)})

    def _needed(self, position: Position, motion: Act) -> frozenset[int]:
        """Of two people, neither gets their way by the other's resigning."""
        people = self._people - position.taken_over
        voters = people - self._resigners if len(self._people) > 2 else people
        return voters - {int(motion.detail)} if motion.verb == Verb.TAKE_OVER else voters

    def _settle(self, ruling: Ruling, acts: Acts, options: list[Act], agreed: list[Act]) -> Ruling:
        position, playing = ruling.position, self._playing(ruling.position)
        voted, voters, dispute = count_votes(acts, options, playing)
        if len(voters) > 1:
            return ruling._replace(act=voted, was_voted=True)
        if len(agreed) == 1:
            return ruling._replace(act=agreed[0])

        def rank(act: Act) -> Firmness:
            following = self.positions.after(position, act)
            assert following
            return firmness(position.point, act, self._acts_at, self._playing(following))

        ranks = {act: rank(act) for act in agreed}
        best = max(ranks.values(), default=None)
        # With nothing agreed, devices differ on a computer's move, as releases may.
        tied = [act for act in ranks if ranks[act] == best] or options
        # Whoever has run out must not be able to stop play by moving.
        if best != Firmness.ANSWERED:
            tied = [act for act in tied if act.verb == Verb.CLAIM][:1] or tied
        if agreed and (len(tied) == 1 or best == Firmness.AGREED or not playing):
            return ruling._replace(act=tied[0])
        if voted in tied:
            return ruling._replace(act=voted, was_voted=True)
        return ruling._replace(dispute=dispute._replace(options=tuple(tied)))

    # At the end of the line

    def _resignations(self, head: Position) -> tuple[tuple[int, int], ...]:
        """A resignation never undoes a move that crossed it, and changes no finished game."""
        made = len(head.moves) - bool(head.seen.pending_move)
        places = sorted(
            (min(self._resigned_after(seat, head), made), seat) for seat in self._losers(head)
        )
        ending = len(self._seating.sitters) - 2
        resigned = [
            (seat, made if order == ending else place)
            for order, (place, seat) in enumerate(places[: ending + 1])
        ]
        return tuple((seat, at) for seat, at in resigned if at < made or not head.is_finished)

    def _resigned_after(self, seat: int, head: Position) -> int:
        key, last = self._seating.sitters[seat], head.last_move_of(seat)
        points = {each.point for each in self._signatures.said(key, Verb.RESIGN)}
        passed = (
            len(position.moves)
            for position, act, *_rest in self._path
            if position.point in points
            or seat in position.timed_out
            or (act and act.verb == Verb.COMPUTER and position.mover == seat)
        )
        return max(next(passed, 0), 0 if last is None else last + 1)

    def motion(self, head: Position, kind: Verb, seat: int) -> Motion | None:
        """As it stands at `head`, whether or not anyone has asked. None if it could not pass."""
        last = head.last_move_of(seat)
        if not (self._allows_take_over if kind == Verb.TAKE_OVER else last is not None):
            return None
        moves = len(head.moves) - (last or 0) if kind == Verb.TAKE_BACK else 0
        motion, acts = Motion(kind, seat, head.point, moves), self._acts_at(head.point)
        needed = self._needed(head, motion.act)
        agreed = needed & acts.get(motion.act, set())
        declined = (needed - agreed) & acts.get(motion.declining.act, set())
        undecided = needed - agreed - declined
        return motion._replace(agreed=agreed, declined=declined, undecided=undecided)

    def _open_motions(self, head: Position) -> Iterator[Motion]:
        for act, signers in sorted(self._acts_at(head.point).items()):
            if self._is_asked(head, act, signers):
                motion = self.motion(head, Verb(act.verb), int(act.detail))
                if motion and motion.agreed:
                    yield motion
