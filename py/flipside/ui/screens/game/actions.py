"""What can be done with a game besides playing it. Not needed until the menu or the end."""

from functools import partial

from flipside.core.language import N_, _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.markup import Child
from flipside.ui.dialogs.confirm import confirm_resigning
from flipside.ui.kit.widgets import Action
from flipside.ui.library.game import GameDetails
from flipside.ui.play.frame import Frame
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.result import with_result
from flipside.ui.play.saver import LibrarySaver
from flipside.ui.play.status import points
from flipside.ui.players.credit import SCORES, counts, outcome_for, solo_record
from flipside.ui.players.marks import BRANCH, HINT, IMPORTED, SECOND_TRY, UNDO, Mark, marks_on
from flipside.ui.players.people import FRIEND, ONLINE, is_computer, lone_seat, seats_here
from flipside.ui.screens.day import day_of_deal
from flipside.ui.screens.game.goals import Goals, rival_of
from flipside.ui.screens.restart import start_again
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.storage.save import Challenge
from flipside.ui.storage.usual import USUAL

MOST_NEXT_STEPS = 3
WHY_NO_RECORD = {
    UNDO: N_("This game sets no record: an undo crossed a revealed card."),
    HINT: N_("This game sets no record: it had a hint or a look ahead."),
    BRANCH: N_("This game sets no record: its start or its cards were known."),
    SECOND_TRY: N_("This game sets no record: its start or its cards were known."),
    IMPORTED: N_("This game sets no record: it was imported."),
}


class GameActions:
    def __init__(self, app: App, saver: LibrarySaver, loop: GameLoop) -> None:
        self._app, self._saver, self._loop = app, saver, loop
        self._saved = saver.game
        self._day = day_of_deal(app, self._saved.summary())

    def menu(self) -> list[Action]:
        actions = [self._again(), self._review()]
        if self._loop.stage.sight.may_review:
            board = {"analyse": self._saved.match.game.id, "save": self._saved.id}
            actions.append(Action("gauge", _("Analyse"), partial(self._app.go, board)))
        if self._app.embed is None:
            actions.append(Action("share", _("Share"), self.share))
            embed = partial(self._app.packs.need, "studio", self._embed)
            actions.append(Action("embed", _("Embed"), embed))
        if (seat := self._resigner()) is not None:
            match = self._saved.match
            resign = partial(self._loop.change, partial(self._saver.resign, seat))
            action = Action("flag", _("Resign"), resign)
            name = self._saved.names[seat] if lone_seat(self._saved.seats) is None else ""
            left = match.players - len(match.resigned)
            ask = partial(confirm_resigning, self._app, left, action, name)
            actions.append(action._replace(run=ask))
        return actions

    def full_link(self) -> Link:
        seats = ",".join(self._saved.seats)
        return {"record": encode(self._saved.match), "view": "play", "seats": seats}

    def with_result(self, frame: Frame) -> Frame:
        steps = [self._again(), self._review()]
        if self._day:
            steps[:1] = self._day.next_steps()
        elif FRIEND in self._saved.seats and not self._was_only_watched:
            steps.insert(0, Action("share", _("Send the result"), self.share))
        elif self._app.embed is None:
            steps.append(Action("share", _("Share"), self.share))
        remarks = self._remarks()
        if rival := rival_of(self._saved):
            goals = Goals(self._app, self._saved, rival)
            remarks = [*filter(None, [goals.last_word()]), *remarks, *goals.remarks()]
            steps = (goals.next_steps() + steps)[:MOST_NEXT_STEPS]
        return with_result(frame, self._loop, remarks, steps)

    def share(self) -> None:
        from flipside.ui.dialogs.share import ShareDialog

        self._app.open_dialog(ShareDialog(self._app, self._saved))

    @property
    def _was_only_watched(self) -> bool:
        seats = self._saved.seats
        return not seats_here(seats) and not all(map(is_computer, seats))

    def _resigner(self) -> int | None:
        """The owner may resign at any time. At a shared screen, whoever's turn is on show may."""
        saved, stage = self._saved, self._loop.stage
        seat = lone_seat(saved.seats)
        if seat is None and stage.can_move:
            seat = saved.mover
        can_resign = saved.mover is not None and saved.match.players > 1
        return (
            seat if can_resign and seat is not None and not saved.match.has_resigned(seat) else None
        )

    def _remarks(self) -> list[Child]:
        saved, best = self._saved, self._loop.stage.best
        remarks: list[Child] = list(self._day.remarks()) if self._day else []
        if saved.challenge:
            remarks += self._compare(saved.challenge)
        marks = {kind for s in seats_here(saved.seats) for kind in marks_on(s, saved.marks)}
        if saved.match.game.head_start_in(saved.match.position):
            remarks.append(_("A game with a head start is not rated."))
        elif reasons := [why for kind, why in WHY_NO_RECORD.items() if kind in marks]:
            remarks.append(
                _("A loss counts, even with help.") if counts(saved.summary()) else _(reasons[0])
            )
        elif best is not None and (score := solo_record(saved.summary())) is not None:
            is_best = score > best
            remarks.append(_("A new best!") if is_best else _("Your best is {score}.", score=best))
        return remarks

    def _compare(self, challenge: Challenge) -> tuple[str, str]:
        match, seat = self._saved.match, challenge.seat
        ours = SCORES[outcome_for(seat, match.winners)], match.state.scores[seat]
        theirs = SCORES[outcome_for(seat, challenge.winners)], challenge.scores[seat]
        name, score = challenge.name, points(theirs[1])
        if name:
            scored = _("With the same deal, {name} scored {score}.", name=name, score=score)
        else:
            scored = _("With the same deal, your friend scored {score}.", score=score)
        if ours < theirs or match.has_resigned(seat):
            verdict = _("{name} did better.", name=name) if name else _("Your friend did better.")
            return scored, verdict
        return scored, _("You did better!") if ours > theirs else _("You did equally well.")

    def _again(self) -> Action:
        if self._app.embed is not None:
            return start_again(self._app)
        if self._was_only_watched:
            usual = {"game": self._saved.match.game.id, "seats": USUAL}
            return Action("again", _("New game"), partial(self._app.go, usual, replace=True))
        if self._saved.mover is not None:
            return Action("again", _("New game"), self._rematch)
        label = _("Rematch") if self._saved.match.players > 1 else _("Play again")
        return Action("again", label, self._rematch)

    def _rematch(self) -> None:
        saved, old = self._saved, self._saved.match
        # After a finished game, the next player starts.
        order = [(seat + old.is_over) % old.players for seat in range(old.players)]
        seats = [saved.seats[seat] for seat in order]
        position = old.game.head_start_after(old.position, order)
        if ONLINE in seats:
            table = {"game": old.game.id, "seats": ",".join(seats)}
            table |= {"position": position} if position else {}
            self._app.go(table | {"options": ",".join(old.options)}, replace=True)
            return
        numbers = [saved.numbers[seat] if saved.numbers else seat + 1 for seat in order]
        people = sum(not is_computer(who) for who in seats)
        needs_numbers = people > 1 and numbers != sorted(numbers)
        names = [old.names[seat] for seat in order] if old.names else ()
        match = Match(old.game.id, old.players, old.options, names=names, position=position)
        details = GameDetails(numbers=numbers if needs_numbers else ())
        rematch = self._app.library.start(match, seats, details)
        self._app.go({"save": rematch.id}, replace=True)

    def _review(self) -> Action:
        label = _("Review") if self._loop.stage.sight.may_review else _("Replay")
        go = partial(self._app.go, {"review": self._saved.id}, replace=True)
        return Action("review", label, go)

    def _embed(self) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        def mark() -> None:
            marks = (Mark(HINT, seat) for seat in seats_here(self._saved.seats))
            self._loop.change(partial(self._saver.mark, *marks))

        self._app.open_dialog(EmbedDialog(self._app, self._loop.stage.sight, on_copy=mark))
