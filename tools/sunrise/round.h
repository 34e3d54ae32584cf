/* `ai/sunrise/compact.py` and combat, on the same bits. A test holds the two together. */
#include <stdint.h>

typedef unsigned __int128 Board;
typedef uint64_t Mind;
typedef struct { int card, slot, target, to; } Move;
typedef struct { Board board; Mind mind; Move move; } Option;
typedef struct { Board board; Mind mine, theirs; int seat, deck; } World;

#define ONE ((Mind)1)
#define COUNT __builtin_popcountll
#define HELD(board, slot) ((int)((board) >> (slot)) & SLOT)
#define EACH_SLOT(slot, from, bits) for (int slot = from; slot < from + bits; slot += SLOT_BITS)
#define EACH_CARD(card, bits) \
    for (int card##s_left = bits, card; card##s_left && (card = __builtin_ctz(card##s_left), 1); card##s_left &= card##s_left - 1)

static const int LAID[] = LAID_BY_CARD, ON_PLAY[] = ON_PLAY_BY_CARD, IN_COMBAT[] = COMBAT_BY_CARD;
static const int TIMES_VALUE[] = TIMES_VALUE_BY_CARD, PLUS[] = PLUS_BY_CARD;

static inline int owner(int slot) { return slot / SIDE_BITS % 2; }

static inline Board on_every_slot(int bits, int seat) {
    Board side = (Board)(bits | bits << SLOT_BITS) << seat * SIDE_BITS;
    return side | side << LANE_BITS | side << 2 * LANE_BITS;
}

static inline Board seen_by(Board board, int seat) {
    return board & ~((board & on_every_slot(DOWN, !seat)) / DOWN * CARD);
}

static inline Board without_owed(Board board) {
    return board & ~(on_every_slot(OWED, 0) | on_every_slot(OWED, 1));
}

static int free_slot(Board board, int side) {
    return !HELD(board, side) ? side : HELD(board, side + SLOT_BITS) ? NOWHERE : side + SLOT_BITS;
}

static Board after(Board board, Move move) {
    if (move.slot == NOWHERE) return board;
    board = without_owed(board) | (Board)LAID[move.card] << move.slot;
    if (move.target == NOWHERE) return board;
    int held = HELD(board, move.target), card = held & CARD, target = move.target;
    board ^= (Board)held << target;
    switch (ON_PLAY[move.card]) {
    case SILENCE: return board | (Board)(card | SILENCED * (!card || IN_COMBAT[card])) << target;
    case REVEAL: return board | (Board)(card ? card : EXPOSED) << target;
    case REPLACE: return board | (Board)OWED << free_slot(board, target - target % SIDE_BITS);
    default: return board | (Board)held << move.to;
    }
}

/* Each way to play that card to that slot. */
static int aims(Board board, int card, int slot, Move *moves) {
    int count = 0, stuck = 0, ability = ON_PLAY[card];
    int from = ability == REVEAL ? 0 : slot - slot % LANE_BITS;
    board |= (Board)LAID[card] << slot;
    if (ability) EACH_SLOT(target, from, (ability == REVEAL ? 3 : 1) * LANE_BITS) {
        int held = HELD(board, target), before = count;
        if (ability == MOVE && held & DOWN) {
            for (int side = owner(target) * SIDE_BITS; side < 3 * LANE_BITS; side += LANE_BITS)
                if (side / LANE_BITS != slot / LANE_BITS && free_slot(board, side) != NOWHERE)
                    moves[count++] = (Move){card, slot, target, free_slot(board, side)};
            stuck |= count == before;
        } else if (ability == SILENCE ? target == slot || held & DOWN || (held <= CARD && IN_COMBAT[held])
                   : ability == REPLACE ? held && held < DOWN
                   : held & DOWN)
            moves[count++] = (Move){card, slot, target, NOWHERE};
    }
    if (!count || stuck) moves[count++] = (Move){card, slot, NOWHERE, NOWHERE};
    return count;
}

static int options(Board board, int seat, Mind mind, Option *found) {
    int count = 0, drawn = mind >> DRAWN_SHIFT & CARD;
    if (mind & TO_EXCHANGE) {
        mind &= ~(TO_EXCHANGE | SWAPS_SECRETLY);
        EACH_CARD(card, (mind & HAND & ~(1 << GOD)) | 1)
            found[count++] = (Option){board, mind & ~(ONE << card), {card, NOWHERE, NOWHERE, NOWHERE}};
        return count;
    }
    EACH_CARD(card, drawn ? 1 << drawn : (int)(mind & HAND)) EACH_SLOT(slot, 0, 3 * LANE_BITS) {
        if (drawn ? HELD(board, slot) != OWED
                  : owner(slot) != seat || slot != free_slot(board, slot - slot % SIDE_BITS))
            continue;
        Move moves[MOST_OPTIONS];
        Mind kept = drawn ? mind & ~DRAWN : mind ^ ONE << card;
        for (int ways = aims(without_owed(board), card, slot, moves), i = 0; i < ways; i++)
            found[count++] = (Option){after(board, moves[i]), kept, moves[i]};
    }
    return count;
}

static inline Mind unseen(int card) { return ONE << (card + UNSEEN_SHIFT); }
static inline Mind learn(Mind mind, int card) { return mind - unseen(card) - ONE_SPARE; }

static World play(World world, Move move) {
    Mind mine = world.mine, theirs = world.theirs;
    int seat = world.seat, deck = world.deck, top = deck & CARD;
    if (move.slot == NOWHERE) {
        if (move.card) {
            mine = learn(mine ^ ONE << move.card, top) | ONE << top;
            if (!(mine & SWAPS_SECRETLY)) theirs = learn(theirs, move.card);
            deck >>= 4;
        }
        return (World){world.board, theirs, mine & ~(TO_EXCHANGE | SWAPS_SECRETLY), !seat, deck};
    }
    mine = mine & DRAWN ? mine & ~DRAWN : mine ^ ONE << move.card;
    if (LAID[move.card] < DOWN) theirs ^= unseen(move.card);
    Board laid = after(world.board, move);
    if (move.target != NOWHERE) {
        int is_mine = owner(move.target) == seat, held = HELD(world.board, move.target);
        if (ON_PLAY[move.card] == REPLACE) {
            theirs |= NEXT_AFTER_ISIS;
            Mind drawer = learn(is_mine ? mine : theirs, top) | (Mind)top << DRAWN_SHIFT;
            return (World){laid, drawer, (is_mine ? theirs : mine) - ONE_SPARE, owner(move.target), deck >> 4};
        }
        if (held & DOWN && ON_PLAY[move.card] != MOVE) *(is_mine ? &theirs : &mine) ^= unseen(held & CARD);
    }
    if (mine & NEXT_AFTER_ISIS) return (World){laid, mine ^ NEXT_AFTER_ISIS, theirs, seat, deck};
    return (World){laid, theirs & ~NEXT_AFTER_ISIS, mine, !seat, deck};
}

typedef struct { int times_value, plus, abilities, filled, unknown; } Side;
typedef struct { int value, lead, won; } Weighed;

static inline Side sum_up(int bits) {
    Side side = {0};
    EACH_SLOT(slot, 0, SIDE_BITS) {
        int held = HELD(bits, slot), card = held & CARD;
        if (!held || held == OWED) continue;
        side.times_value += TIMES_VALUE[card], side.plus += PLUS[card];
        side.abilities |= held & SILENCED ? 0 : IN_COMBAT[card];
        side.filled++, side.unknown += !card;
    }
    return side;
}

static inline Weighed weigh(Side ours, Side theirs, int value) {
    int abilities = ours.abilities | theirs.abilities;
    if (abilities & ZERO_VALUE) value = 0;
    if (abilities & RAISE_VALUE) value++;
    if (abilities & LOWER_VALUE) value -= BOOK_DROP;
    int lead = (ours.times_value - theirs.times_value) * value + ours.plus - theirs.plus;
    if (abilities & FURY && (value < FIRST_CALM || value > LAST_CALM))
        lead += ours.abilities & FURY ? APIS_FURY - value : value - APIS_FURY;
    if (!lead || (abilities & BIG_GAP_DRAWS && __builtin_abs(lead) >= ECLIPSE_GAP))
        return (Weighed){value, lead, 0};
    return (Weighed){value, lead, (lead > 0) != !!(abilities & LOWER_WINS) ? 1 : -1};
}

/* 0 for a draw; else 1 plus the extra damage, positive if seat 0 wins and negative if not. */
static int result(int lane, int value) {
    Side first = sum_up(lane & SIDE), second = sum_up(lane >> SIDE_BITS);
    int won = weigh(first, second, value).won;
    Side winner = won > 0 ? first : second, loser = won > 0 ? second : first;
    return won * (1 + !!(winner.abilities & POUNCE) + !!(loser.abilities & BACKFIRE));
}
