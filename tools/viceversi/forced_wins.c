/* `ai/viceversi/proof.py`, quick enough to rule out wins of seven plies while mining. */
#include "board.h"

#define MOST_PLIES 8
#define REMEMBERED (1 << 20)

static Board killers[MOST_PLIES];
static struct { Board own; int plies, wins; } known[REMEMBERED];

static int loses(Board own, int plies);

/* The move that last settled a position at this depth comes first. */
static int ordered_moves(Board own, int plies, Board *moves) {
    int count = legal_moves(own, 1, moves);
    for (int i = 1; i < count; i++)
        if (moves[i] == killers[plies]) moves[i] = moves[0], moves[0] = killers[plies];
    return count;
}

int wins(Board own, int plies) {
    if (plies < 1) return 0;
    if (wins_in_one(own)) return 1;
    if (plies == 1) return 0;
    __auto_type entry = known + ((own + plies) * 0x9E3779B97F4A7C15ull >> 44);
    if (entry->own == own && entry->plies == plies) return entry->wins;
    Board moves[MOST_MOVES];
    int found = 0;
    for (int count = ordered_moves(own, plies, moves), i = 0; i < count && !found; i++) {
        Board enemy = ~(own ^ moves[i]);
        if ((found = !connected(enemy) && loses(enemy, plies - 1))) killers[plies] = moves[i];
    }
    entry->own = own, entry->plies = plies;
    return entry->wins = found;
}

static int loses(Board own, int plies) {
    if (plies < 1 || wins_in_one(own)) return 0;
    Board moves[MOST_MOVES];
    for (int count = ordered_moves(own, plies, moves), i = 0; i < count; i++) {
        Board enemy = ~(own ^ moves[i]);
        if (!connected(enemy) && !wins(enemy, plies - 1)) return killers[plies] = moves[i], 0;
    }
    return 1;
}

int wins_with(Board own, Board move, int plies) {
    own ^= move;
    return connected(own) || (!connected(~own) && loses(~own, plies - 1));
}
