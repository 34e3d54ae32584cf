"""ViceVersi's tutorial: a whole game, which White wins in six moves."""

from flipside.core.language import N_
from flipside.ui.tables.contract import Lesson, LessonPage

LESSON = Lesson(
    players=2,
    seat=0,
    opening=(),
    pages=(
        LessonPage(
            N_(
                "You are White. Win by joining all your discs into one group. "
                "Discs join side to side, never by a corner."
            )
        ),
        LessonPage(
            N_(
                "White opens by flipping any black disc. Tap the one with the arrow, then press "
                "Flip."
            ),
            "d4",
            ("a2-c2",),
        ),
        LessonPage(
            N_(
                "Five discs joined! Now a sandwich: your disc between two black ones, which both "
                "turn white. Tap each black end, then Flip."
            ),
            "g5-g7",
            ("e6-e8",),
        ),
        LessonPage(
            N_(
                "A sandwich can hold a whole line of your discs, along a row or column. "
                "Press Sandwich to see every end. Then try this long one."
            ),
            "b4-f4",
            ("e2-g2",),
        ),
        LessonPage(
            N_(
                "Your plate counts your groups: get it down to 1. "
                "Each side’s largest group is outlined on the board."
            )
        ),
        LessonPage(
            N_(
                "A sandwich may not split an enemy group. Tap e7, in the black group at the top, "
                "to see why. Then make the marked move."
            ),
            "b6-b8",
            ("f1-h1",),
        ),
        LessonPage(
            N_(
                "The other move is a gift: give away a disc that touches Black’s largest group, "
                "and is outside yours. Press Gift to see them all. Give this one."
            ),
            "h3",
            ("b1-d1",),
        ),
        LessonPage(
            N_(
                "Take care: a move that joins all of Black’s discs loses. "
                "If you pick one, the table warns you before you confirm."
            )
        ),
        LessonPage(N_("One more sandwich joins every white disc. Finish it!"), "c5-c7"),
        LessonPage(
            N_(
                "One group: you win! Sandwich to join up, and give away the strays. "
                "Your next opponent will not be so kind."
            )
        ),
    ),
)
