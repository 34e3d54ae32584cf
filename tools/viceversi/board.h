/* The rules of `games/viceversi`, on the same bitboards. A test holds the two together. */
#include <stdint.h>

typedef uint64_t Board;

#define FILE_A 0x0101010101010101ull
#define NOT_A (~FILE_A)
#define NOT_H (~(FILE_A << 7))
#define RIM 0xFF818181818181FFull
#define LIGHT_SQUARES 0x55AA55AA55AA55AAull
#define MOST_MOVES 128

/* Macros, so that they serve one board or several side by side. */
#define COUNT __builtin_popcountll
#define NORTH(discs) ((discs) << 8)
#define SOUTH(discs) ((discs) >> 8)
#define EAST(discs) (((discs) & NOT_H) << 1)
#define WEST(discs) (((discs) & NOT_A) >> 1)
#define BESIDE(discs) (NORTH(discs) | SOUTH(discs) | EAST(discs) | WEST(discs))
#define JUNCTIONS(discs) ({ \
    __auto_type n = SOUTH(discs); __auto_type s = NORTH(discs); \
    __auto_type e = WEST(discs); __auto_type w = EAST(discs); \
    __auto_type ends_n = n & ~(e & e >> 8); __auto_type ends_e = e & ~(s & e << 8); \
    __auto_type ends_s = s & ~(w & w << 8); __auto_type ends_w = w & ~(n & w >> 8); \
    ((ends_n | ends_e) & (ends_s | ends_w)) | (ends_n & ends_e) | (ends_s & ends_w); })

static inline Board lowest(Board discs) { return discs & -discs; }

static inline Board around(Board discs) {
    Board wide = discs | EAST(discs) | WEST(discs);
    return wide | NORTH(wide) | SOUTH(wide);
}

static inline Board group_at(Board seed, Board discs) {
    for (;;) {
        Board tall = (seed | NORTH(seed) | SOUTH(seed)) & discs;
        Board grown = (tall | EAST(tall) | WEST(tall)) & discs;
        if (grown == seed) return seed;
        seed = grown;
    }
}

static inline int connected(Board discs) { return group_at(lowest(discs), discs) == discs; }

/* The discs of every group of the largest size. */
static Board largest(Board discs) {
    Board tied = discs;
    int size = 1;
    for (Board rest = discs & BESIDE(discs); COUNT(rest) >= size;) {
        Board group = group_at(lowest(rest), rest);
        rest ^= group;
        if (COUNT(group) > size) size = COUNT(group), tied = group;
        else if (COUNT(group) == size) tied |= group;
    }
    return tied;
}

static int divides(Board ends, Board enemy) {
    while (ends) {
        Board group = group_at(lowest(ends), enemy);
        if (!connected(group & ~ends)) return 1;
        ends &= ~group;
    }
    return 0;
}

static int sandwich_shapes(Board own, Board *shapes) {
    int count = 0;
    for (int step = 1; step <= 8; step += 7) {
        Board inside = step == 1 ? NOT_A : ~0ull, line = (~own << step) & inside & own;
        for (int length = 2 * step; line; length += step) {
            line = line << step & inside;
            for (Board ends = line & ~own; ends; ends &= ends - 1)
                shapes[count++] = lowest(ends) | lowest(ends) >> length;
            line &= own;
        }
    }
    return count;
}

static inline Board gifts(Board own) {
    Board enemy_largest = largest(~own);
    return own & BESIDE(enemy_largest) & ~largest(own);
}

/* A pass is a move that flips nothing. */
int legal_moves(Board own, int made, Board *moves) {
    int count = 0;
    if (made) {
        Board enemy = ~own, links = enemy & JUNCTIONS(enemy), free = own & RIM;
        for (Board grown; (grown = around(free) & own) != free;) free = grown;
        Board surely_divides = links & ~around(own ^ free), lone = own & ~BESIDE(own);
        for (int shapes = sandwich_shapes(own, moves), i = 0; i < shapes; i++) {
            Board ends = moves[i];
            if (!(ends & links) || !(ends & surely_divides || divides(ends, enemy))
                || (!(lone & ~BESIDE(ends)) && connected(own | ends)))
                moves[count++] = ends;
        }
    }
    for (Board singles = made ? gifts(own) : ~own; singles; singles &= singles - 1)
        moves[count++] = lowest(singles);
    if (!count) moves[count++] = 0;
    return count;
}

int wins_in_one(Board own) {
    Board lone = own & ~BESIDE(own), shapes[MOST_MOVES];
    if (COUNT(lone) == 1 && connected(own ^ lone) && lone & gifts(own)) return 1;
    for (int i = sandwich_shapes(own, shapes); i--;)
        if (!(lone & ~BESIDE(shapes[i])) && connected(own | shapes[i])) return 1;
    return 0;
}
