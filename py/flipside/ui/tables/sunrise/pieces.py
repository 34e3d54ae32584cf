"""Cards and signs. All are pictures only: whatever holds one gives it a name."""

from functools import cache, lru_cache

from flipside.games.sunrise.cards import CARDS
from flipside.ui.kit.markup import Node, h


@cache
def art(name: str) -> Node:
    """An emblem or a sign from the sprite."""
    return h("svg.ss-art", h("use", href=f"#ss-{name}"), aria_hidden=True)


@lru_cache(maxsize=256)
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
    return h(
        "span.ss-front",
        h("b", power or CARDS[card].formula, None if silenced else _trait(card)),
        art(card),
        h("i", CARDS[card].name),
        h("span.ss-ribbon", "hidden" if hidden else "silenced") if hidden or silenced else None,
        classes=[hidden and "ss-hidden", silenced and "ss-silenced"],
    )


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


@cache
def entry(card: str) -> Node:
    """A card with its text, as an item of a `.ss-entries` list."""
    return h("li", picture(card), h("span", heading(card), h("span", CARDS[card].text)))


@lru_cache(maxsize=64)
def heading(card: str, by_lane: str = "") -> Node:
    printed = CARDS[card]
    traits = [
        f"power {printed.formula}{by_lane}",
        *["stealth"] * printed.stealth,
        *["on play"] * bool(printed.on_play),
        *["in combat"] * bool(printed.in_combat),
    ]
    return h("strong", printed.name, " ", h("small", " · ".join(traits)))
