/* The rules for one or two seats, without options, and the odds of the cards.
 *
 * They mirror position.py and odds.py in flipside.ai.verso. A row is an index into `row_facts`.
 */
#include <stdbool.h>
#include <string.h>

#include "tools/training/learning.h"

#define COLOURS 3
#define FACES (COLOURS * SLOTS)
#define NONE (-1)
#define EACH(index, count) for (int index = 0; index < (count); index++)

typedef struct {
    int16_t length, best_points, with_slot[SLOTS], at_risk[CARDS_AT_RISK], without_exposed;
    int16_t banks, bank_points[MOST_BANKS], bank_left[MOST_BANKS];
    int16_t inputs, input[MOST_INPUTS];
} RowFacts;

typedef struct {
    int16_t rows[COLOURS], spent, score;
} Seat;

typedef struct {
    Seat seats[SEATS];
    int16_t pile, turn; /* In solo, turn 1 is the rival's. */
} Position;

typedef struct {
    uint8_t count, face[MOST_BACKS];
    float chance[MOST_BACKS];
} Backs;

typedef struct {
    int card, face;
    bool flipped;
} Dealt;

typedef struct {
    float draws[FACES], surplus[FACES];
    Backs fresh[FACES];
    Backs held[SEATS][FACES]; /* For a face that the seat does not hold, the fresh ones. */
} Odds;

static const int card_faces[2 * DECK] = CARD_FACES;
static RowFacts row_facts[ROWS];
static int cards_with[FACES][MOST_BACKS], card_count[FACES];

void set_rules(const RowFacts *facts) {
    memcpy(row_facts, facts, sizeof row_facts);
    memset(card_count, 0, sizeof card_count);
    EACH(side, 2 * DECK) cards_with[card_faces[side]][card_count[card_faces[side]]++] = side / 2;
}

static inline int other_side(int card, int face) {
    return card_faces[2 * card] + card_faces[2 * card + 1] - face;
}

static inline bool rival_strikes(int face) { return face & 1; }

static inline bool is_duplicate(const Seat *seat, int face) {
    int row = seat->rows[face / SLOTS];
    return row_facts[row].with_slot[face % SLOTS] == row;
}

static inline int missing(int row) {
    return row_facts[row].length < SQUARE_SIDE ? SQUARE_SIDE - row_facts[row].length : 0;
}

static inline void check_square(Seat *seat) {
    if (!seat->spent && !missing(seat->rows[0]) && !missing(seat->rows[1]) && !missing(seat->rows[2]))
        seat->spent = true, seat->score += SQUARE_POINTS;
}

static inline void give(Seat *seat, int face) {
    seat->rows[face / SLOTS] = row_facts[seat->rows[face / SLOTS]].with_slot[face % SLOTS];
    check_square(seat);
}

static inline Position take(Position position, int face) {
    give(&position.seats[position.turn], face);
    position.pile--, position.turn ^= 1;
    return position;
}

/* Before any flip. */
static inline Position bank(Position position, int colour, int number) {
    Seat *seat = &position.seats[position.turn];
    const RowFacts *row = &row_facts[seat->rows[colour]];
    seat->rows[colour] = row->bank_left[number], seat->score += row->bank_points[number];
    seat->spent = false;
    check_square(seat);
    position.turn ^= 1;
    return position;
}

static inline Position rival_discard(Position position) {
    position.pile--, position.turn = 0;
    return position;
}

/* A forced flip always falls on the seat that moves next. */
static inline int exposed(const Position *position, int colour) {
    int slot = row_facts[position->seats[position->turn].rows[colour]].at_risk[0];
    return slot == NONE ? NONE : colour * SLOTS + slot;
}

static inline Position force_flip(Position position, int colour, int back) {
    Seat *seat = &position.seats[position.turn];
    seat->rows[colour] = row_facts[seat->rows[colour]].without_exposed;
    give(seat, back);
    return position;
}

static inline int last_turn_score(const Seat *seat) {
    int best = 0;
    EACH(colour, COLOURS)
        if (row_facts[seat->rows[colour]].best_points > best) best = row_facts[seat->rows[colour]].best_points;
    return seat->score + best;
}

/* `weights` go with the cards that have the face. Returns their sum. */
static float weigh_backs(Backs *backs, int face, const float *weights) {
    float total = 0;
    EACH(i, card_count[face]) total += weights[i];
    backs->count = 0;
    EACH(i, card_count[face]) if (weights[i] > 0) {
        backs->face[backs->count] = other_side(cards_with[face][i], face);
        backs->chance[backs->count++] = weights[i] / total;
    }
    return total;
}

/* By belief propagation. `holding` says which of the dealt cards a seat has with each face. */
static void find_odds(Odds *odds, const Position *position, const Dealt *dealt, int count,
                      int holding[SEATS][FACES]) {
    float unseen[DECK], pulled[DECK] = {0}, pulls[PILE][MOST_BACKS] = {0}, room[PILE][MOST_BACKS];
    EACH(card, DECK) unseen[card] = 1;
    EACH(id, count) if (dealt[id].flipped) unseen[dealt[id].card] = 0;
    EACH(sweep, SWEEPS) EACH(id, count) if (!dealt[id].flipped) {
        const int *cards = cards_with[dealt[id].face], options = card_count[dealt[id].face];
        float total = 1e-4f;
        EACH(i, options) total += room[id][i] = unseen[cards[i]] / (1 + fmaxf(pulled[cards[i]] - pulls[id][i], 0));
        EACH(i, options) {
            float pull = unseen[cards[i]] / (total - room[id][i]);
            pulled[cards[i]] += pull - pulls[id][i], pulls[id][i] = pull;
        }
    }
    float total = 0;
    EACH(face, FACES) {
        float weights[MOST_BACKS];
        EACH(i, card_count[face]) weights[i] = unseen[cards_with[face][i]] / (1 + pulled[cards_with[face][i]]);
        total += odds->draws[face] = weigh_backs(&odds->fresh[face], face, weights);
    }
    EACH(face, FACES) {
        odds->draws[face] /= total;
        odds->surplus[face] = (odds->draws[face] - card_count[face] / (2.0f * DECK)) * FACES;
    }
    EACH(seat, SEATS) {
        memcpy(odds->held[seat], odds->fresh, sizeof odds->fresh);
        EACH(colour, COLOURS) {
            int row = position->seats[seat].rows[colour];
            for (; row_facts[row].at_risk[0] != NONE; row = row_facts[row].without_exposed) {
                int face = colour * SLOTS + row_facts[row].at_risk[0], id = holding[seat][face];
                if (dealt[id].flipped) odds->held[seat][face] = (Backs){1, {other_side(dealt[id].card, face)}, {1}};
                else weigh_backs(&odds->held[seat][face], face, room[id]);
            }
        }
    }
}
