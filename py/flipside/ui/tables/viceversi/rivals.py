"""Creatures that are black and white, as the discs are. The weakest is first."""

from flipside.art.printing import portrait
from flipside.art.shape import Shape, disc, discs, pair
from flipside.core.language import N_
from flipside.ui.tables.contract import Rival

WHITE, BLACK = "#fbf3e2", "#28232f"
GOLD, CORAL, ROSE, PINK = "#f5b950", "#dd7a72", "#b5566b", "#f2a0b4"


RIVALS = (
    # Translators: a lamb. Rivals' names may be kept, or respelt for your readers.
    Rival("lulu", N_("Lulu"), portrait(
        CORAL,
        *(discs(WHITE, x, y, 8) for x, y in ((19, 14), (13, 23), (14, 34), (20, 42))),
        pair(BLACK, "M24.3 17H17q-8 1-10 7 6 2 9-1 0 16 8.3 16z"),
        discs(WHITE, 20.5, 16, 4.5),
        discs(WHITE, 20, 26, 1.7),
        Shape(PINK, "M21.5 32h5L24 35z"),
    ), N_("Baa! Was that the winning move?"), N_("Baa! Your flock is all together.")),
    # Translators: a cow.
    Rival("daisy", N_("Daisy"), portrait(
        ROSE,
        pair(GOLD, "M18 14q-8-1-6-9 2 5 8 5z"),
        pair(BLACK, "M15 16q-8-3-11 3 5 5 11 2z"),
        Shape(WHITE, "M13 35V19c0-12 22-12 22 0v16z"),
        Shape(BLACK, "M26 10q9 1 9 9v9c-9 2-12-7-9-18z"),
        disc(BLACK, 18.5, 22, 1.9),
        disc(WHITE, 29.5, 22, 1.9),
        Shape(PINK, "M19 29h10a7 7 0 0 1 0 14H19a7 7 0 0 1 0-14z"),
        discs(BLACK, 19.5, 36, 1.7),
    ), N_("The whole herd is home."), N_("I shall have to chew that over.")),
    # Translators: a penguin.
    Rival("pino", N_("Pino"), portrait(
        PINK,
        Shape(BLACK, "M6 48l3-24c1-23 29-23 30 0l3 24z"),
        pair(WHITE, "M24.3 22C21 11 8 17 15 31q-4 8-3 17h12.3z"),
        discs(BLACK, 18.5, 23, 2),
        Shape("#e9822b", "M19 28q5-4 10 0l-5 6z"),
        pair(ROSE, "M24.3 40 18 36v8z"),
    ), N_("We penguins stick together."), N_("I was on thin ice there.")),
    # Translators: a panda.
    Rival("bao", N_("Bao"), portrait(
        CORAL,
        discs(BLACK, 13, 13, 5.5),
        Shape(BLACK, "M6 48a18 13 0 0 1 36 0z"),
        Shape(WHITE, "M8 26a16 15 0 1 1 0 .1z"),
        pair(BLACK, "M21 22c-4-6-13 6-7 8q6 0 7-8z"),
        discs(WHITE, 18, 24, 1.4),
        Shape(BLACK, "M20.5 30h7L24 34z"),
        pair(BLACK, "M24 34q-1 3-4 2", 1.2),
    ), N_("No hurry, and no strays."), N_("Well played. Time for bamboo.")),
    # Translators: a zebra.
    Rival("ziggy", N_("Ziggy"), portrait(
        ROSE,
        pair(WHITE, "M24.3 10H19l-7-5q-1 7 3 10-3 6-1 12l3 10h7.3z"),
        pair(BLACK, "M24.3 3H21l1 9 2.3 2zM16 14l8.3 3v3zM14 26l7 3-6 1zM21 22l3.3 1v3z"),
        pair(BLACK, "M24.3 32Q16 32 16.5 39t7.8 6z"),
        discs(BLACK, 17.5, 22, 1.9),
        discs(PINK, 21, 39, 1.3),
    ), N_("It is all there in black and white."), N_("You have earned your stripes.")),
    # Translators: a badger.
    Rival("brock", N_("Brock"), portrait(
        GOLD,
        Shape(BLACK, "M5 48q0-22 19-22t19 22z"),
        discs(BLACK, 11, 15, 4.5),
        pair(WHITE, "M24.3 9Q9 9 7 27l14 14h3.3z"),
        pair(BLACK, "M20 9l2 28h-2Q10 24 13 13z"),
        discs(WHITE, 18, 24, 1.6),
        disc(ROSE, 24, 38, 3.4),
    ), N_("All my tunnels meet in the end."), N_("You dug deeper than I did.")),
    # Translators: a magpie.
    Rival("pica", N_("Pica"), portrait(
        CORAL,
        disc(PINK, 24, 24, 18),
        Shape(BLACK, "M3 48l10-24c-1-17 17-18 20-8l11 4-11 3q5 13 0 25z"),
        Shape(WHITE, "M7 42l7-13q9 2 2 13zM20 48q3-12 15-12l-2 12z"),
        disc(WHITE, 26, 17, 2.4),
        disc(BLACK, 26.6, 17, 1.2),
        disc(GOLD, 40, 25, 3.4, 1.8),
    ), N_("So many shiny discs, all mine."), N_("You stole that one from me!")),
    # Translators: an orca.
    Rival("vesper", N_("Vesper"), portrait(
        "#7d2c49",
        disc(GOLD, 24, 23, 19),
        Shape(BLACK, "M4 48q0-15 8-24-1-6-4-11 8 0 12 5 15-7 23 4 1 6-9 10l-6 16z"),
        Shape(WHITE, "M43 23q0 6-9 9l-6 16h-9q2-22 24-25zM24 24q2-6 8-4-2 5-8 4z"),
        Shape(BLACK, "M23 33q8 1 10 9-8 0-12-5z"),
        disc(WHITE, 35, 20.5, 1),
    ), N_("I was circling all along."), N_("The sea is yours tonight.")),
)  # fmt: skip
