"""Creatures of Verso's sky, land and sea, weakest first."""

from flipside.art.printing import portrait
from flipside.art.shape import Shape, disc, discs, pair
from flipside.core.language import N_
from flipside.ui.tables.contract import Rival

SKY, LAND, SEA = "#f7a142", "#4ea56a", "#52abd8"
CREAM, INK, GOLD, RED, RUST = "#fff6df", "#17303f", "#ffd968", "#d6452f", "#e3602b"
DEEP, BROWN = "#185794", "#7c4a2a"


RIVALS = (
    # Translators: a chick. Rivals' names may be kept, or respelt for your readers.
    Rival("pip", N_("Pip"), portrait(
        LAND,
        disc(GOLD, 24, 26, 15),
        Shape(GOLD, "M24 12V6M24 12l-5-4M24 12l5-4", 2.4),
        discs(INK, 18, 23, 2),
        Shape(RUST, "M20 27l4-3 4 3-4 4z"),
        Shape(CREAM, "M7 32l6 5 5-4 6 5 6-5 5 4 6-5q0 16-17 17Q7 48 7 32z"),
    ), N_("Peep! I won! Did you see?"), N_("Peep! You are good at this.")),
    # Translators: a crab.
    Rival("coco", N_("Coco"), portrait(
        SEA,
        Shape(GOLD, "M0 39h48v9H0z"),
        pair(RED, "M14 30l-4-9M14 35l-6 3M17 38l-4 5M20 26v-6", 2.6),
        pair(RED, "M10 9l1 7 5-4a6.5 6.5 0 1 1-6-3z"),
        Shape(RED, "M10 32a14 9 0 1 1 0 .1z"),
        discs(CREAM, 20, 19, 3.4),
        discs(INK, 20.5, 19, 1.6),
        Shape(CREAM, "M20 32q4 4 8 0", 1.8),
    ), N_("I came at it sideways."), N_("You slipped through my claws.")),
    # Translators: a hare.
    Rival("clover", N_("Clover"), portrait(
        LAND,
        pair(CREAM, "M22 24C10 20 11 3 16 3s8 10 6 21z"),
        pair("#ffc4ae", "M19 19q-4-6-3-11 4 4 3 11z"),
        Shape(CREAM, "M11 34c0-19 26-19 26 0q0 7-6 9l2 5H15l2-5q-6-2-6-9z"),
        discs(INK, 18.5, 30, 1.9),
        Shape(RED, "M21.5 34h5L24 37z"),
        pair(INK, "M24 37q-1 3-4 2", 1.2),
    ), N_("A hop, a skip and a win!"), N_("I should not have had that nap.")),
    # Translators: a puffin.
    Rival("otto", N_("Otto"), portrait(
        SEA,
        Shape(INK, "M6 48l2-24c1-20 26-20 26 0l2 24z"),
        disc(CREAM, 23, 23, 9),
        Shape(CREAM, "M18 48q2-12 17-11l1 11z"),
        Shape(RUST, "M30 14q12 2 14 12-6 7-14 6z"),
        Shape(GOLD, "M29 14h3q3 9 0 18h-3z"),
        disc(INK, 23, 21, 2),
    ), N_("A fine catch today."), N_("You took all the best fish.")),
    # Translators: a fox.
    Rival("rusty", N_("Rusty"), portrait(
        DEEP,
        pair(RUST, "M24.3 16H20L9 7v17l-4 5 19.3 14z"),
        pair(INK, "M11 11l6 6-6 3z"),
        pair(CREAM, "M5 29q15-4 19.3 11v3z"),
        pair(INK, "M15 24q5 0 5 4-4 0-5-4z"),
        disc(INK, 24, 40.5, 2.8),
    ), N_("All part of my plan."), N_("Outfoxed! Just this once.")),
    # Translators: a bear.
    Rival("bruno", N_("Bruno"), portrait(
        SKY,
        discs(BROWN, 13, 13, 5.5),
        discs(GOLD, 13, 13, 2.4),
        Shape(BROWN, "M6 48l3-21c0-22 30-22 30 0l3 21z"),
        disc(CREAM, 24, 32, 7.5),
        discs(INK, 17.5, 22, 2),
        Shape(INK, "M20 28h8l-4 4.5z"),
        pair(INK, "M24 32v2l-3 2", 1.4),
    ), N_("Sweet as honey."), N_("Hmph. I am going back to bed.")),
    # Translators: an owl.
    Rival("orla", N_("Orla"), portrait(
        INK,
        pair(RUST, "M24.3 13 9 7l2 9Q3 30 11 48h13.3z"),
        discs(CREAM, 16.5, 23, 7.5),
        discs(GOLD, 17, 23, 5),
        discs(INK, 17, 23, 3),
        Shape(INK, "M24 26l3 3-3 6-3-6z"),
        pair(CREAM, "M14 37l3 3 3-3M21 42l3 3", 1.6),
    ), N_("I counted every card."), N_("Wisely played. I shall remember it.")),
    # Translators: a whale.
    Rival("marina", N_("Marina"), portrait(
        SKY,
        disc(GOLD, 24, 24, 18),
        Shape(INK, "M5 34c-1-20 24-19 27-5q5 1 5-5l-5-6 7 1 5-3-2 9q0 13-12 15H9z"),
        Shape(CREAM, "M17 16q0-8-5-6M18 16q0-8 6-7M6 31q7 3 13 0", 1.8),
        disc(CREAM, 18, 26, 1.8),
        Shape(DEEP, "M0 36q6 5 12 0 6 5 12 0 6 5 12 0 6 5 12 0v12H0z"),
    ), N_("The tide always turns my way."), N_("Few have dived so deep.")),
)  # fmt: skip
