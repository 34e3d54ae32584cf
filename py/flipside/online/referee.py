"""The game as a pure function of what each key has signed.

From the first point on, it follows the one act that counts at each, until none does.
"""

from collections import defaultdict
from collections.abc import Iterator

from flipside.core.starting import find_game
from flipside.online.invitation import OPEN, Invitation, is_key
from flipside.online.message import Act, Entry, Verb, point_after
from flipside.online.point import Point, Points
from flipside.online.seating import Said, Seating
from flipside.online.standing import Dispute, Motion, Standing

RESIGN = Act(Verb.RESIGN)
MOVES = (Verb.MOVE, Verb.COMPUTER)
MOTIONS = (Verb.TAKE_BACK, Verb.TAKE_OVER)


def allows_take_over(invitation: Invitation) -> bool:
    """In a game made for two, resigning is the way out."""
    return find_game(invitation.game).players[-1] > 2


def judge(invitation: Invitation, seating: Seating, said: Said, points: Points) -> Standing:
    """`points` only saves work: a fresh one gives the same answer."""
    # With one guest there is no doubt about which seat is theirs, so play need not wait.
    if not seating.is_final and invitation.seats.count(OPEN) > 1:
        return Standing(seating, points.first)
    return _Walk(invitation, seating, said, points).to_the_end()


class _Walk:
    def __init__(
        self, invitation: Invitation, seating: Seating, said: Said, points: Points
    ) -> None:
        self._seating = seating
        self._points = points
        self._allows_take_over = allows_take_over(invitation)
        self._people = frozenset(
            seat for seat, sitter in enumerate(seating.seats) if is_key(sitter) or sitter == OPEN
        )
        self._signers: dict[str, dict[Act, set[int]]] = defaultdict(dict)
        self._resigners: set[int] = set()
        for seat in self._people:
            for point, act in said.get(seating.seats[seat], ()):
                self._signers[point].setdefault(act, set()).add(seat)
                if act == RESIGN:
                    self._resigners.add(seat)
        self._head = points.first
        self._resigned_at: dict[int, int] = {}
        """The resignations that the walk has passed, each with the number of moves by then."""
        self._agreements: list[Entry] = []

    def to_the_end(self) -> Standing:
        dispute = None
        while self._head.state.mover is not None and self._acts:
            for seat in self._acts.get(RESIGN, ()):
                self._resigned_at.setdefault(seat, len(self._head.turns))
            options = self._options()
            outcome = self._settle(options) if len(options) > 1 else next(iter(options), None)
            if not isinstance(outcome, Act):
                dispute = outcome
                break
            self._follow(outcome, options[outcome])
        return Standing(
            self._seating,
            self._head,
            has_begun=True,
            resigned=() if dispute else self._resignations(),
            voters=self._voters,
            agreements=tuple(self._agreements),
            motions=() if dispute else tuple(self._open_motions()),
            dispute=dispute,
        )

    @property
    def _acts(self) -> dict[Act, set[int]]:
        """All that is signed at the head, and by which seats."""
        return self._signers.get(self._head.name, {})

    @property
    def _voters(self) -> frozenset[int]:
        gone = self._head.taken_over
        return self._people - (gone.union(self._resigned_at) if len(self._people) > 2 else gone)

    def _follow(self, act: Act, point: Point) -> None:
        if act.verb in MOTIONS:
            self._agreements.append(Entry(self._head.name, act))
        elif act.verb == Verb.COMPUTER and self._head.state.mover in self._resigners:
            assert self._head.state.mover is not None
            self._resigned_at.setdefault(self._head.state.mover, len(self._head.turns))
        self._head = point

    # What counts

    def _options(self) -> dict[Act, Point]:
        """The legal acts at the head that the right keys have signed, and where each leads."""
        return {
            act: point
            for act, signers in self._acts.items()
            if self._is_signed(act, signers) and (point := self._points.after(self._head, act))
        }

    def _is_signed(self, act: Act, signers: set[int]) -> bool:
        mover = self._head.state.mover
        is_persons = mover in self._people and mover not in self._head.taken_over
        if act.verb == Verb.MOVE:
            return is_persons and mover in signers
        if act.verb == Verb.COMPUTER:
            return not is_persons or mover in self._resigners
        needed = self._needed_for(act)
        return bool(needed) and needed <= signers

    def _needed_for(self, act: Act) -> frozenset[int]:
        """Whose signatures pass a motion. Nobody's, if it is no motion that could pass."""
        voters = self._voters
        if act.verb not in MOTIONS or act.detail not in map(str, voters):
            return frozenset()
        if act.verb == Verb.TAKE_BACK:
            return voters
        return voters - {int(act.detail)} if self._allows_take_over else frozenset()

    # When several acts count

    def _settle(self, options: dict[Act, Point]) -> Act | Dispute:
        played_on = {act: self._people_who_played_on(act) for act in sorted(options)}
        moves = [act for act in played_on if act.verb in MOVES]
        past = frozenset().union(*(played_on[move] for move in moves))
        # A motion beats moves that crossed it. But if all its signers played past it, then one
        # of them signed afterwards, to rewind the game.
        motions = [act for act in played_on if act not in moves and self._needed_for(act) - past]
        contenders = motions or list(played_on)
        followed = [a for a in contenders if played_on[a] or (a not in moves and not motions)]
        # Releases may differ on a computer's move. What a person has answered stands.
        return self._vote(tuple(followed)) if len(followed) > 1 else (followed or contenders)[0]

    def _people_who_played_on(self, act: Act) -> set[int]:
        """The seats whose people made a move with `act`, or anywhere after it."""
        people = set(self._acts[act]) if act.verb == Verb.MOVE else set()
        ahead = [point_after(self._head.name, act)]
        while ahead:
            point = ahead.pop()
            for later, signers in self._signers.get(point, {}).items():
                ahead.append(point_after(point, later))
                if later.verb == Verb.MOVE:
                    people |= signers
        return people

    def _vote(self, options: tuple[Act, ...]) -> Act | Dispute:
        # Someone who has resigned, wherever that was, is not waited for.
        voters = self._voters - self._resigners or self._voters
        ballot = 0
        while True:
            votes = {act: self._acts.get(choosing(ballot, act), set()) for act in options}
            for act, signers in votes.items():
                if voters <= signers:
                    self._agreements.append(Entry(self._head.name, choosing(ballot, act)))
                    return act
            if sum(map(bool, votes.values())) < 2:
                chosen = {seat: act for act, signers in votes.items() for seat in signers}
                return Dispute(options, ballot, chosen)
            ballot += 1

    # At the end of the line

    def _resignations(self) -> tuple[tuple[int, int], ...]:
        """A resignation never undoes a move that crossed it, and changes no finished game."""
        head, made = self._head, len(self._head.turns)
        places = []
        for seat in self._resigners - head.taken_over:
            last = head.last_turn_of(seat)
            earliest = 0 if last is None else last + 1
            places.append((min(max(earliest, self._resigned_at.get(seat, 0)), made), seat))
        ending = len(self._seating.seats) - 2
        resigned = [
            (seat, made if order == ending else place)
            for order, (place, seat) in enumerate(sorted(places)[: ending + 1])
        ]
        is_finished = head.state.mover is None
        return tuple((seat, place) for seat, place in resigned if place < made or not is_finished)

    def _open_motions(self) -> Iterator[Motion]:
        for act, signers in sorted(self._acts.items()):
            needed = self._needed_for(act)
            is_asked = act.verb != Verb.TAKE_BACK or act.detail in map(str, signers)
            if needed & signers and needed - signers and is_asked:
                declined = (needed - signers) & self._acts.get(declining(act), set())
                yield Motion(act, needed & signers, declined, needed - signers - declined)


def choosing(ballot: int, option: Act) -> Act:
    return Act(Verb.CHOOSE, f"{ballot} {option}")


def declining(motion: Act) -> Act:
    return Act(Verb.DECLINE, str(motion))
