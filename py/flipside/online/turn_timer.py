"""One device's reckoning of how long a turn has lasted, with no clock that it can trust.

What it has watched go by, on a timer that nobody can set, is certain. The rest comes from dates:
a closed page, a sleep, or a turn that began elsewhere. That is checked with the other devices.
"""

from collections.abc import Sequence
from math import ceil, inf

from flipside.online.facts import GameFacts
from flipside.online.statements import Statement, Verb, statement
from flipside.online.timesheet import (
    claims,
    contesting,
    figures,
    timesheet,
    turn_began,
)
from flipside.relays.room import Room
from flipside.relays.transport import Transport

DELAY_SECONDS = 15
"""A delay of this much never costs a game."""
GRACE_SECONDS = 2 * DELAY_SECONDS + 2
"""For the turn to reach its player, and their move to come back."""
PROMPT_SECONDS = 5
"""What a device does with no tap is free, if it is done within this."""
SLIP_SECONDS = 1
MAX_QUESTIONS = 5
"""From one seat in one turn. Each answer can put a claim off, so they must end."""
STAMPED = {Verb.MOVE, Verb.COMPUTER, Verb.SEATS, Verb.JOIN, Verb.CHOOSE}
STAMPED_IF_SLOW = {Verb.SHARE, Verb.OPEN, Verb.DECK, Verb.VALUE, Verb.DEAL_ALONE}
STAMPED_IF_SLOW |= {Verb.TAKE_BACK, Verb.TAKE_OVER, Verb.CLAIM}


class TurnTimer:
    """All that it says is as of the latest `look`."""

    def __init__(self, facts: GameFacts, transport: Transport, room: Room) -> None:
        assert facts.invitation.clock
        self._facts, self._transport, self._room = facts, transport, room
        self.is_live = not facts.invitation.clock.days
        self.sheet = timesheet(facts, facts.standing.path)
        self.debtors: frozenset[int] = frozenset()
        """The seats whose clocks run."""
        self._uptime, self._now = transport.uptime(), transport.now()
        self._in_touch_since, self._last_in_touch = inf, -inf
        self._judged: set[int] = set()
        self._to_say: list[Statement] = []
        self._begin("", 0, is_sure=True)

    def _begin(self, point: str, unseen: float, *, is_sure: bool) -> None:
        self._point, self._watched, self._unseen = point, 0.0, unseen
        """The turn's age in seconds: what this page has timed, and the rest by the dates."""
        self.is_sure, self._must_ask, self._question = is_sure, not is_sure, -1
        self._has_left = self._is_held = False
        """Whether what this device did to begin the turn is read back; or is waited for."""
        self.overdue: frozenset[int] = frozenset()
        self._grace_ends = inf

    # What it shows

    @property
    def age(self) -> float:
        """An absence longer than a live clock, which nobody noticed, was a change of the date."""
        seat, unseen = self._facts.seat, max(self._unseen, 0)
        left = self.sheet.left[seat] if self.is_live and seat in self.debtors else inf
        if unseen > left + GRACE_SECONDS:
            questions = figures(self._facts, self._point, Verb.WHEN)
            unseen *= any(asker != seat and age >= left for asker, _number, age in questions)
        return self._watched + unseen

    @property
    def left(self) -> tuple[float, ...]:
        age, seats = self.age, enumerate(self.sheet.left)
        return tuple(max(left - age * (seat in self.debtors), 0) for seat, left in seats)

    @property
    def _is_grace_over(self) -> bool:
        return self._in_touch_since < inf and self._uptime >= self._grace_ends

    def claimable(self, facts: GameFacts) -> frozenset[int]:
        if facts.head.point != self._point or not (self.debtors and facts.is_in_play):
            return frozenset()
        return (self.sheet.late | (self.overdue if self._is_grace_over else set())) & self._rivals

    @property
    def seconds_between_looks(self) -> float:
        return 1 if self.is_live or (self.overdue and not self._is_grace_over) else 10

    @property
    def _rivals(self) -> frozenset[int]:
        seat, playing = self._facts.seat, self._facts.standing.playing
        return playing - {seat} if seat in playing else frozenset()

    # Keeping up

    def look(self, facts: GameFacts, *, is_sent: bool, is_in_touch: bool) -> None:
        self._pass_time()
        if facts is not self._facts or not self._point:
            self._read(facts)
        if is_in_touch:
            self._in_touch_since = min(self._in_touch_since, self._uptime)
            # A page that has just connected may yet be told of old moves.
            if self._uptime - self._in_touch_since >= PROMPT_SECONDS:
                self._last_in_touch = self._now
        else:
            self._in_touch_since = inf
        if not self._has_left:
            self._wait_until_sent(is_sent)
        self._count_grace(is_sent and is_in_touch)

    def _pass_time(self) -> None:
        # A relay that refuses this device's dates is the only witness of a wrong clock.
        shift = min((post.clock_shift for post in self._room.own_posts), default=0)
        uptime, now = self._transport.uptime(), self._transport.now() + shift
        passed = uptime - self._uptime
        self._watched += passed
        if abs(slip := now - self._now - passed) > SLIP_SECONDS:
            self._unseen += slip
            self.is_sure, self._must_ask = False, True
        self._uptime, self._now = uptime, now

    def _read(self, facts: GameFacts) -> None:
        self._facts, path, debtors = facts, facts.standing.path, facts.debtors
        self._judge_claim()
        self.sheet = timesheet(facts, path)
        is_new = facts.head.point != self._point or not debtors <= self.debtors
        if is_new or not self.is_sure:
            by_dates = self._now - turn_began(facts, path, debtors, self._now)[0]
            away = self._now - self._last_in_touch
            if not is_new:
                # A move that left its device late is dated again.
                self._unseen = min(self._unseen, by_dates - self._watched)
            elif 0 <= away <= DELAY_SECONDS:
                self._begin(facts.head.point, 0, is_sure=True)
            else:
                self._begin(facts.head.point, min(by_dates, away), is_sure=False)
        self.debtors = debtors
        self._take_answer()

    def _wait_until_sent(self, is_sent: bool) -> None:
        """Another's time runs only once the turn can have reached them."""
        if is_sent or self._facts.seat in self.debtors:
            self._has_left = True
            if self._is_held:
                self._redate()
        else:
            self._watched = self._unseen = 0
        self._is_held = not self._has_left

    def _redate(self) -> None:
        """So that a later visit begins from this reckoning."""
        facts = self._facts
        began, point = turn_began(facts, facts.standing.path, self.debtors, self._now)
        is_waiting = self.debtors and self._rivals and facts.seat not in self.debtors
        if is_waiting and self._now - self.age - began > DELAY_SECONDS:
            self._to_say.append(statement(Verb.TIME, 0, int(self._now - self.age), at=point))

    def _take_answer(self) -> None:
        """Neither side's dates can make the turn older than the other's say, or than was watched.

        An answer may be a lie, so it takes at most half of what this seat believed that it had.
        """
        facts, seat = self._facts, self._facts.seat
        for giver, asker, number, watched, age in figures(facts, self._point, Verb.AGE, 4):
            if (asker, number) == (seat, self._question) and giver in self._rivals:
                if not self.is_sure:
                    own = self._watched + max(self._unseen, 0)
                    told = max(watched, min(own, age) if self._unseen >= 0 else age)
                    if asker in self.debtors:
                        told = min(told, max(own, (own + self.sheet.left[asker]) / 2))
                    self._watched, self._unseen = max(self._watched, told), 0
                    self._redate()
                self.is_sure, self._question = True, -1
                # Whoever has been answered has heard all that came before.
                self._in_touch_since -= PROMPT_SECONDS

    def _count_grace(self, is_heard: bool) -> None:
        """It begins with a question, whose reading back shows that the connection is alive."""
        age, left = self.age, self.sheet.left
        overdue = {s for s in self.debtors & self._rivals if age >= max(left[s], PROMPT_SECONDS)}
        self._must_ask |= not overdue <= self.overdue
        self.overdue = frozenset(overdue)
        is_cut_off = self._in_touch_since == inf and self._now - self._last_in_touch > DELAY_SECONDS
        if not overdue or self._must_ask or is_cut_off:
            self._grace_ends = inf
        elif is_heard:
            self._grace_ends = min(self._grace_ends, self._uptime + GRACE_SECONDS)

    def _judge_claim(self) -> None:
        """This device contests a claim against it that comes while it shows time left."""
        facts, seat = self._facts, self._facts.seat
        if seat is None or seat in self._judged or not (path := claims(facts).get(seat)):
            return
        self._judged.add(seat)
        if path[-1].position.point == self._point:
            age = self._watched + self._unseen
        else:
            age = inf if self.is_live else self._now - turn_began(facts, path, {seat}, self._now)[0]
        if 0 <= age < timesheet(facts, path).left[seat]:
            self._to_say.append(contesting(path[-1]))

    # What it signs

    def stamps(self, statements: Sequence[Statement]) -> list[Statement]:
        """What must go with these, which this device is about to sign."""
        verbs, is_slow = {each.act.verb for each in statements}, self.age >= PROMPT_SECONDS
        if not (verbs & STAMPED or (verbs & STAMPED_IF_SLOW and (is_slow or not self.is_sure))):
            return []
        is_charged = self._facts.seat in self.debtors and (is_slow or Verb.MOVE in verbs)
        stamp = statement(Verb.TIME, int(10 * self.age) * is_charged, max(int(self._now), 0))
        is_seating = verbs & {Verb.SEATS, Verb.JOIN}
        return [stamp if is_seating else stamp._replace(point=self._point)]

    @property
    def has_duties(self) -> bool:
        return bool(self._to_say) or self._is_asking

    @property
    def _is_asking(self) -> bool:
        is_worth_it = self.overdue or (self.is_live and self.debtors and self._rivals)
        return self._must_ask and bool(is_worth_it)

    def take_duties(self) -> list[Statement]:
        """Its question, its answers, and any new date or contest. Sign them at once."""
        facts, point, seat = self._facts, self._point, self._facts.seat
        said, self._to_say = self._to_say, []
        latest = {asker: n for asker, n, _age in sorted(figures(facts, point, Verb.WHEN))}
        if self._is_asking and seat is not None:
            self._must_ask = False
            if (number := latest.get(seat, 0) + 1) <= MAX_QUESTIONS:
                self._question = number
                said.append(statement(Verb.WHEN, number, ceil(self.age), at=point))
        answered = {each[:3] for each in figures(facts, point, Verb.AGE, 4)}
        for asker in self._rivals & latest.keys() if self.debtors else ():
            if (seat, asker, latest[asker]) not in answered and latest[asker] <= MAX_QUESTIONS:
                reckoning = int(self._watched), int(self.age)
                said.append(statement(Verb.AGE, asker, latest[asker], *reckoning, at=point))
        return said
