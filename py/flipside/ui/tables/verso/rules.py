"""How to play Verso, with pictures."""

from flipside.core.language import _, pgettext
from flipside.games.verso.aids import DESIGNERS_BEST
from flipside.games.verso.cards import COLOUR_LETTERS, DECK, JOKER, Face
from flipside.markup import Child, Node, h
from flipside.ui.tables.rulebook import paragraph, points, ruling
from flipside.ui.tables.verso.faces import face_words, still_card, strip, turn_sign
from flipside.ui.tables.worded import noted

TURNS_INTO = ">"


def _cards(line: str) -> Node:
    """Faces in notation. One that ends in `x` is crossed out."""
    drawn, spoken = [], []
    for word in line.split():
        if word == TURNS_INTO:
            drawn.append(turn_sign())
            spoken.append(_("turns into"))
            continue
        value = JOKER if word[1] == "J" else int(word[1])
        face, is_lost = Face(COLOUR_LETTERS.index(word[0]), value, int(word[3])), "x" in word
        drawn.append(still_card(face, "vs-lost" * is_lost))
        spoken.append(noted(face_words(face), pgettext("card", "discarded") if is_lost else ""))
    return strip(drawn, noted(*spoken))


def _figure(caption: str, *lines: str) -> Node:
    return h("figure", h("div", map(_cards, lines)), h("figcaption", caption))


def rules() -> Child:
    return _cards_and_turns(), _scoring(), _endings(), _controls()


def _cards_and_turns() -> Child:
    return (
        h(
            "p",
            _(
                "Collect cards in three rows, and bank numbers that follow one another for points. "
                "Whoever has the most points after the pile runs out wins."
            ),
        ),
        _figure(
            _(
                "Orange sky, green land and blue sea. The number is a card’s value, a star is a "
                "joker, and the dots are its points: one or three."
            ),
            "O1.1 O2.1 O3.3 O4.1 O5.3 O6.1 OJ.3",
            "G1.1 G2.3 G3.1 G4.3 G5.1 G6.3 GJ.1",
            "B1.3 B2.1 B3.1 B4.3 B5.3 B6.1 BJ.1",
        ),
        h("h3", _("Your turn")),
        h(
            "p",
            _("The pile starts with 15 cards a player. Look at its top card, and do one thing:"),
        ),
        points(
            _("*Keep* the card, with the side that you see."),
            _("*Flip* the card. You must then take the other side, like it or not."),
            _("*Bank* a sequence from your rows, and leave the card for the next player."),
        ),
        h(
            "p",
            _(
                "A row has room for each number once, and for one joker. If you take a duplicate, "
                "it is discarded and your old card stays, even if the new one had more points."
            ),
        ),
        h("h3", _("The other side")),
        _figure(
            _(
                "The back has a different colour, and swaps one point for three or three for one. "
                "It is one number higher or lower, or a joker. Here, and only here, 6 is next to "
                "1."
            ),
            "B3.1 > G4.3",
        ),
        h(
            "p",
            _("You may never peek, even under your own cards. A joker has a number on its back."),
        ),
        ruling(
            _(
                "We did not have the printed card list, so we rebuilt the 90 cards from their "
                "description: 72 have two numbers, and 18 have a number and a joker."
            )
        ),
        _every_card(),
    )


def _every_card() -> Node:
    """As text, in a table: ninety pictures would weigh on every page that has the rules."""
    backs: dict[Face, list[Face]] = {}
    for card in DECK:
        one, three = sorted(card, key=lambda face: face.points)
        backs.setdefault(one, []).append(three)

    def row(one: Face) -> Node:
        return h("tr", h("th", one.name), h("td", ", ".join(face.name for face in backs[one])))

    headings = h("th", _("One dot")), h("th", _("Three dots, on the back: a card for each"))
    return h(
        "details.vs-deck",
        h("summary", _("All 90 cards, to check against your box")),
        h("table", h("thead", h("tr", headings)), h("tbody", map(row, sorted(backs)))),
    )


def _scoring() -> Child:
    return (
        h("h3", _("Banking")),
        h(
            "p",
            _(
                "A sequence is two or more numbers in a row, in one colour. You may bank just a "
                "part of a longer one. A joker fills in for any number from 1 to 6, even one that "
                "you hold."
            ),
        ),
        _figure(
            _("With the joker as a 5, this scores 3 + 1 + 3 + 1 = 8. The 2 and the 3 stay."),
            "B2.3 B3.1 B4.3x BJ.1x",
        ),
        points(
            _("*Score* the dots on all of its cards."),
            _("*Discard* its two highest cards. The rest stay, to be banked again."),
            _(
                "*Your neighbours flip* their highest number of that colour: first the player "
                "after you, then the one before. The card joins its new row, unless it is a "
                "duplicate. Jokers are safe, and one flip never causes another."
            ),
        ),
        h("h3", _("The square")),
        _figure(
            _("Any three cards in each colour score 7 points at once, even on another’s turn."),
            "O1.1 O4.3 O6.1",
            "G2.1 G3.1 GJ.3",
            "B1.3 B2.1 B5.1",
        ),
        h("p", _("You keep the cards, but you must bank before you can score another square.")),
        ruling(_("If you still hold a square after that bank, it scores again straight away.")),
    )


def _endings() -> Child:
    return (
        h("h3", _("The end")),
        h(
            "p",
            _(
                "After the last card is taken, everyone gets one more turn, starting with the next "
                "player. Bank a sequence if you have one; otherwise pass. Nobody has to flip."
            ),
        ),
        ruling(_("No square scores in these last turns, and players who tie share the win.")),
        h("h3", _("Playing alone")),
        ruling(
            _(
                "The pile has 30 cards. After each of your turns, a rival discards the top card. "
                "If it shows three points, you flip your highest number of its colour. Your banks "
                "flip nothing, and a square can score both before and after the rival acts."
            )
        ),
        h(
            "p",
            _(
                "The designers’ best score is {points}. They set it under the printed rules, "
                "which may differ from ours, so your own best is the fairer target.",
                points=DESIGNERS_BEST,
            ),
        ),
        h("h3", _("Options")),
        points(
            _("*Must flip:* you cannot keep a duplicate."),
            _("*Lone joker:* a joker with no other card in its row can be forced to flip."),
            _("*Re-form the square:* a square must be broken before it can score again."),
        ),
        h("p", _("Turn on all three to play as Board Game Arena does.")),
    )


def _controls() -> Child:
    return (
        h("h3", _("At this table")),
        points(
            _(
                "*To bank,* press Bank or tap a card of the sequence. Tap cards to add or drop "
                "them, press Joker to move it to the other end, then Confirm."
            ),
            _(
                "*Beside the pile* is each back that the top card may have, all equally likely. A "
                "cross marks a duplicate, and a tag adds up the sequence and any square that it "
                "would make."
            ),
            _("*Your neighbours* sit nearest to you. Tap anyone’s rows to enlarge them."),
            _(
                "*By keyboard,* Tab moves and Enter presses. After Bank, Shift+Tab goes back to "
                "your cards, and Escape cancels."
            ),
        ),
        paragraph(
            _(
                "You can also type `keep`, `flip`, `pass`, or a bank such as `bank B34J`: B, G or "
                "O for the colour, then the values from low to high, with J for the joker."
            )
        ),
    )
