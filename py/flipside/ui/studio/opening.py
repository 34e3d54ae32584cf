"""The links that lead to an analysis board."""

import re

from flipside.coach.daily import day_of, puzzle_numbered
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.link import decode
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.core.words import quoted
from flipside.studies.study import Study
from flipside.ui.play.sight import Sight
from flipside.ui.play.spoilers import check_copy
from flipside.ui.players.people import names_of
from flipside.ui.screens.day import checked_day
from flipside.ui.screens.game.opening import match_in
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.editor import EditorScreen
from flipside.ui.studio.screen import StudyScreen

SOURCES = {"notes", "study", "record", "save", "puzzle"}
"""Where a board's moves may come from. Only a puzzle's cards are never anyone's secret."""


def open_link(app: App, link: Link) -> Screen:
    """For `notes`, `study` and `analyse`. Raises `Refusal`."""
    stored = None
    if "notes" in link:
        stored = app.storage.studies.find(link["notes"])
        if stored is None:
            raise Refusal(_why_missing(app))
        study = Study.loads(stored.text)
    elif "study" in link:
        study = Study.from_link(link["study"])
    elif link.get("view") == "edit" and link["analyse"].lower() == EditorScreen.game:
        return EditorScreen(app, link.get("position"))
    else:
        study = Study(_match_to_analyse(app, link))
    if link.keys() & SOURCES != {"puzzle"}:
        check_copy(app.library, study.match_at(study.end))
    usual_move = study.end.number if "analyse" in link else 0
    line = [(int(a), int(b)) for a, b in re.findall(r"(\d{1,6})-(\d{1,6})", link.get("line", ""))]
    stop = study.find(_number(link, "move", usual_move), line)
    seat = _number(link, "seat", -1)
    pinned = seat if 0 <= seat < study.setup.players else None
    board = StudyBoard(app, study, stop, pinned, is_own=stored is not None)
    return StudyScreen(board, stored, is_puzzle=link.get("view") == "puzzle")


def _why_missing(app: App) -> str:
    if app.storage.would_fail():
        return _("That study was not saved, because this browser’s storage is full or blocked.")
    return _("That study was erased, or is in another browser: use Share there to send it.")


def _match_to_analyse(app: App, link: Link) -> Match:
    if "record" in link:
        return decode(link["record"]).match
    if "save" in link:
        saved = app.library.open(link["save"])
        if not Sight.of(saved).may_review:
            raise Refusal(_("A game can be analysed once it is over."))
        match = saved.match.until(len(saved.match.history))
        match.names = names_of(
            match.game.id, saved.seats, match.names, saved.numbers, has_reader=False
        )
        return match
    game = find_game(link["analyse"].lower())
    if "puzzle" in link:
        return _puzzle_match(app, game.id, link["puzzle"])
    return match_in({**link, "game": game.id}, _number(link, "players", 2))


def _puzzle_match(app: App, game: str, name: str) -> Match:
    found = re.fullmatch(rf"{game}-(\d{{1,8}})", name.lower())
    puzzle = found and puzzle_numbered(game, int(found[1]))
    if not puzzle:
        raise Refusal(_("There is no puzzle {name}.", name=quoted(name)))
    checked_day(app, day_of(puzzle.number) or "")
    return puzzle.match()


def _number(link: Link, name: str, usual: int) -> int:
    if name in link and not re.fullmatch(r"-?\d{1,100}", link[name]):
        raise Refusal(_("{text} is not a whole number.", text=quoted(f"{name}={link[name]}")))
    return int(link.get(name, usual))
