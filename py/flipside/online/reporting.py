"""Turns the facts of a game into its status."""

from collections.abc import Set

from flipside.online.aliases import alias_of
from flipside.online.audit import Findings
from flipside.online.facts import GameFacts
from flipside.online.invitation import OPEN, SEED_DIGITS, Invitation
from flipside.online.referee import Motion
from flipside.online.seating import STAND_IN
from flipside.online.statements import REACTIONS, Verb, tidy_name
from flipside.online.status import ComputerTask, GamePhase, GameStatus, Role, SeatStatus
from flipside.online.timesheet import claims, is_disputed
from flipside.relays.reading import is_key

NOBODY: frozenset[int] = frozenset()


def report(
    facts: GameFacts,
    findings: Findings | None,
    winners: tuple[int, ...],
    is_sent: bool,
    newer_keys: Set[str],
    claimable: frozenset[int],
) -> GameStatus:
    """`winners` are the match's, whether or not they count yet."""
    standing, head, seating, seat = facts.standing, facts.head, facts.seating, facts.seat
    host, signatures = facts.invitation.host, facts.signatures
    cheats, withheld = (findings.cheats, findings.unchecked) if findings else ({}, NOBODY)
    phase, role = _phase(facts, findings, winners), _role(facts)
    is_opened = not facts.referee.has_chance or bool(findings and findings.true_steps is not None)
    mover = head.mover if facts.is_in_play and not standing.dispute else None
    # A guest's claim must be where others can see it, before a move is staked on it.
    is_secure = seating.is_final or facts.key in facts.invitation.seats or is_sent
    awaited = facts.devices_awaited()
    if phase is GamePhase.CHECKING:
        awaited = withheld if facts.is_stopped else withheld & set(winners)
    reactions = {s: signatures.latest(key, Verb.REACT) for s, key in seating.people.items()}
    is_done = facts.seats_that_said(Verb.DONE) >= seating.people.keys() - cheats.keys()
    is_out = phase is GamePhase.CANCELLED or role in (Role.TURNED_AWAY, Role.REMOVED, Role.LEFT)
    is_nameless = facts.invitation.among_strangers
    return GameStatus(
        phase=phase,
        role=role,
        seat=seat,
        seats=tuple(_seat(facts, each) for each in range(len(seating.sitters))),
        is_host=facts.key == host,
        hands_out_seats=phase is GamePhase.LOBBY and facts.key == facts.invitation.inviter,
        host_name="" if is_nameless else tidy_name(signatures.latest(host, Verb.NAME)[1]),
        has_heard_host=bool(signatures.said(host, Verb.NAME)),
        point=head.point,
        mover=mover,
        is_my_turn=mover == seat and seat in standing.playing and is_secure,
        awaited=awaited,
        awaits_host=phase is GamePhase.LOBBY and seating.is_full and OPEN in facts.invitation.seats,
        pending_move=(head.moves[-1].seat, move) if (move := head.seen.pending_move) else None,
        computer_task=_computer_task(facts),
        motions=standing.motions if facts.is_in_play else (),
        take_back=_askable(facts, Verb.TAKE_BACK, {seat} if mover is not None else set(), phase),
        take_over=_askable(facts, Verb.TAKE_OVER, (awaited or {mover}) - {seat}, phase),
        dispute=standing.dispute if facts.is_in_play else None,
        reactions={s: each for s, each in reactions.items() if each[1] in REACTIONS},
        rematch=_rematch(facts) if phase is GamePhase.OVER else None,
        rematch_askers=facts.seats_that_said(Verb.REMATCH),
        claimable=claimable,
        timed_out=head.timed_out,
        disputed=frozenset(s for s, path in claims(facts).items() if is_disputed(facts, s, path)),
        took_back=frozenset(int(a.detail) for a in standing.acts(Verb.TAKE_BACK) if facts.deal),
        is_exposed=bool(facts.deal)
        and (bool(standing.acts(Verb.DEAL_ALONE)) or any(r.was_voted for r in standing.path)),
        winners=winners if phase is GamePhase.OVER else (),
        cheats=cheats,
        withheld=withheld,
        is_stopped=facts.is_stopped,
        is_opened=is_opened,
        is_sent=is_sent,
        is_settled=is_sent and (is_out or (phase is GamePhase.OVER and is_done)),
        has_newer_player=bool(newer_keys & {host, *seating.sitters})
        or (bool(newer_keys) and not seating.is_full),
    )


def _phase(facts: GameFacts, findings: Findings | None, winners: tuple[int, ...]) -> GamePhase:
    if not facts.seating.is_final:
        return GamePhase.CANCELLED if facts.seating.is_cancelled else GamePhase.LOBBY
    if not facts.has_ended:
        has_dealt = not facts.deal or len(facts.standing.path) > 1
        return GamePhase.PLAYING if has_dealt else GamePhase.DEALING
    if facts.deal:
        if findings is None or (facts.is_stopped and not findings.cheats):
            return GamePhase.CHECKING
        if not findings.cheats and not findings.unchecked.isdisjoint(winners):
            return GamePhase.CHECKING
    return GamePhase.OVER


def _role(facts: GameFacts) -> Role:
    key, host = facts.key, facts.invitation.host
    if facts.seat is not None and (facts.seating.is_final or not facts.has_said(Verb.LEAVE)):
        return Role.SEATED
    if facts.has_said(Verb.LEAVE):
        return Role.LEFT
    if key == host:
        return Role.HOSTING
    if not facts.has_said(Verb.NAME):
        return Role.WATCHING
    if key in facts.signatures.details(host, Verb.REMOVE):
        return Role.REMOVED
    return Role.TURNED_AWAY if facts.seating.is_final else Role.ASKING


def _name(facts: GameFacts, seat: int) -> str:
    sitter = facts.seating.sitters[seat]
    if facts.invitation.among_strangers:
        return alias_of(sitter) if is_key(sitter) and sitter != facts.key else ""
    number, name = facts.signatures.latest(sitter, Verb.NAME)
    is_invited = facts.invitation.seats[seat] != OPEN
    return tidy_name(name) if number or not is_invited else facts.invitation.names[seat]


def _seat(facts: GameFacts, seat: int) -> SeatStatus:
    sitter = facts.seating.sitters[seat]
    is_inviting = sitter == facts.invitation.inviter
    return SeatStatus(
        _name(facts, seat),
        facts.level_of(seat),
        is_open=sitter == OPEN,
        has_joined=is_inviting or bool(facts.signatures.said(sitter, Verb.JOIN)),
        has_resigned=seat in dict(facts.standing.resigned),
        is_taken_over=seat in facts.head.taken_over - facts.head.timed_out,
    )


def _computer_task(facts: GameFacts) -> ComputerTask | None:
    """Even in a dispute, which one more device's move may settle."""
    head, mover = facts.head, facts.head.mover
    level = facts.level_of(mover) if mover is not None and facts.is_in_play else None
    if mover is None or not level or facts.seat not in facts.crew:
        return None
    if facts.seat in facts.seats_that_said(Verb.COMPUTER, head.point):
        return None
    seed = int(facts.invitation.derive("computer")[:SEED_DIGITS], 16)
    return ComputerTask(head.point, head.seen.state.view(mover), level, seed)


def _askable(
    facts: GameFacts, kind: Verb, seats: Set[int | None], phase: GamePhase
) -> Motion | None:
    playing = facts.standing.playing
    (seat,) = seats if len(seats) == 1 else (None,)
    if phase is not GamePhase.PLAYING or facts.standing.dispute or facts.seat not in playing:
        return None
    if seat is None or seat not in playing or facts.seats_that_said(Verb.SECRET):
        return None
    motion = facts.referee.motion(facts.head, kind, seat)
    return motion if motion and facts.seat in motion.undecided and not motion.declined else None


def _rematch(facts: GameFacts) -> Invitation | None:
    """The next game of the same people. A seat that was taken over stays the computer's."""
    sitters = enumerate(facts.seating.sitters)
    taken_over = facts.head.taken_over - facts.head.timed_out
    seats = [STAND_IN if seat in taken_over else sitter for seat, sitter in sitters]
    if sum(map(is_key, seats)) < 2:
        return None
    names = [_name(facts, seat) if is_key(sitter) else "" for seat, sitter in enumerate(seats)]
    return facts.invitation.rematch(seats, names)
