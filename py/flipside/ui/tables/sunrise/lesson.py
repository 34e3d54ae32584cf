"""A day that is mostly watched, and then a whole night, which the learner wins as Seth."""

from flipside.ui.tables.contract import Lesson, LessonPage


def _deal(coach: str, learner: str) -> tuple[str, ...]:
    hands = enumerate((coach, learner))
    return tuple(f"draw {seat} {card}" for seat, hand in hands for card in hand.split())


LESSON = Lesson(
    players=2,
    seat=1,
    opening=(
        *_deal("heka maat anubis apophis bastet", "ra apis plague eclipse tefnut"),
        "keep",
        "keep",
        "play heka 1",
    ),
    pages=(
        LessonPage(
            "You and Coach take turns to play cards into three lanes. Your side is below the "
            "pyramids. The higher total power wins a lane."
        ),
        LessonPage(
            "V is a lane’s value, shown on its pyramid. Tefnut’s power is V+4, so 10 in lane 3. "
            "Tap her, then lane 3, then Play.",
            "play tefnut 3",
            ("play maat 2",),
        ),
        LessonPage(
            "A crown marks who leads each lane. Some cards change V or other cards: more on that "
            "soon. Now watch the lanes fill up.",
            then=(
                "play ra 2",
                "play anubis 3 0:3a",
                "play apis 2",
                "play apophis 1",
                "play plague 1",
                "play bastet 2",
                "play eclipse 1",
                "play horus 3",
            ),
        ),
        LessonPage(
            "Face-down cards count as ? until combat, which begins when both hands are empty. "
            "Play your last card, and watch.",
            "play seth 3",
            _deal("osiris tefnut heka apophis eclipse", "bastet ra anubis isis plague"),
        ),
        LessonPage(
            "You now control lanes 2 and 3. Win a lane that you control, and you deal 1 damage. "
            "The first to deal 3 wins the game."
        ),
        LessonPage(
            "Night brings new lane values and a new hand. Before playing, you may swap one card. "
            "Swap Plague.",
            "swap plague",
            ("draw 1 maat", "keep"),
        ),
        LessonPage(
            "Stealth cards go face down. Bastet is weak, but deals extra damage if you win her "
            "lane. Hide her in lane 2.",
            "play bastet 2",
            ("play horus 2",),
        ),
        LessonPage(
            "Coach hid a card too. Some cards act as you play them: put Ra in lane 3, and he "
            "exposes it.",
            "play ra 3 0:2a",
            ("play osiris 3",),
        ),
        LessonPage(
            "Only Horus: a bluff. But Osiris gives lane 3 to the weaker side! Play Anubis there, "
            "and silence Osiris.",
            "play anubis 3 0:3a",
            ("play tefnut 2",),
        ),
        LessonPage(
            "Tefnut has taken the lead in lane 2. Play Isis there and throw Tefnut out. Coach "
            "must replace her from the deck.",
            "play isis 2 0:2b",
            ("draw 0 apis", "play apis 2", "play heka 3"),
        ),
        LessonPage(
            "The bursts on your totals mean damage to come. Some cards change V for both sides: "
            "play Maat, and watch lane 1’s pyramid.",
            "play maat 1",
            ("play apophis 1",),
        ),
        LessonPage(
            "Lane 1 looks lost, and you need not win them all. Play your god, Seth, and watch "
            "the combat.",
            "play seth 1",
            ("play eclipse 1",),
        ),
        LessonPage(
            "Two lanes held, plus Bastet: 3 damage, and you win! In a real game, tap any card "
            "to read it."
        ),
    ),
)
