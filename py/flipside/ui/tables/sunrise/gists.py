"""What each card does, in few enough words to be printed on it."""

from flipside.core.language import N_, _
from flipside.games.sunrise.cards import (
    APIS_CALM,
    APIS_FURY,
    BOOK_DROP,
    CARDS,
    ECLIPSE_GAP,
    Ability,
)

GISTS = {
    # Translators: this and the next eleven are printed on cards. Keep each under 24 letters.
    Ability.SILENCE: N_("Silences a card"),
    Ability.REPLACE: N_("Throws out a card"),
    Ability.REVEAL: N_("Exposes a card"),
    Ability.MOVE: N_("Moves a hidden card"),
    Ability.ZERO_VALUE: N_("Lane is worth 0"),
    Ability.RAISE_VALUE: N_("Lane is worth 1 more"),
    Ability.LOWER_VALUE: N_("Lane is worth {drop} less"),
    Ability.BACKFIRE: N_("Lose: take 1 damage"),
    Ability.POUNCE: N_("Win: deal 1 damage"),
    Ability.FURY: N_("{fury} unless worth {low}–{high}"),
    Ability.LOWER_WINS: N_("Weaker side wins"),
    Ability.BIG_GAP_DRAWS: N_("Gap of {gap}+ is a draw"),
}


def gist(card: str) -> str:
    printed = CARDS[card]
    if ability := printed.on_play or printed.in_combat:
        calm = {"low": APIS_CALM[0], "high": APIS_CALM[-1]}
        return _(GISTS[ability], drop=BOOK_DROP, fury=APIS_FURY, gap=ECLIPSE_GAP, **calm)
    return _("A face-down bluff") if printed.stealth else _("Sheer strength")


def power_in_words(card: str) -> str:
    times, plus = CARDS[card].times_value, CARDS[card].plus
    if not times:
        return _("power {power}", power=plus)
    if times > 1:
        return _("power: {times} × lane’s value", times=times)
    return _("power: lane’s value + {plus}", plus=plus) if plus else _("power: lane’s value")
