"""ViceVersi's illustrated rules."""

from flipside.art.discs import pictured
from flipside.core.language import _
from flipside.games.viceversi.rules import MOVE_LIMIT
from flipside.markup import Child, Node, h
from flipside.ui.kit.icons import icon
from flipside.ui.tables.rulebook import paragraph, ruling
from flipside.ui.tables.viceversi import discs, marks
from flipside.ui.tables.viceversi.figures import figure

SPLIT = ("bbwwb", "wbwbw", "wbwwb")
GIFT = ("wwwbb", "wbbbw", "bwbbb")


def rules() -> Child:
    return _goal(), _sandwich(), _gift(), _end(), _controls()


def _figure(caption: str, first: Node, then: Node | None = None) -> Node:
    pictures = h("div.vv-figures", first, then and (icon("next"), then))
    return h("figure", pictures, h("figcaption", caption))


def _goal() -> Child:
    return (
        h("h3", _("Join all your discs")),
        paragraph(
            _(
                "Discs of one colour that touch side to side make a *group*. Corners do not count. "
                "Be the first to have just one group, however small."
            )
        ),
        _figure(
            _("White is in one group, and wins. Black is still in four."),
            figure(("bwwbwb", "bbwwww", "wwwbbw")),
        ),
        h(
            "p",
            _(
                "The board starts full and chequered. White opens by flipping any one black disc. "
                "From then on you take turns, Black first, and each turn is a sandwich or a gift."
            ),
        ),
    )


def _sandwich() -> Child:
    pieces = ("a8", "b8"), ("b6",)
    return (
        h("h3", _("Sandwich: take two discs")),
        h(
            "p",
            _(
                "Look along a row or column for a run of your discs with an enemy disc at both "
                "ends. The two ends flip to your colour."
            ),
        ),
        _figure(
            _("White flips both ends, and seven groups become one."),
            figure(("bwbwb", "wbwbw", "bwbwb"), marks.band("chosen", ("b7", "d7"))),
            figure(("bwbwb", "wwwww", "bwbwb")),
        ),
        _figure(
            _("The run can be any length, but must have no gap."),
            figure(("bwwwb",), marks.band("chosen", ("a8", "e8"))),
            figure(("wwwww",)),
        ),
        paragraph(_("*You may not split an enemy group*, unless the move wins you the game.")),
        _figure(
            _("Not allowed: Black’s group would fall into two pieces."),
            figure(
                SPLIT,
                marks.band("chosen", ("b7", "d7")),
                marks.outlined(pieces),
                marks.numbered(pieces, "b7"),
                marks.stamp("fault", "b7"),
            ),
        ),
        ruling(
            _(
                "Look at each enemy group by itself, once both ends have flipped. It may get "
                "smaller or vanish, but what remains must be in one piece. It does not matter how "
                "many groups the enemy has in all."
            )
        ),
    )


def _gift() -> Child:
    largest = [discs.inlay(frozenset({"a7", "a8", "b8", "c8"}), 0)]
    largest.append(discs.inlay(pictured(GIFT, "b") - {"a6"}, 1))
    gifts = (marks.stamp("gift", square, 0) for square in ("b6", "e7"))
    return (
        h("h3", _("Gift: get rid of a stray")),
        paragraph(
            _(
                "Flip one of your own discs to the enemy’s colour. The disc must be *outside your "
                "largest group*, and *next to their largest group*."
            )
        ),
        _figure(
            _("The largest groups are outlined. White can give either stray away."),
            figure(GIFT, largest, gifts),
            figure(("wwwbb", "wbbbb", "bwbbb"), marks.stamp("turned", "e7", 1)),
        ),
        ruling(_("If several groups tie for largest, every one of them counts, on both sides.")),
    )


def _end() -> Child:
    return (
        h("h3", _("How it ends")),
        h("p", _("The game stops as soon as a side is in one group. If both are, the mover wins.")),
        ruling(
            _(
                "You are allowed to make a move that joins only the enemy, and it loses. "
                "The table warns you first."
            )
        ),
        ruling(_("With no move, you pass. If the other side then passes too, it is a draw.")),
        ruling(
            _(
                "It is also a draw after {limit} moves, counting both sides, the opening and "
                "passes. A countdown appears as the limit nears.",
                limit=MOVE_LIMIT,
            )
        ),
        ruling(_("Black may not swap sides after the opening.")),
        ruling(
            _("The bottom left disc starts black. White there would give the same game, mirrored.")
        ),
    )


def _controls() -> Child:
    def entry(picture: Node, words: str) -> Node:
        return h("li", picture, h("span", words))

    return (
        h("h3", _("At the table")),
        h(
            "p",
            _(
                "Tap both ends of a sandwich, or the disc to give away. You see what would "
                "happen, and nothing is final until you press Flip or Give. Try a move that is "
                "not allowed, and the board shows why. Press Sandwich or Gift to mark every move "
                "of that kind."
            ),
        ),
        h(
            "ul.vv-legend",
            entry(figure("b", marks.dots(["a8"], 1)), _("A dot: this disc can end a sandwich.")),
            entry(
                figure("w", marks.stamp("gift", "a8", 0)), _("A parcel: you can give this away.")
            ),
            entry(
                figure("w", discs.inlay(frozenset({"a8"}), 0)), _("An outline: the largest group.")
            ),
            entry(
                figure("b", marks.stamp("turned", "a8", 1)), _("Arrows: flipped by the last move.")
            ),
        ),
        h(
            "p",
            _(
                "By keyboard, Tab to the board and move with the arrow keys. Home, End, Page Up "
                "and Page Down jump to its edges. Enter chooses a disc and confirms; Escape "
                "cancels."
            ),
        ),
        h("h3", _("Typing a move")),
        paragraph(
            _(
                "Columns are a to h from the left, and rows 1 to 8 from the bottom. Type one disc "
                "for the opening or a gift, `d4`; both ends for a sandwich, `c3-e3`; or `pass`."
            )
        ),
    )
