"""What belongs to the players: names, damage, hands, and the piles between them."""

from collections.abc import Callable
from functools import cache

from flipside.core.words import counted
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.table import DAMAGE_TO_WIN
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.tables.sunrise import sheets, words
from flipside.ui.tables.sunrise.draft import Action
from flipside.ui.tables.sunrise.pieces import art, faces, picture
from flipside.ui.tables.sunrise.sight import Buttons, Sight

Inform = Callable[[str, Child], None]


def draw_far_edge(sight: Sight, inform: Inform) -> Node:
    enemy = 1 - sight.view.seat
    return h(
        "div.ss-far",
        _plate(sight, enemy),
        _enemy_hand(sight.view.enemy_hand_size),
        _recap_button(sight, inform),
        _piles(sight, inform),
    )


def draw_near_edge(sight: Sight) -> Node:
    table = sight.table
    time = f"Round {table.round} · {'Day' if table.is_day else 'Night'}"
    return h("div.ss-near", _plate(sight, sight.view.seat), h("span.ss-round", time))


def _plate(sight: Sight, seat: int) -> Node:
    dealt, is_to_move = sight.table.scores[seat], sight.seat_to_move == seat
    source = None if sight.fighting is None else f"ss-lane-{sight.fighting}"
    hits = [
        h("span.ss-dealt", art("hit"), piece=f"ss-hit-{seat}-{hit}", data_from=source)
        if hit < dealt
        else h("span", art("hit"))
        for hit in range(DAMAGE_TO_WIN)
    ]
    return h(
        f"div.ss-plate.ss-{GODS[seat]}",
        h("span.ss-token", art(GODS[seat])),
        h("bdi", sight.scene.names[seat]),
        h("span.unseen", ", to move") if is_to_move else None,
        h(
            "span.ss-hits",
            hits,
            h("i", "damage dealt") if seat == sight.view.seat else None,
            role="img",
            aria_label=f"{dealt} of {DAMAGE_TO_WIN} damage dealt",
        ),
        classes=[is_to_move and "ss-to-move"],
    )


@cache
def _enemy_hand(size: int) -> Node:
    return h(
        "span.ss-fan",
        [
            h("span.ss-card", faces(None), key=index, piece=f"ss-held-{index}", data_from="ss-deck")
            for index in range(size)
        ],
        h("b", size) if size else None,
        role="img",
        aria_label=f"{counted(size, 'card')} in the enemy's hand",
        data_anchor="ss-enemy-hand",
    )


def _recap_button(sight: Sight, inform: Inform) -> Node | None:
    recap = sheets.latest_combat(sight.table)
    if recap is None:
        return None
    return h(
        "button.ss-tool",
        art("combat"),
        h("i", "Combat"),
        type="button",
        aria_label=f"Combat of round {recap.round}",
        on_click=lambda: inform(f"Combat of round {recap.round}", sheets.combat(sight, recap)),
    )


def _piles(sight: Sight, inform: Inform) -> Node:
    discards = [
        h(
            "span.ss-card",
            faces(discard.card),
            piece=sight.piece(discard.seat, discard.card, discard.token),
            data_from="ss-enemy-hand",
        )
        for discard in sight.table.discards
    ]
    size = sight.view.deck_size
    return h(
        "button.ss-piles",
        h(
            "span.ss-pile",
            h("span.ss-stack", picture(None), data_anchor="ss-deck"),
            h("i", f"Deck {size}"),
        ),
        h("span.ss-pile", h("span.ss-stack", discards), h("i", f"Out {len(discards)}")),
        type="button",
        aria_label=f"Deck {size}, out {len(discards)}: see the discards",
        on_click=lambda: inform("Discards", sheets.discards(sight)),
    )


def draw_hand(sight: Sight, button: Buttons) -> Node:
    return h(
        "div.ss-hand",
        [_held(sight, button, card) for card in sight.view.hand],
        classes=[sight.view.drawn is not None and "ss-barred"],
        role="group",
        aria_label="Your hand",
    )


def _held(sight: Sight, button: Buttons, card: str) -> Node:
    picks = sight.draft.picks
    if card == picks.card and picks.slot:
        return button(card, ".ss-gap", aria_label=f"Take {CARDS[card].name} back")
    return button(
        card,
        ".ss-card",
        faces(card),
        key=card,
        classes=[card == picks.card and "ss-lifted", card == sight.reading and "ss-read"],
        piece=sight.piece(sight.view.seat, card, None),
        data_from="ss-deck",
        aria_label=words.card_label(card),
        aria_pressed=card == picks.card,
    )


def draw_exchange(sight: Sight, button: Buttons) -> Node | None:
    """The choice before a round, laid over the player's side of the lanes while it is empty."""
    if not sight.is_exchanging or not (sight.scene.can_move or sight.scene.suggestion):
        return None
    card, can_swap = sight.draft.picks.card, sight.draft.step is not None
    swap = f"Swap {CARDS[card].name}" if card and can_swap else "Swap a card"
    return h(
        "div.ss-exchange",
        button(Action.KEEP, ".ss-button", "Keep my hand", classes=[not can_swap and "ss-primary"]),
        button(
            Action.CONFIRM,
            ".ss-button",
            swap,
            classes=[can_swap and "ss-primary"],
            aria_disabled=not can_swap,
        ),
    )
