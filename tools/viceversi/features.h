/* `ai/viceversi/features.py`, for two positions at a time. A test holds the two together. */
#include <immintrin.h>

#include "board.h"

#define PLANES (FEATURES / 2)
#define CORNERS 0x8100000000000081ull
#define CENTRE 0x00003C3C3C3C0000ull

/* Both sides of one position, then both sides of another. */
typedef Board Sheet __attribute__((vector_size(32)));

static inline int any(Sheet sheet) { return !_mm256_testz_si256((__m256i)sheet, (__m256i)sheet); }
static inline Sheet opposite(Sheet s) { return (Sheet){s[1], s[0], s[3], s[2]}; }
static inline Sheet beside(Sheet discs) { return BESIDE(discs); }

static inline Sheet spread(Sheet seeds, Sheet discs) {
    for (seeds &= discs;;) {
        Sheet tall = (seeds | NORTH(seeds) | SOUTH(seeds)) & discs;
        Sheet grown = (tall | EAST(tall) | WEST(tall)) & discs;
        if (!any(grown ^ seeds)) return seeds;
        seeds = grown;
    }
}

static inline Sheet heads(Sheet discs) {
    Sheet has_left = discs & EAST(discs), propped = discs & NORTH(discs);
    for (int i = 0; i < 3; i++) propped |= (propped & has_left) >> 1;
    return discs ^ (has_left | propped);
}

static inline Sheet far_ends(Sheet starts, Sheet discs) {
    Sheet n = NORTH(starts) & discs, s = SOUTH(starts) & discs;
    Sheet e = EAST(starts) & discs, w = WEST(starts) & discs, reached = {0};
    while (any(n | s | e | w)) {
        n = NORTH(n), s = SOUTH(s), e = EAST(e), w = WEST(w);
        reached |= n | s | e | w;
        n &= discs, s &= discs, e &= discs, w &= discs;
    }
    return reached & ~discs;
}

static inline void features(Sheet discs, Sheet old_main, uint8_t counts[2][FEATURES]) {
    Sheet enemy = ~discs, main = spread(old_main, discs), strays = discs ^ main;
    Sheet stray_groups = heads(strays), by_main = beside(main), by_strays = beside(strays);
    Sheet lone = strays & ~by_strays, shore = enemy & by_main;

    Sheet junctions = JUNCTIONS(discs), links = discs & junctions, free = enemy ^ opposite(links);
    Sheet playable = free & far_ends(free, discs), joints = enemy & junctions & by_strays;
    Sheet free_joints = joints & free, joins = joints & playable;
    Sheet bridges = joints & by_main & far_ends(enemy, discs);

    Sheet near = spread(beside(joins & by_main), strays);
    Sheet stuck = strays ^ spread(beside(free_joints), strays);
    Sheet unbridged = strays ^ spread(beside(bridges), strays);
    Sheet remote = strays ^ spread(beside(shore), strays);
    Sheet walled_off = strays & ~spread(main, discs | opposite(strays));
    Sheet cut_off = strays & ~spread(main, discs | free);
    Sheet in_reach = opposite(by_main), double_joins = joins & far_ends(joins, discs);
    Sheet by_far = beside(strays ^ near), pairs = discs & WEST(discs);

    Sheet planes[PLANES] = {
        stray_groups, bridges, unbridged, bridges & far_ends(bridges, discs), joints, free_joints,
        double_joins, joins & opposite(strays), playable, shore, main, main & links,
        main & RIM, main & CENTRE, lone, lone & RIM, strays & links, strays & RIM,
        strays & CORNERS, strays & in_reach, strays & opposite(playable), near & stray_groups,
        remote & stray_groups, stuck, walled_off, strays, cut_off, double_joins & by_main,
        strays & ~near & ~lone, lone & ~near & ~in_reach, playable & by_strays & ~joints,
        spread(beside(double_joins), strays) & stray_groups, free & by_far, playable & by_far,
        pairs & SOUTH(pairs),
    };
    for (int plane = 0; plane < PLANES; plane++)
        for (int i = 0; i < 4; i++) counts[i / 2][2 * plane + i % 2] = COUNT(planes[plane][i]);
}

static inline Board main_group(Board discs) {
    Board tied = largest(discs);
    return group_at(lowest(tied), tied);
}

/* The features after each of the moves. `counts` has room for an even number of them. */
static void describe(Board own, const Board *moves, int count, uint8_t (*counts)[FEATURES]) {
    Board ours = main_group(own), theirs = main_group(~own);
    for (int i = 0; i < count; i += 2) {
        Board one = own ^ moves[i], other = own ^ moves[i + (i + 1 < count)];
        features((Sheet){one, ~one, other, ~other}, (Sheet){ours, theirs, ours, theirs}, counts + i);
    }
}
