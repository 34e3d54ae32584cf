"""The illustrated rules. Its cards, numbers and worked example all come from the engine."""

from flipside.core.words import YOU, listed
from flipside.games.sunrise.board import Board, Placed, Slot
from flipside.games.sunrise.cards import CARDS, DECK, GODS
from flipside.games.sunrise.combat import fight
from flipside.games.sunrise.table import CARDS_DEALT, DAMAGE_TO_WIN, LANE_VALUES
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.tables.sunrise.lanes import control_token, pyramid
from flipside.ui.tables.sunrise.pieces import art, entry, picture
from flipside.ui.tables.sunrise.sheets import lane_working

NOTATION = {
    "keep": "keeps your hand",
    "swap maat": "swaps Maat",
    "play osiris 2": "plays Osiris to lane 2",
    "play anubis 2 1:2a": "adds a target: Seth’s side (Horus’s is 0), lane 2, first slot",
    "play heka 2 1:2a>3": "sends that card to lane 3",
    "play heka 2": "has no target, or picks a card that cannot move",
}


def rules() -> Child:
    return [_aim(), _round(), _combat(), _cards(), _rulings(), _table()]


def _figure(caption: str, *pictures: Child) -> Node:
    return h("figure", h("div.ss-figure", pictures), h("figcaption", caption))


def _ruling(*words: Child) -> Node:
    return h("p.ruling", h("b", "Ruling. "), words)


def _aim() -> Child:
    day, night = (listed([str(value) for value in values]) for values in LANE_VALUES)
    pyramids = [
        h(
            "span.ss-middle",
            pyramid(lane, value, value),
            None if holder is None else control_token(holder, is_mine=holder == 0),
            classes=[holder is not None and f"ss-{GODS[holder]}"],
        )
        for lane, (value, holder) in enumerate(zip(LANE_VALUES[0], (0, None, 1), strict=True))
    ]
    return [
        h(
            "p",
            "Horus and Seth fight over three lanes. Win a lane once and you control it. Win it "
            "again while you control it and you deal 1 damage. ",
            h("b", f"The first to deal {DAMAGE_TO_WIN} damage wins."),
        ),
        _figure("Horus controls lane 1, and Seth lane 3. Lane 2 is nobody’s yet.", pyramids),
        h(
            "p",
            "Each lane has a value, V, and most cards draw their power from it. Rounds alternate. "
            f"By day Horus goes first, and the lanes are worth {day}. By night Seth does, and "
            f"they are worth {night}. Only control and damage last from one round to the next.",
        ),
    ]


def _round() -> Child:
    return [
        h("h3", "A round"),
        h(
            "ol",
            h(
                "li",
                h("b", "Deal. "),
                f"All {len(DECK)} cards are shuffled. You get {CARDS_DEALT}, and your own god.",
            ),
            h(
                "li",
                h("b", "Exchange. "),
                "In turn, each of you may swap one card, other than your god, for one from the "
                "deck. Both see the discard.",
            ),
            h(
                "li",
                h("b", "Play. "),
                "Take turns to put a card on your side of a lane. There is room for two in each, "
                "so your six cards fill the three lanes.",
            ),
            h("li", h("b", "Combat. "), "The lanes are decided, from left to right."),
        ),
        _figure(
            "A stealth card goes face down: Bastet in your hand, as you see her in a lane, and as "
            "the enemy does.",
            picture("bastet"),
            picture("bastet", hidden=True),
            picture(None),
        ),
    ]


def _combat() -> Child:
    board = Board()
    for token, card in enumerate(("ra", "bastet", "maat", "seth")):
        board = board.put(Slot(token // 2, 0, token % 2), Placed(card, token))
    return [
        h("h3", "Combat"),
        h(
            "ol",
            h("li", "The lane’s cards turn face up. Plague, Maat and Book change its V."),
            h("li", "Each side adds up its power. The higher total wins; a draw changes nothing."),
            h("li", "Apophis and Bastet add their damage, no matter who controls the lane."),
            h("li", "A winner who controls the lane deals 1 damage. Any other takes control."),
        ),
        lane_working(fight(board, 0, LANE_VALUES[0][0]), board, (YOU, "Seth"), seat=0),
    ]


def _cards() -> Child:
    signs = (
        ("aim", "acts on a target as you play it"),
        ("combat", "acts in combat"),
        ("hidden", "has stealth, and goes face down"),
    )
    return [
        h("h3", f"The {len(CARDS)} cards"),
        h("ul.ss-signs", [h("li", art(sign), meaning) for sign, meaning in signs]),
        h("ul.ss-entries", map(entry, CARDS)),
    ]


def _rulings() -> Child:
    return [
        h("h3", "Fine points"),
        h(
            "p",
            "Where the published summary leaves a question open, this edition does what the "
            "game’s published server does. That settles the secret discard and the order of "
            "combat, among the points below.",
        ),
        _ruling("Horus’s discard in round 1 is secret, to make up for going first."),
        _ruling(
            "Combat runs in the order above, and stops the moment someone has won. Later lanes "
            "stay undecided, and control stays as it was. A game is never drawn."
        ),
        _ruling(
            "If a card has a possible target, you must pick one, even a card of your own. Anubis "
            "and Isis may pick themselves."
        ),
        _ruling("A silenced card keeps its printed power. V and power can both fall below 0."),
        _ruling(
            "Both players see what Isis throws out. Its replacement is played at once in the same "
            "lane, with its own ability or stealth. Then the enemy of whoever played Isis moves."
        ),
        _ruling(
            "Heka takes his slot first, and the card that he sends stays face down. He may pick a "
            "card with nowhere to go, even if another could move, and then nothing moves."
        ),
        _ruling("A card takes the first free slot on its side. Cards never slide to close a gap."),
    ]


def _table() -> Child:
    return [
        h("h3", "At the table"),
        h(
            "p",
            "Tap a card in your hand, a lane, and any target, then press Play. Until then nothing "
            "is final. Tap any other card or a pyramid to read it. A crown marks the side that is "
            "ahead, or a burst if winning would deal damage. “+?” means that a face-down card is "
            "not counted.",
        ),
        h(
            "p",
            "By keyboard, the arrow keys step through your choices and Enter picks one. The keys "
            "1, 2 and 3 pick a lane, Tab reaches every card, and Escape cancels.",
        ),
        h("h3", "Typing moves"),
        h("ul", [h("li", h("code", step), f" {meaning}") for step, meaning in NOTATION.items()]),
    ]
