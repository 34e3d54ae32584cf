"""What belongs to the players: names, damage, hands, and the piles between them."""

from collections.abc import Callable

from flipside.core.language import _, ngettext, pgettext
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.table import DAMAGE_TO_WIN
from flipside.markup import Child, Node, h
from flipside.ui.tables.contract import Live
from flipside.ui.tables.looking import details_button
from flipside.ui.tables.sunrise import sheets, words
from flipside.ui.tables.sunrise.draft import Command
from flipside.ui.tables.sunrise.draft_scene import Buttons, DraftScene
from flipside.ui.tables.sunrise.pieces import art, faces, picture
from flipside.ui.tables.worded import cached_by_language, draw_name

Inform = Callable[[str, "Child | Live"], None]


def draw_far_edge(drafted: DraftScene, inform: Inform) -> Node:
    enemy = 1 - drafted.view.seat
    return h(
        "div.ss-far",
        _plate(drafted, enemy),
        _enemy_hand(
            drafted.view.enemy_hand_size,
            words.hand_size(drafted, enemy) if drafted.scene.is_onlooker else "",
        ),
        _recap_button(drafted, inform),
        _piles(drafted, inform),
    )


def draw_near_edge(drafted: DraftScene) -> Node:
    time = words.round_name(drafted)
    return h("div.ss-near", _plate(drafted, drafted.view.seat), h("span.ss-round", time))


def _plate(drafted: DraftScene, seat: int) -> Node:
    dealt, is_to_move = drafted.table.scores[seat], drafted.seat_to_move == seat
    source = None if drafted.fighting is None else f"ss-lane-{drafted.fighting}"
    has_legend = seat == drafted.view.seat and not drafted.scene.is_familiar
    hits = [
        h("span.ss-dealt", art("hit"), piece=f"ss-hit-{seat}-{hit}", data_from=source)
        if hit < dealt
        else h("span", art("hit"))
        for hit in range(DAMAGE_TO_WIN)
    ]
    return h(
        f"div.ss-plate.ss-{GODS[seat]}",
        h("span.ss-token", art(GODS[seat])),
        draw_name(drafted.scene.names[seat]),
        h("span.unseen", pgettext("player", "to move")) if is_to_move else None,
        h(
            "span.ss-hits",
            hits,
            has_legend and h("i.spare", _("damage dealt")),
            role="img",
            aria_label=_("{dealt} of {goal} damage dealt", dealt=dealt, goal=DAMAGE_TO_WIN),
        ),
        classes=[is_to_move and "ss-to-move"],
    )


@cached_by_language
def _enemy_hand(size: int, label: str) -> Node:
    return h(
        "span.ss-fan",
        [
            h("span.ss-card", faces(None), key=index, piece=f"ss-held-{index}", data_from="ss-deck")
            for index in range(size)
        ],
        h("b", size) if size else None,
        role="img",
        aria_label=label
        or ngettext("{n} card in the enemy’s hand", "{n} cards in the enemy’s hand", size),
        data_anchor="ss-enemy-hand",
    )


def _recap_button(drafted: DraftScene, inform: Inform) -> Node | None:
    recap = sheets.latest_combat(drafted)
    if recap is None:
        return None
    title = _("Combat of round {round}", round=recap.round)
    return details_button(
        ".ss-tool",
        lambda: inform(title, sheets.combat(drafted, recap)),
        art("combat"),
        h("i", _("Combat")),
        aria_label=title,
    )


def _piles(drafted: DraftScene, inform: Inform) -> Node:
    discards = [
        h(
            "span.ss-card",
            faces(discard.card),
            piece=drafted.piece(discard.seat, discard.card, discard.token),
            data_from=drafted.hand_of(discard.seat),
        )
        for discard in drafted.table.discards
    ]
    size, out = drafted.view.deck_size, len(discards)
    return details_button(
        ".ss-piles",
        lambda: inform(_("Discards"), sheets.live(sheets.discards)),
        h(
            "span.ss-pile",
            h("span.ss-stack", picture(None), data_anchor="ss-deck"),
            h("i", _("Deck {count}", count=size)),
        ),
        h("span.ss-pile", h("span.ss-stack", discards), h("i", _("Out {count}", count=out))),
        aria_label=_("Deck {deck}, out {out}: see the discards", deck=size, out=out),
    )


def draw_hand(drafted: DraftScene, button: Buttons) -> Node:
    if drafted.scene.is_onlooker:
        backs = (
            h("span.ss-card", faces(None), key=n, piece=f"ss-near-{n}", data_from="ss-deck")
            for n in range(drafted.backs_held)
        )
        label = words.hand_size(drafted, drafted.view.seat)
        return h("div.ss-hand", backs, role="img", aria_label=label, data_anchor="ss-near-hand")
    return h(
        "div.ss-hand",
        [_held(drafted, button, card) for card in drafted.view.hand],
        classes=[drafted.view.drawn is not None and "ss-barred"],
        role="group",
        aria_label=_("Your hand"),
    )


def _held(drafted: DraftScene, button: Buttons, card: str) -> Node:
    picks = drafted.draft.picks
    if card == picks.card and picks.slot:
        return button(
            card,
            ".ss-gap",
            aria_label=_("Take back: {card}", card=CARDS[card].name),
            data_spot=card,
        )
    return button(
        card,
        ".ss-card",
        faces(card),
        key=card,
        classes=[card == picks.card and "ss-lifted", card == drafted.reading and "ss-read"],
        piece=drafted.piece(drafted.view.seat, card, None),
        data_from="ss-deck",
        data_spot=card,
        aria_label=words.card_label(card),
        aria_pressed=card == picks.card,
    )


def draw_exchange(drafted: DraftScene, button: Buttons) -> Node | None:
    """The choice before a round, laid over the player's side of the lanes while it is empty."""
    if not drafted.is_exchanging or not (drafted.scene.can_move or drafted.scene.suggestion):
        return None
    can_swap = drafted.draft.step is not None
    swap = _("Swap this card") if can_swap else _("Swap a card")
    return h(
        "div.ss-exchange",
        button(
            Command.KEEP, ".ss-button", _("Keep my hand"), classes=[not can_swap and "ss-primary"]
        ),
        button(
            Command.CONFIRM,
            ".ss-button",
            swap,
            classes=[can_swap and "ss-primary"],
            aria_disabled=not can_swap,
        ),
    )
