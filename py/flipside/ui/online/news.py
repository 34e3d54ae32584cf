"""How an online game stands, in a few words: for the home screen, the title and the table."""

from collections.abc import Sequence

from flipside.core.language import _, ngettext, pgettext
from flipside.core.words import listed
from flipside.online.referee import Motion
from flipside.online.statements import Verb
from flipside.online.status import GamePhase, GameStatus, Role
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.app import GameNews


def news_of(followed: FollowedGame, silence: str) -> GameNews:
    """`silence` says why no relay has been heard, for when the game may have gone on unseen."""
    status, names = followed.status, followed.saved.names
    news = _standing(followed, silence)
    if status.phase is GamePhase.LOBBY:
        news = news._replace(company=_company(status, names))
    return news if status.is_sent else news._replace(words=_("Not sent yet"))


def _standing(followed: FollowedGame, silence: str) -> GameNews:
    status, names = followed.status, followed.saved.names
    if status.phase is GamePhase.OVER:
        if (askers := rematch_words(followed, names)) and status.seat is not None:
            return GameNews(askers[0], _("Rematch"))
        return GameNews("" if followed.saved.match.is_over else _("Play has stopped"))
    if status.dispute:
        return GameNews(
            _("Play has stopped"), pgettext("a request", "Answer") if status.needs_me else ""
        )
    if status.claimable:
        words = _("{name} ran out of time.", name=names[min(status.claimable)])
        return GameNews(words, pgettext("a win on time", "Claim"))
    if motion := motion_to_answer(status):
        return GameNews(motion_words(motion, names), pgettext("a request", "Answer"))
    if is_readers_turn(status):
        refusal = next(iter(refusal_words(status, names)), "")
        return GameNews(refusal, _("Your turn"))
    if followed.has_resigned:
        return GameNews("")
    return GameNews(_waiting_words(status, names) if followed.has_caught_up else silence)


def _company(status: GameStatus, names: Sequence[str]) -> str:
    seats = enumerate(status.seats)
    others = [names[n] for n, seat in seats if seat.has_joined and n != status.seat and seat.name]
    return _("With {names}", names=listed(others)) if others else ""


def _waiting_words(status: GameStatus, names: Sequence[str]) -> str:
    if status.phase is GamePhase.LOBBY:
        return lobby_words(status)
    if words := device_words(status, names) or next(iter(refusal_words(status, names)), ""):
        return words
    if status.seat is None and status.mover is not None:
        return _("{name}’s turn", name=names[status.mover])
    return _("Their turn")


def is_readers_turn(status: GameStatus) -> bool:
    """A host may move early, but nobody is waiting for that."""
    return status.is_my_turn and status.has_everyone


def lobby_words(status: GameStatus) -> str:
    if status.role is Role.ASKING:
        return _("Waiting for a seat")
    if status.awaits_host and not status.is_host:
        return _("Waiting for the host to come back")
    seats = enumerate(status.seats)
    if not any(seat.has_joined and not seat.level and n != status.seat for n, seat in seats):
        return _("Nobody has joined yet")
    return _("Waiting for the others")


def device_words(status: GameStatus, names: Sequence[str]) -> str:
    """Whose page must be opened for the game to go on, if that is what it waits for."""
    awaited = sorted(status.awaited - {status.seat})
    if status.phase is GamePhase.OVER or not awaited:
        return ""
    if len(awaited) == 1:
        return _("Waiting for {name}’s device", name=names[awaited[0]])
    return _("Waiting for another player’s device")


def open_motions(status: GameStatus) -> list[Motion]:
    """One refusal ends a motion for everyone."""
    return [motion for motion in status.motions if not motion.declined]


def motion_to_answer(status: GameStatus) -> Motion | None:
    return next((each for each in open_motions(status) if status.seat in each.undecided), None)


def motion_words(motion: Motion, names: Sequence[str]) -> str:
    name = names[motion.seat]
    if motion.kind == Verb.TAKE_OVER:
        return _("{name} has gone quiet. Let a computer take over?", name=name)
    return ngettext(
        "{name} asks to take back {n} move.",
        "{name} asks to take back {n} moves.",
        motion.moves,
        name=name,
    )


def refusal_words(status: GameStatus, names: Sequence[str]) -> list[str]:
    asked = (motion for motion in status.motions if status.seat in motion.agreed)
    refusers = sorted({seat for motion in asked for seat in motion.declined})
    return [_("{name} said no.", name=names[seat]) for seat in refusers]


def rematch_words(followed: FollowedGame, names: Sequence[str]) -> list[str]:
    return [_("{name} wants a rematch.", name=names[seat]) for seat in followed.rematch_askers]


def cheat_words(status: GameStatus, names: Sequence[str]) -> list[str]:
    return [cheat.words(names[seat]) for seat, cheat in sorted(status.cheats.items())]


def dispute_words() -> str:
    return _("The claim is disputed: it may have come too early. This game sets no record.")
