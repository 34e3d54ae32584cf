"""The last eight cards of a game for two, in which every rule comes up once."""

from flipside.core.language import N_
from flipside.ui.tables.contract import Lesson, LessonPage

KEPT_SO_FAR = (
    "B3.1/G2.3 G3.1/B2.3 G1.1/B6.3 O6.1/B1.3 O2.1/B1.3 B1.1/G2.3 G4.1/B3.3 B6.1/O5.3 "
    "G6.1/O5.3 O1.1/B2.3 O3.1/B2.3 G4.1/O3.3 G2.1/B1.3 O6.3/B1.1 G4.3/B3.1 B1.3/G6.1 "
    "O2.3/B1.1 G3.3/B2.1 G1.3/B2.1 O1.3/B2.1 B3.3/G2.1 B6.3/G5.1"
)

LESSON = Lesson(
    players=2,
    seat=0,
    opening=(
        *(step for card in KEPT_SO_FAR.split() for step in (f"top {card}", "keep")),
        "top B4.3/G3.1",
    ),
    pages=(
        LessonPage(
            N_(
                "You collect cards in three rows: orange sky, green land and blue sea. "
                "Each has a number, and dots for its points: one or three."
            )
        ),
        LessonPage(
            N_(
                "Numbers in a row can score. The big card on the pile is a blue 4, "
                "which fits beside your blue 3. Keep it."
            ),
            "keep",
            ("top O4.1/B3.3", "keep", "top G4.1/B5.3"),
        ),
        LessonPage(
            N_(
                "A second green 4 would be discarded. The small cards show what may be on its "
                "back: + adds to a sequence, a cross is a duplicate. Flip it!"
            ),
            "flip",
            ("top G5.1/B4.3", "keep", "top BJ.1/G1.3"),
        ),
        LessonPage(
            N_(
                "A blue 5: lucky, as you must take what you flip. Now a star. "
                "That is a joker, and it stands for any number. Keep it."
            ),
            "keep",
            ("top O4.3/B3.1", "keep", "top B2.3/G1.1"),
        ),
        LessonPage(
            N_(
                "Cards score only when you bank them, instead of taking a card. "
                "Press Bank to preview 3-4-5-joker, then Confirm."
            ),
            "bank B345J",
        ),
        LessonPage(
            N_(
                "You scored the dots and lost the two highest cards. Your neighbours "
                "must flip their highest card of that colour: Coach’s blue 6."
            ),
            then=("bank G345",),
        ),
        LessonPage(
            N_(
                "That works both ways. Coach banked green, so your green 6 flipped, "
                "and became the orange 5."
            )
        ),
        LessonPage(
            N_(
                "Three cards in every colour make the square, worth 7 points at once. "
                "You need just one more blue. Keep this one."
            ),
            "keep",
            ("top O5.1/B4.3", "keep"),
        ),
        LessonPage(
            N_(
                "The pile is empty, so everyone gets one last bank. "
                "Your blue 3 and 4 are still there, so bank them again, with the 2."
            ),
            "bank B234",
            ("bank O456",),
        ),
        LessonPage(
            N_(
                "The most points wins, and that is you! Long sequences pay best, "
                "but wait too long and a neighbour’s bank may break them."
            )
        ),
    ),
)
