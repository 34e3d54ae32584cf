"""The Embed dialog of a game, a replay or a puzzle."""

from collections.abc import Callable

from flipside.coach.puzzle import Puzzle
from flipside.core.language import _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.diagrams.diagram import Diagram, diagram
from flipside.ui.dialogs.embedding.offers import EmbedOffer, OffersDialog
from flipside.ui.play.sight import Sight
from flipside.ui.players.people import LEVEL_NAMES
from flipside.ui.players.rivals import DEFAULT_LEVEL
from flipside.ui.shell.app import App


class EmbedDialog(OffersDialog):
    """For the game in `sight` after `steps` steps, or for a puzzle.

    The preview can be played, so `on_copy` is called before it shows a game that is still in play.
    """

    def __init__(
        self,
        app: App,
        sight: Sight,
        *,
        steps: int | None = None,
        on_copy: Callable[[], None] = lambda: None,
        puzzle: Puzzle | None = None,
    ) -> None:
        match, seat = sight.match, sight.seat or 0
        shown = match.until(len(match.history) if steps is None else steps)
        offers = [_new_game(match)]
        if puzzle:
            offers.insert(0, _puzzle(puzzle))
        elif match.is_over:
            # A replay shows every hand, so only a finished game is offered as one.
            link = {"view": "replay", "record": encode(match)}
            # The last position would tell who won.
            poster = _seen_by(match.until(0) if shown.is_over else shown, seat)
            effect = _("Readers step through the moves.")
            offers.insert(0, EmbedOffer(_("Whole game"), effect, link, poster))
        if not (puzzle or shown.is_over or sight.copies == "closed"):
            is_free = sight.copies == "free"
            position = position_offer(shown, seat)._replace(on_show=None if is_free else on_copy)
            offers.insert(0 if is_free and shown.move_count else len(offers), position)
        level = next((who for who in sight.seats if who in LEVEL_NAMES), DEFAULT_LEVEL)
        super().__init__(app, match.game.id, offers, level)


def position_offer(match: Match, watched: int) -> EmbedOffer:
    """The reader has the move or, where hands are secret, the hand that is being watched."""
    seat = watched if match.game.has_secret_hands else match.state.mover or 0
    # The reader takes a seat, so the names of those who played so far stay behind.
    nameless = match.until(len(match.history))
    nameless.names = ()
    return EmbedOffer(
        _("This position"),
        _("Readers play on from here, as the player to move.")
        if seat == match.state.mover
        else _("Readers play on from here, with the hand that is on show."),
        {"view": "play", "record": encode(nameless)},
        _seen_by(nameless, seat),
        readers_seat=seat,
        players=match.players,
    )


def _new_game(match: Match) -> EmbedOffer:
    fresh = Match(match.game.id, match.players, match.options, position=match.position)
    link = {"options": ",".join(match.options), "position": match.position}
    return EmbedOffer(
        _("New game"),
        _("Each reader gets a game of their own."),
        {name: value for name, value in link.items() if value},
        _seen_by(fresh, fresh.state.mover or 0),
        is_poster=bool(match.position),
        readers_seat=fresh.state.mover if match.position else 0,
        players=match.players,
    )


def _puzzle(puzzle: Puzzle) -> EmbedOffer:
    """Its own position, whatever answer may be on the table now."""
    link, state = {"puzzle": f"{puzzle.game}-{puzzle.number}"}, puzzle.state()
    picture = diagram(state.view(state.mover or 0))
    return EmbedOffer(_("This puzzle"), _("Readers solve the puzzle."), link, picture)


def _seen_by(match: Match, seat: int) -> Diagram:
    return diagram(match.state.view(seat), names=match.names)
