"""A saved game being played: whose turn it is, who may look, and saving after every move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from flipside.core.contract import CHANCE
from flipside.core.errors import IllegalMove
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.kit.widgets import icon_button
from flipside.ui.play import hot_seat
from flipside.ui.play.computer import Computer
from flipside.ui.play.seats import humans, is_computer, names_of
from flipside.ui.play.table_screen import TableScreen
from flipside.ui.saves.save import FRIEND, HUMAN

if TYPE_CHECKING:
    from flipside.ui.dialogs.menu import MenuItem
    from flipside.ui.play.game_actions import GameActions
    from flipside.ui.saves.game import SavedGame
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link
    from flipside.ui.tables.contract import Scene

HINT_SECONDS = 1.0
HANDOVER_SECONDS = 0.7
MOVES_BEFORE_ASKING_TO_KEEP = 6
UNDONE_WITH_MARK = "Move taken back. Cards had been seen, so this game sets no record."
UNDONE_BY_LINK = "Move taken back. If you had sent it, your friend’s answer will not fit another."
THINKING_OF_HINT = "Thinking of a hint… A game with hints sets no record."
BOTH_KEPT = "This game also went on in another tab. Both versions are kept in your library."


class GameScreen(TableScreen):
    def __init__(self, app: App, saved: SavedGame) -> None:
        self.saved = saved
        match = saved.match
        self.people = humans(saved.seats)
        self._passes_device = match.game.has_secret_hands and len(self.people) > 1
        self._computer = Computer(app, self._make_computers_move)
        self._is_hurrying = False
        self._note = ""
        self.shows_result = False
        self.best_before = app.library.best_solo(match.game.id) if match.players == 1 else None
        names = names_of(saved.seats, match.names, match.game.seat_names)
        super().__init__(app, match, names, None)

    @property
    def actions(self) -> GameActions:
        from flipside.ui.play.game_actions import GameActions

        return GameActions(self)

    @property
    def _mover(self) -> str | None:
        """Who is to move: a person here, a friend, a level of the computer, or nobody."""
        mover = self.match.state.mover
        return None if mover is None else self.saved.seats[mover]

    def opened(self) -> None:
        self._restage()
        seat = self.playback.seat
        if FRIEND in self.saved.seats and self._mover in (HUMAN, None) and seat is not None:
            self.shows_result = False
            self._catch_up(seat)
        if any(map(is_computer, self.saved.seats)):
            self.app.thinker.warm(self.match.game.id)

    def storage_changed(self) -> None:
        self._follow_other_tabs()

    # Moves

    def takes_move(self) -> bool:
        return self._mover == HUMAN

    def make_move(self, move: str) -> None:
        if self._follow_other_tabs():
            raise IllegalMove("This game went on in another tab. Here is how it stands now.")
        self._is_hurrying = False
        self._play(move)
        if self.match.move_count >= MOVES_BEFORE_ASKING_TO_KEEP:
            self.app.keep_storage()

    def _make_computers_move(self) -> None:
        move = self._computer.answer
        if move and self.playback.is_at_rest and not self._follow_other_tabs():
            self._play(move)

    def _play(self, move: str) -> None:
        self.match.play(move)
        if not self._save():
            return
        if self.saved.daily and self._mover is None:
            self.actions.record_daily()
        self._take_in_position()
        watched = hot_seat.before_new_deal(self.match) if self._passes_device else None
        self.playback.run(watched, hurry=self._is_hurrying)

    def _take_in_position(self) -> None:
        self.position_changed(self.saved.match)
        self._note = ""
        self.shows_result = False
        self._computer.forget()
        state, level = self.match.state, self._mover
        if state.mover is not None and level and is_computer(level):
            self._computer.think(state.view(state.mover), level, self.saved.opponent_seed)

    def at_rest(self) -> None:
        playback, mover = self.playback, self.match.state.mover
        if mover is None:
            self.shows_result = True
            self.app.sound(Cue.WIN if self.is_a_win else Cue.END)
        elif self._passes_device and (playback.seat != mover or not playback.is_at_end):
            self._raise_screen()
            playback.jump()
        elif self._mover == HUMAN:
            playback.seat = mover
        else:
            self._make_computers_move()

    def hurry(self) -> None:
        self._is_hurrying = bool(self.people)
        super().hurry()

    @property
    def is_a_win(self) -> bool:
        return any(seat in self.people for seat in self.match.state.winners)

    def _restage(self) -> None:
        """Show the game as it stands, with nothing moving, and no hand until it is asked for."""
        self._take_in_position()
        self.playback.jump()
        mover = self.match.state.mover
        self.shows_result = mover is None
        if self._passes_device and mover is not None:
            self._raise_screen()
        elif mover in self.people:
            self.playback.seat = mover
        elif self.playback.seat is None:
            self.playback.seat = (*self.people, 0)[0]

    def _raise_screen(self) -> None:
        if self.playback.seat is not None:
            # The tap that brought the screen up must not also lift it.
            self.guard_against_double_tap(HANDOVER_SECONDS)
        self.hide_hand()

    def _catch_up(self, seat: int) -> None:
        """Show a seat what happened since it last moved."""
        self.playback.seat = seat
        self.playback.jump(hot_seat.last_watched(self.match, seat))
        self.playback.run()

    # Saving

    def _save(self) -> bool:
        """False if another tab was ahead, so that its game is now on show instead."""
        known_as = self.saved.id
        self.app.library.save(self.saved)
        return not self._adopt(known_as)

    def _follow_other_tabs(self) -> bool:
        known_as = self.saved.id
        self.app.library.refresh(self.saved)
        return self._adopt(known_as)

    def _adopt(self, known_as: str) -> bool:
        has_moved = (
            self.saved.match is not self.match and self.saved.match.steps != self.match.steps
        )
        if has_moved:
            self._restage()
        else:
            self.saved.match = self.match
        if self.saved.id != known_as:
            self.app.rename({"save": self.saved.id})
            self.app.alert(BOTH_KEPT)
        return has_moved

    # Undo and hints

    def _undo_point(self) -> int | None:
        """The step of the last move made here, unless a friend has answered it."""
        for step in reversed(range(len(self.match.history))):
            mover = self.match.history[step].mover
            seat = None if mover == CHANCE else self.saved.seats[mover]
            if seat in (HUMAN, FRIEND):
                return step if seat == HUMAN else None
        return None

    def undo(self) -> None:
        from flipside.core.reveal import shows_hidden_card

        if self._follow_other_tabs() or (step := self._undo_point()) is None:
            return
        match, looking = self.match, self.playback.seat
        seat = match.history[step].mover
        if any(shows_hidden_card(match, played, seat) for played in match.history[step:][::-1]):
            self.saved.marks.add("undo")
        while len(match.history) > step:
            match.undo()
        if self._save():
            self._restage()
            if looking == seat:
                self.playback.seat = seat
            if FRIEND in self.saved.seats:
                self._note = UNDONE_BY_LINK
            elif "undo" in self.saved.marks:
                self._note = UNDONE_WITH_MARK
            self.say(self._note or "Move taken back.")

    def hint(self) -> None:
        state = self.match.state
        if state.mover is None or self._note == THINKING_OF_HINT:
            return

        def show(answer: list[str]) -> None:
            if self.match.state is state and self._note == THINKING_OF_HINT:
                self.table.cancel()
                self.suggestion, self._note = answer
                self.say(self._note)

        self.saved.marks.add("hint")
        if self._save():
            self._note = THINKING_OF_HINT
            view = state.view(state.mover)
            self.app.thinker.ask(view.game, "hint", show, view=view, seconds=HINT_SECONDS)

    # Drawing

    def scene(self) -> Scene[Any] | None:
        scene = super().scene()
        return scene and scene._replace(best=self.best_before)

    def status(self, scene: Scene[Any] | None) -> str:
        mover = self.match.state.mover
        if mover is not None and self.playback.is_at_rest and self._mover != HUMAN:
            name = self.names[mover]
            return f"Waiting for {name}" if self._mover == FRIEND else f"{name} is thinking…"
        return super().status(scene)

    def note(self) -> str:
        return self._note

    def tools(self) -> Child:
        if self._mover is None:
            first = icon_button("review", "Result", lambda: setattr(self, "shows_result", True))
        else:
            first = icon_button("hint", "Hint", self.hint if self.can_move else None)
        return first, icon_button("undo", "Undo", None if self._undo_point() is None else self.undo)

    def menu_items(self) -> Sequence[MenuItem]:
        return self.actions.menu_items()

    def full_link(self) -> Link:
        return self.actions.full_link()

    def panel(self) -> Node | None:
        is_waiting = self._mover == FRIEND and self.playback.has_caught_up
        return h("div.actions", self.actions.send_button()) if is_waiting else None

    def cover(self) -> Node | None:
        mover = self.match.state.mover
        if mover is None:
            return self.actions.draw_result() if self.shows_result else None
        if self.playback.seat is not None:
            return None

        def lift() -> None:
            self.guard_against_double_tap()
            self._catch_up(mover)

        return hot_seat.draw_handover(self.names[mover], None if self.is_guarded else lift)
