"""What the evaluation is told about the position after a move: counts of squares, for each side.

A side's *main* group grows from the one that was largest before the move. Its other discs are
*strays*. A *link* holds a group together, so the enemy may flip it only to win.

More kinds of square would gain about as much strength as the time to count them costs.
"""

from collections.abc import Sequence

from flipside.ai.viceversi.sheet import Sheet, SheetGeometry, layout_for
from flipside.games.viceversi.board import ALL, Bitboard, group_at, largest
from flipside.games.viceversi.notation import Move

FEATURES = 70
# Where some of the counts are. "Own" is the side that has just moved.
OWN_STRAY_GROUPS, ENEMY_STRAY_GROUPS, ENEMY_BRIDGES = 0, 1, 3


def describe(own: Bitboard, moves: Sequence[Move]) -> list[bytes]:
    """The features after each of the moves."""
    layout, enemy = layout_for(len(moves)), ALL ^ own
    discs = layout.repeat(own, enemy) ^ layout.pack(moves, moves)
    return features(layout, discs, layout.repeat(main_group(own), main_group(enemy)))


def main_group(discs: Bitboard) -> Bitboard:
    size, tied = largest(discs)
    return tied if tied.bit_count() == size else group_at(tied & -tied, tied)


def features(layout: SheetGeometry, discs: Sheet, old_main: Sheet) -> list[bytes]:
    beside, spread, opposite = layout.beside, layout.spread, layout.opposite
    enemy = opposite(discs)
    main = spread(old_main, discs)
    strays = discs ^ main
    stray_groups = layout.heads(strays)
    by_main, by_strays = beside(main), beside(strays)
    lone = strays ^ strays & by_strays
    shore = enemy & by_main

    # Enemy discs: those that may be flipped, and those whose flip would join groups.
    junctions = layout.junctions(discs)
    links = discs & junctions
    free = enemy ^ opposite(links)
    playable = free & layout.far_ends(free, discs)
    joints = enemy & junctions & by_strays
    free_joints, joins = joints & free, joints & playable
    bridges = joints & by_main & layout.far_ends(enemy, discs)

    # Strays, by how hard they are to bring home.
    near = spread(beside(joins & by_main), strays)
    stuck = strays ^ spread(beside(free_joints), strays)
    unbridged = strays ^ spread(beside(bridges), strays)
    remote = strays ^ spread(beside(shore), strays)
    walled_off = strays ^ strays & spread(main, discs | opposite(strays))
    cut_off = strays ^ strays & spread(main, discs | free)
    far = strays ^ near
    far_and_lone = far & lone

    in_reach = opposite(by_main)
    double_joins = joins & layout.far_ends(joins, discs)
    growth = playable & by_strays
    by_far = beside(far)

    return layout.tally(
        (
            stray_groups,
            bridges,
            unbridged,
            bridges & layout.far_ends(bridges, discs),  # At both ends of one sandwich.
            joints,
            free_joints,
            double_joins,
            joins & opposite(strays),  # These help the enemy too.
            playable,
            shore,
            main,
            main & links,
            main & layout.rim,
            main & layout.centre,
            lone,
            lone & layout.rim,
            strays & links,
            strays & layout.rim,
            strays & layout.corners,
            strays & in_reach,  # These may be given away.
            strays & opposite(playable),
            near & stray_groups,
            remote & stray_groups,
            stuck,
            walled_off,
            # The small network reads no further.
            strays,
            cut_off,
            double_joins & by_main,
            far ^ far_and_lone,
            far_and_lone ^ far_and_lone & in_reach,
            growth ^ joins,
            spread(beside(double_joins), strays) & stray_groups,
            free & by_far,
            playable & by_far,
            layout.blocks(discs),
        )
    )
