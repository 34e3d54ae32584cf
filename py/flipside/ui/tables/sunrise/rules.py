"""The illustrated rules. Its cards, numbers and worked example all come from the engine."""

from flipside.core.language import _
from flipside.core.words import listed
from flipside.games.sunrise.board import Board, Placed, Slot
from flipside.games.sunrise.cards import CARDS, DECK, GODS
from flipside.games.sunrise.combat import fight
from flipside.games.sunrise.table import CARDS_DEALT, DAMAGE_TO_WIN, LANE_VALUES
from flipside.markup import Child, Node, h
from flipside.ui.tables.rulebook import paragraph, points, ruling
from flipside.ui.tables.sunrise.lanes import control_token, pyramid
from flipside.ui.tables.sunrise.pieces import entry, picture
from flipside.ui.tables.sunrise.sheets import lane_working
from flipside.ui.tables.sunrise.signs import full_key


def rules() -> Child:
    return [_aim(), _round(), _combat(), _cards(), _rulings(), _table()]


def _figure(caption: str, *pictures: Child) -> Node:
    return h("figure", h("div.ss-figure", pictures), h("figcaption", caption))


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
        paragraph(
            _(
                "Horus and Seth fight over three lanes. Win a lane once and you control it. Win "
                "it again while you control it and you deal 1 damage. *The first to deal {goal} "
                "damage wins.*",
                goal=DAMAGE_TO_WIN,
            )
        ),
        _figure(_("Horus controls lane 1, and Seth lane 3. Lane 2 is nobody’s yet."), pyramids),
        h(
            "p",
            _(
                "Each lane has a value, and most cards draw their power from it. Rounds alternate. "
                "By day Horus goes first, and the lanes are worth {day}. By night Seth does, and "
                "they are worth {night}. Only control and damage last from one round to the next.",
                day=day,
                night=night,
            ),
        ),
    ]


def _round() -> Child:
    return [
        h("h3", _("A round")),
        points(
            _(
                "*Deal.* All {deck} cards are shuffled. You get {hand}, and your own god.",
                deck=len(DECK),
                hand=CARDS_DEALT,
            ),
            _(
                "*Exchange.* In turn, each of you may swap one card, other than your god, for one "
                "from the deck. Both see the discard."
            ),
            _(
                "*Play.* Take turns to put a card on your side of a lane. There is room for two "
                "in each, so your six cards fill the three lanes."
            ),
            _("*Combat.* The lanes are decided, from left to right."),
            tag="ol",
        ),
        _figure(
            _(
                "A stealth card goes face down: Bastet in your hand, as you see her in a lane, "
                "and as the enemy does."
            ),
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
        h("h3", _("Combat")),
        h(
            "ol",
            h("li", _("The lane’s cards turn face up. Plague, Maat and Book change its value.")),
            h(
                "li",
                _("Each side adds up its power. The higher total wins; a draw changes nothing."),
            ),
            h("li", _("Apophis and Bastet add their damage, no matter who controls the lane.")),
            h("li", _("A winner who controls the lane deals 1 damage. Any other takes control.")),
        ),
        lane_working(
            fight(board, 0, LANE_VALUES[0][0]), board, [CARDS[god].name for god in GODS], seat=0
        ),
    ]


def _cards() -> Child:
    return [h("h3", _("The cards")), full_key(), h("ul.ss-entries", map(entry, CARDS))]


def _rulings() -> Child:
    return [
        h("h3", _("Fine points")),
        h(
            "p",
            _(
                "Where the published summary leaves a question open, this edition does what the "
                "game’s published server does. That settles the secret discard and the order of "
                "combat, among the points below."
            ),
        ),
        ruling(_("Horus’s discard in round 1 is secret, to make up for going first.")),
        ruling(
            _(
                "Combat runs in the order above, and stops the moment someone has won. Later lanes "
                "stay undecided, and control stays as it was. A game is never drawn."
            )
        ),
        ruling(
            _(
                "If a card has a possible target, you must pick one, even a card of your own. "
                "Anubis and Isis may pick themselves."
            )
        ),
        ruling(
            _("A silenced card keeps its printed power. Value and power can both fall below 0.")
        ),
        ruling(
            _(
                "Both players see what Isis throws out. Its replacement is played at once in the "
                "same lane, with its own ability or stealth. Then the enemy of whoever played "
                "Isis moves."
            )
        ),
        ruling(
            _(
                "Heka takes his slot first, and the card that he sends stays face down. He may "
                "pick a card with nowhere to go, even if another could move, and then nothing "
                "moves."
            )
        ),
        ruling(
            _("A card takes the first free slot on its side. Cards never slide to close a gap.")
        ),
    ]


def _table() -> Child:
    return [
        h("h3", _("At the table")),
        h(
            "p",
            _(
                "Tap a card in your hand, a lane, and any target, then press Play. Until then "
                "nothing is final. Tap any other card or a pyramid to read it."
            ),
        ),
        h(
            "p",
            _(
                "By keyboard, the arrow keys step through your choices and Enter picks one. The "
                "keys 1, 2 and 3 pick a lane, Tab reaches every card, and Escape cancels."
            ),
        ),
        h("h3", _("Typing moves")),
        points(
            _("`keep` keeps your hand."),
            _("`swap maat` swaps Maat."),
            _("`play osiris 2` plays Osiris to lane 2."),
            _(
                "`play anubis 2 1:2a` adds a target: Seth’s side (Horus’s is 0), lane 2, first "
                "slot."
            ),
            _("`play heka 2 1:2a>3` sends that card to lane 3."),
            _("`play heka 2` has no target, or picks a card that cannot move."),
        ),
    ]
