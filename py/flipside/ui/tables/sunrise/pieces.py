"""Cards and signs. All are pictures only: whatever holds one gives it a name."""

from functools import cache

from flipside.core.language import _, pgettext
from flipside.games.sunrise.cards import CARDS
from flipside.markup import Child, Node, h
from flipside.ui.tables.sunrise.gists import gist, power_in_words
from flipside.ui.tables.worded import cached_by_language


@cache
def art(name: str) -> Node:
    """An emblem or a sign from the sprite."""
    return h("svg.ss-art", h("use", href=f"#ss-{name}"), aria_hidden=True)


@cached_by_language
def faces(
    card: str | None,
    power: str | None = None,
    *,
    hidden: bool = False,
    silenced: bool = False,
    turning: bool = False,
) -> Node:
    """What goes in a `.ss-card`. A card that is not known has only a back.

    `power` stands in for the printed formula. `hidden` marks one's own face-down card. Only a card
    that is `turning` has both sides, since the browser gives each of them a layer of its own.
    """
    return h(
        "span.ss-faces",
        card and _front(card, power, hidden, silenced),
        h("span.ss-back", art("back")) if turning or card is None else None,
        aria_hidden=True,
    )


def _front(card: str, power: str | None, hidden: bool, silenced: bool) -> Node:
    state = pgettext("card", "hidden") if hidden else silenced and pgettext("card", "silenced")
    return h(
        "span.ss-front",
        h("b", h("span", power or _formula(card)), None if silenced else _trait(card)),
        art(card),
        state and h("span.ss-ribbon", state),
        None if silenced else h("span.ss-gist", gist(card)),
        h("i", CARDS[card].name),
        classes=[hidden and "ss-hidden", silenced and "ss-silenced"],
    )


def _formula(card: str) -> Child:
    """The printed power, with a small pyramid for the lane's value."""
    times, plus = CARDS[card].times_value, CARDS[card].plus
    if not times:
        return plus
    return times > 1 and f"{times}×", art("value"), plus > 0 and f"+{plus}"


def _trait(card: str) -> Node | None:
    printed = CARDS[card]
    if printed.on_play:
        return art("aim")
    if printed.stealth:
        return art("hidden")
    return art("combat") if printed.in_combat else None


def picture(
    card: str | None, power: str | None = None, *, hidden: bool = False, silenced: bool = False
) -> Node:
    """A card that is only to be looked at."""
    return h("span.ss-card", faces(card, power, hidden=hidden, silenced=silenced))


@cached_by_language
def entry(card: str) -> Node:
    """A card with its text, as an item of a `.ss-entries` list."""
    printed = CARDS[card]
    traits = [
        printed.stealth and pgettext("card", "stealth"),
        printed.on_play and _("on play"),
        printed.in_combat and _("in combat"),
    ]
    title = heading(card, *(trait for trait in traits if trait))
    return h("li", picture(card), h("span", title, h("span", printed.text)))


@cached_by_language
def heading(card: str, *notes: str) -> Node:
    facts = " · ".join([power_in_words(card), *notes])
    return h("strong", CARDS[card].name, " ", h("small", facts))
