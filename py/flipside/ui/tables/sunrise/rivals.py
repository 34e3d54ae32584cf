"""Gods and beasts of the Nile who are on no card, so that no sentence confuses the two.

The weakest is first.
"""

from flipside.art.emblems import GOLD, INK, IVORY, LAPIS, MINT, PLUM, RED, TEAL
from flipside.art.printing import portrait
from flipside.art.shape import Shape, disc, discs, pair
from flipside.core.language import N_
from flipside.ui.tables.contract import Rival

RIVALS = (
    # Translators: the frog goddess. Use your language's spelling of each Egyptian name.
    Rival("heket", N_("Heket"), portrait(
        LAPIS,
        Shape(MINT, "M11 48l2-11C-1 30 12 18 24 18s25 12 11 19l2 11z"),
        discs(MINT, 16, 17, 6.5),
        discs(IVORY, 16, 17, 4.2),
        discs(INK, 16.5, 17, 2.2),
        Shape(INK, "M14 28q10 8 20 0", 1.8),
        Shape(GOLD, "M13 39q11 6 22 0", 3.4),
    ), N_("One small hop to victory!"), N_("Back to the reeds I go.")),
    # Translators: the scarab god.
    Rival("khepri", N_("Khepri"), portrait(
        GOLD,
        disc(RED, 24, 10, 6.5),
        pair(INK, "M17 24l-5-6 4-7M16 30l-7 1v4M17 36l-4 6", 2.2),
        disc(INK, 24, 22, 5),
        pair(TEAL, "M24.3 22q-9 0-9.3 7h9.3z"),
        pair(LAPIS, "M23.4 30H15q0 12 8.4 14z"),
    ), N_("I just kept the sun rolling."), N_("There is always another dawn.")),
    # Translators: the hippopotamus goddess.
    Rival("taweret", N_("Taweret"), portrait(
        TEAL,
        discs(PLUM, 14, 11, 3.6),
        Shape(GOLD, "M7 48a17 11 0 0 1 34 0z"),
        pair(PLUM, "M24.3 10Q12 10 13 25z M24.3 10 13 24v6h11.3z"),
        Shape("#9c8fd0", "M18 23h12a9 9 0 0 1 0 18H18a9 9 0 0 1 0-18z"),
        discs(IVORY, 19, 18, 2),
        discs(INK, 18, 29, 2),
        pair(IVORY, "M17 38h4v5h-4z"),
    ), N_("Nobody pushes me out of a lane."), N_("My, how you have grown!")),
    # Translators: the ram god.
    Rival("khnum", N_("Khnum"), portrait(
        RED,
        Shape(LAPIS, "M12 48l3-22h18l3 22z"),
        pair(GOLD, "M21 14C8 3 1 26 11 27q5-1 2-7", 4.6),
        pair(IVORY, "M24.3 12Q15 12 15 22l4 15q2 4 5.3 4z"),
        pair(INK, "M16 22q5 0 5 3-4 1-5-3zM24.3 33H21l3.3 5z"),
    ), N_("I shaped that like clay."), N_("That was finely made.")),
    # Translators: the cobra goddess.
    Rival("wadjet", N_("Wadjet"), portrait(
        PLUM,
        pair(GOLD, "M24.3 7C5 7 6 28 18 37v11h6.3z"),
        pair(TEAL, "M19 19l-7-1q-1 9 7 14z"),
        Shape(RED, "M21 30h6M21 35h6M21 40h6M21 45h6M24 22v4", 1.8),
        pair(INK, "M24.3 9q-8 0-7 7 3 7 7 7z"),
        pair(IVORY, "M19 13l4 2-3 2z"),
    ), N_("You never saw me strike."), N_("You have charmed a cobra.")),
    # Translators: the crocodile god.
    Rival("sobek", N_("Sobek"), portrait(
        GOLD,
        disc(RED, 17, 11, 6),
        Shape(TEAL, "M10 48V21q2-5 8-4 6-5 9 3l12 2q5-3 6 3v6l-18 5 3 12z"),
        Shape(LAPIS, "M4 48l3-25q2-7 9-7l1 32z"),
        Shape(IVORY, "M22 27l3 4 2-4 3 4 2-4 3 4 2-4 3 3 2-3z"),
        Shape(GOLD, "M7 30h9M6 37h10", 1.6),
        disc(IVORY, 22, 20, 2.6),
        disc(INK, 22.6, 20, 1.3),
    ), N_("I waited. Then I snapped."), N_("These tears are real.")),
    # Translators: the ibis god.
    Rival("thoth", N_("Thoth"), portrait(
        LAPIS,
        disc(IVORY, 25, 23, 19),
        Shape(TEAL, "M7 48l3-27q1-10 10-10l3 37z"),
        Shape(INK, "M17 48V19c0-10 12-10 14-3q14 5 12 22-3-14-15-15-5 3-2 13l3 12z"),
        Shape(GOLD, "M10 28h7M9 35h8M18 40h9", 2),
        disc(GOLD, 25, 17, 2),
    ), N_("It was written."), N_("I shall write this one down.")),
    Rival("sphinx", N_("Sphinx"), portrait(
        INK,
        pair(GOLD, "M24.3 6Q12 6 10 17L5 34l8 4v10h11.3z"),
        pair(LAPIS, "M10 19h6M8 25h8M7 31h10M14 40h4M14 45h4M15 11l3 3", 2.4),
        pair(RED, "M24.3 16H16v11q1 9 8.3 9z"),
        pair(IVORY, "M17 22q3-3 6 1-3 2-6-1z"),
        discs(INK, 20, 22.3, 1.2),
        Shape(INK, "M22 31h4M24 37v5", 2),
        Shape(TEAL, "M22 8h4l-1 8h-2z"),
    ), N_("My riddle stands."), N_("You have solved me. Pass.")),
)  # fmt: skip
