"""The end of a game against one rival: what the rival says, the rating, and what to try next."""

from functools import partial

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.portraits import portrait, rating_link
from flipside.ui.kit.widgets import Action
from flipside.ui.library.game import SavedGame
from flipside.ui.players.credit import counts, is_rated, outcome
from flipside.ui.players.people import HUMAN, lone_rival, lone_seat
from flipside.ui.players.rivals import (
    character_of,
    is_matched,
    ladder,
    next_rival,
    place_on_ladder,
    rival_name,
)
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of

LOSSES_BEFORE_HELP = 3


def rival_of(saved: SavedGame) -> str | None:
    return None if lone_seat(saved.seats) is None else lone_rival(saved.seats)


class Goals:
    def __init__(self, app: App, saved: SavedGame, rival: str) -> None:
        self._app, self._saved, self._rival = app, saved, rival
        self._game, self._save = saved.match.game.id, saved.snapshot()
        self._outcome = outcome(self._save.summary)
        self._tally = app.storage.results.tally(self._game)

    def last_word(self) -> Node | None:
        character = character_of(self._game, self._rival)
        if character is None:
            return None
        lines = {"won": character.on_losing, "lost": character.on_winning}
        line = _(lines[self._outcome]) if self._outcome in lines else _("Neither of us gave way.")
        return h("span.rival-line", portrait(self._game, self._rival), h("q", line))

    def remarks(self) -> list[Child]:
        if self._app.embed is not None or not counts(self._save.summary):
            return []
        if not is_rated(self._save.summary):
            return [_("This game is not rated: a move was taken back.")]
        links = list(filter(None, (self._draw_ladder(), self._draw_rating())))
        return [h("span.result-links", links)] if links else []

    def next_steps(self) -> list[Action]:
        """What is more to the point than a rematch, if anything."""
        if self._app.embed is not None:
            return []
        if self._is_stuck:
            chapter = partial(self._app.go, {"course": self._game, "chapter": "first"})
            return [*self._head_start(), Action("learn", _("First chapter"), chapter)]
        coming = next_rival(self._game, self._tally.beaten)
        # A matched rival's rematch is already a stronger one.
        if coming is None or not self._has_climbed or is_matched(self._rival):
            return []
        label = _("Next: {name}", name=rival_name(self._game, coming))
        link = {"game": self._game, "seats": f"{HUMAN},{coming}"}
        return [Action("next", label, partial(self._app.go, link, replace=True))]

    @property
    def _has_climbed(self) -> bool:
        return self._outcome == "won" and counts(self._save.summary)

    @property
    def _is_stuck(self) -> bool:
        is_gentlest = place_on_ladder(self._game, self._rival) == 0
        keeps_losing = self._tally.losses_to_gentlest >= LOSSES_BEFORE_HELP
        return self._outcome == "lost" and is_gentlest and keeps_losing

    def _head_start(self) -> list[Action]:
        """The smallest, or the next after the one that was not enough."""
        match = self._saved.match
        starts, given = match.game.head_starts, match.game.head_start_in(match.position)
        larger = starts[starts.index(given[0]) + 1 :] if given else starts
        label = _("More head start") if given else _("Head start")
        link = {"game": self._game, "seats": f"{HUMAN},{self._rival}"}
        links = (link | {"position": start.positions[0]} for start in larger[:1])
        return [Action("plus", label, partial(self._app.go, to, replace=True)) for to in links]

    def _draw_ladder(self) -> Node | None:
        if not self._has_climbed:
            return None
        count, rungs = len(self._tally.beaten), len(ladder(self._game))
        words = _("Rivals beaten: {count} of {all}", count=count, all=rungs)
        return h("a.rating-link", words, href=fragment_of({"rivals": self._game}))

    def _draw_rating(self) -> Node | None:
        change = self._app.storage.results.rating_change(self._game, self._save.family)
        if not change or not (link := rating_link(change[1])):
            return None
        before, after = change
        step = f"{after.rating - before.rating:+}".replace("-", "−").replace("+0", "±0")
        return h("span.rating-remark", link, not before.is_provisional and [" ", h("b", step)])
