"""Audits one whole game, part careful and part random, so that odd positions turn up too."""

from random import Random

import flipside
from flipside.core.contract import View
from flipside.core.starting import find_game
from tools.reasons import sunrise, verso, viceversi
from tools.reasons.claims import Audit, audit, decisions

CLAIMS = {"verso": verso.CLAIMS, "viceversi": viceversi.CLAIMS, "sunrise": sunrise.CLAIMS}
RANDOM_SHARE = 0.3


def audit_game(game: str, number: int, moves: int = 4) -> Audit:
    rng, rules = Random(number), find_game(game)
    options = [option.id for option in rules.options if rng.random() < 0.3]
    match = flipside.Match(
        game, rules.players[number % min(3, len(rules.players))], options, number
    )
    bot = flipside.opponent(game, "casual", number, effort=50)

    def choose(view: View) -> str:
        return rng.choice(view.moves()) if rng.random() < RANDOM_SHARE else bot.choose(view)

    return audit(CLAIMS[game], decisions(match, choose), rng, moves)
