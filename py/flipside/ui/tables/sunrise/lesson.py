"""A day that is mostly watched, and then a whole night, which the learner wins as Seth."""

from flipside.core.language import N_
from flipside.ui.tables.contract import Lesson, LessonPage


def _deal(coach: str, learner: str) -> tuple[str, ...]:
    hands = enumerate((coach, learner))
    return tuple(f"draw {seat} {card}" for seat, hand in hands for card in hand.split())


LESSON = Lesson(
    players=2,
    seat=1,
    opening=(
        *_deal("plague maat anubis apophis bastet", "ra apis heka eclipse tefnut"),
        "keep",
        "keep",
        "play plague 1",
    ),
    pages=(
        LessonPage(
            N_(
                "You and Coach take turns to play cards into three lanes. Your side is below the "
                "pyramids. The higher total power wins a lane."
            )
        ),
        LessonPage(
            N_(
                "A pyramid shows its lane’s value. Tefnut’s power is that plus 4, so 10 in lane 3. "
                "Tap her, then lane 3, then Play."
            ),
            "play tefnut 3",
            ("play maat 2",),
        ),
        LessonPage(
            N_(
                "A crown marks who leads each lane. Some cards change a lane’s value, or other "
                "cards. Watch the lanes fill up."
            ),
            then=("play ra 2", "play anubis 3 0:3a", "play apis 2", "play bastet 3"),
        ),
        LessonPage(
            N_(
                "Coach hid a card in lane 3. Heka sends a face-down card to another lane: play "
                "him in lane 3, and send it to lane 2."
            ),
            "play heka 3 0:3b>2",
            ("play apophis 1", "play eclipse 1", "play horus 3"),
        ),
        LessonPage(
            N_(
                "Face-down cards are not counted until combat, which begins when both hands are "
                "empty. Play your last card, and watch."
            ),
            "play seth 1",
            _deal("osiris tefnut heka apophis eclipse", "bastet ra anubis isis plague"),
        ),
        LessonPage(
            N_(
                "You now control lanes 2 and 3. Win a lane that you control, and you deal 1 "
                "damage. The first to deal 3 wins the game."
            )
        ),
        LessonPage(
            N_(
                "Night brings new lane values and a new hand. Before playing, you may swap one "
                "card. Swap Plague."
            ),
            "swap plague",
            ("draw 1 maat", "keep"),
        ),
        LessonPage(
            N_(
                "Stealth cards go face down. Bastet is weak, but deals extra damage if you win her "
                "lane. Hide her in lane 2."
            ),
            "play bastet 2",
            ("play horus 2",),
        ),
        LessonPage(
            N_(
                "Coach hid a card too. Some cards act as you play them: put Ra in lane 3, and he "
                "exposes it."
            ),
            "play ra 3 0:2a",
            ("play osiris 3",),
        ),
        LessonPage(
            N_(
                "Only Horus: a bluff. But Osiris gives lane 3 to the weaker side! Play Anubis "
                "there, and silence Osiris."
            ),
            "play anubis 3 0:3a",
            ("play tefnut 2",),
        ),
        LessonPage(
            N_(
                "Tefnut has taken the lead in lane 2. Play Isis there and throw Tefnut out. Coach "
                "must replace her from the deck."
            ),
            "play isis 2 0:2b",
            ("draw 0 apis", "play apis 2", "play heka 3"),
        ),
        LessonPage(
            N_(
                "A burst on a total means damage to come. Maat raises a lane’s value for both "
                "sides: play her, and watch lane 1’s pyramid."
            ),
            "play maat 1",
            ("play apophis 1",),
        ),
        LessonPage(
            N_(
                "Lane 1 looks lost, and you need not win them all. Play your god, Seth, and watch "
                "the combat."
            ),
            "play seth 1",
            ("play eclipse 1",),
        ),
        LessonPage(
            N_(
                "Two lanes held, plus Bastet: 3 damage, and you win! In a real game, tap any card "
                "to read it."
            )
        ),
    ),
)
