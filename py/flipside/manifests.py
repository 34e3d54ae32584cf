"""The games that there are, and where each one's parts live.

A part is named as `module:name`, so that nothing is imported, or fetched, until it is wanted.
"""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple


class Manifest(NamedTuple):
    """A game needs the first five parts. Each of the others has a plain default, or is left out."""

    game: str
    box: str
    """The cover and facts on the home screen."""
    table: str
    lesson: str
    rules: str
    """Draws the illustrated rules. The build calls it, as it does `symbols` and `backgrounds`."""
    rivals: str = ""
    """The characters whom the computer plays, weakest first."""
    symbols: str = ""
    """Draws shapes for the page's shared sprite."""
    backgrounds: str = ""
    """Draws a picture for each of some CSS selectors."""
    player: str = ""
    """Stronger than the generic one, which knows only the rules."""
    tutor: str = ""
    """Gives reasons for hints."""
    ideas: str = ""
    """Rules of thumb, which name puzzles' themes, mistakes and chapters."""
    course: str = ""
    """The words of a chapter for each of those."""
    artist: str = ""
    """Draws diagrams that are more than the printed view."""
    prover: str = ""
    """Proves an author's puzzle."""
    redealer: str = ""
    """Has words for the other cards that might have come."""
    encoding: str = ""
    """Steps as numbers and views as arrays, for PettingZoo and OpenSpiel."""
    deal: str = ""
    """Deals online, so that nobody sees the cards. A game of chance cannot go online without."""


MANIFESTS = {
    "verso": Manifest(
        game="flipside.games.verso:GAME",
        box="flipside.ui.tables.verso.box:BOX",
        table="flipside.ui.tables.verso.table:VersoTable",
        lesson="flipside.ui.tables.verso.lesson:LESSON",
        rules="flipside.ui.tables.verso.rules:rules",
        rivals="flipside.ui.tables.verso.rivals:RIVALS",
        symbols="flipside.ui.tables.verso.sprite:symbols",
        backgrounds="flipside.ui.tables.verso.sprite:backgrounds",
        player="flipside.ai.verso:PLAYER",
        tutor="flipside.coach.verso:TUTOR",
        ideas="flipside.coach.ideas.verso:IDEAS",
        course="flipside.courses.verso:TEACHINGS",
        artist="flipside.diagrams.verso:ARTIST",
        prover="flipside.studies.proofs.verso:prove",
        redealer="flipside.studies.redeals.verso:REDEALER",
        encoding="flipside.adapters.encodings.verso:ENCODING",
        deal="flipside.online.deal.verso:DEAL",
    ),
    "viceversi": Manifest(
        game="flipside.games.viceversi:GAME",
        box="flipside.ui.tables.viceversi.box:BOX",
        table="flipside.ui.tables.viceversi.table:ViceVersiTable",
        lesson="flipside.ui.tables.viceversi.lesson:LESSON",
        rules="flipside.ui.tables.viceversi.rules:rules",
        rivals="flipside.ui.tables.viceversi.rivals:RIVALS",
        symbols="flipside.ui.tables.viceversi.sprite:symbols",
        player="flipside.ai.viceversi:PLAYER",
        tutor="flipside.coach.viceversi:TUTOR",
        ideas="flipside.coach.ideas.viceversi:IDEAS",
        course="flipside.courses.viceversi:TEACHINGS",
        artist="flipside.diagrams.viceversi:ARTIST",
        prover="flipside.studies.proofs.viceversi:prove",
        encoding="flipside.adapters.encodings.viceversi:ENCODING",
    ),
    "sunrise": Manifest(
        game="flipside.games.sunrise:GAME",
        box="flipside.ui.tables.sunrise.box:BOX",
        table="flipside.ui.tables.sunrise.table:SunriseTable",
        lesson="flipside.ui.tables.sunrise.lesson:LESSON",
        rules="flipside.ui.tables.sunrise.rules:rules",
        rivals="flipside.ui.tables.sunrise.rivals:RIVALS",
        symbols="flipside.ui.tables.sunrise.sprite:symbols",
        player="flipside.ai.sunrise:PLAYER",
        tutor="flipside.coach.sunrise:TUTOR",
        ideas="flipside.coach.ideas.sunrise:IDEAS",
        course="flipside.courses.sunrise:TEACHINGS",
        artist="flipside.diagrams.sunrise:ARTIST",
        prover="flipside.studies.proofs.sunrise:prove",
        redealer="flipside.studies.redeals.sunrise:REDEALER",
        encoding="flipside.adapters.encodings.sunrise:ENCODING",
        deal="flipside.online.deal.sunrise:DEAL",
    ),
}


@cache
def load(part: str) -> Any:
    """What a manifest's field names, or `None` if it is empty."""
    module, _, name = part.partition(":")
    return getattr(import_module(module), name) if part else None
