/* `ai/sunrise/features.py` and the network, with its gradient. A test holds the two together. */
#include <immintrin.h>
#include <string.h>

#include "round.h"
#include "tools/training/learning.h"

#define UNITS (BOARD_UNITS + LANE_UNITS)
#define PARTS 5 /* The three lanes, the hand, and the unseen cards. */

typedef struct { int leads, bases[3], controls[3], stake_rows[3], score_row; } Setting;
typedef struct { int count, at[20]; } Rows;
typedef struct { _Alignas(32) int16_t at[UNITS]; } Units;
typedef struct { const Units *rows; const float *gains; } Network;

static const int LEAD_STEP[] = LEAD_STEPS;

#define ADD(row) rows->at[rows->count++] = (row)

static void lane_rows(const Setting *setting, int lane, int our_side, int their_side, Rows *rows) {
    Side ours = sum_up(our_side), theirs = sum_up(their_side);
    int base = setting->bases[lane], control = setting->controls[lane];
    Weighed now = weigh(ours, theirs, base);
    int abilities = ours.abilities | theirs.abilities, fill = ours.filled * 3 + theirs.filled;
    int step = LEAD_STEP[now.lead < 0 ? now.lead + (int)(sizeof LEAD_STEP / sizeof(int)) : now.lead];
    int osiris_lead = step + (abilities & LOWER_WINS ? LEADS : 0);
    int eclipse_result = now.won + (abilities & BIG_GAP_DRAWS ? 4 : 1);
    ADD(setting->stake_rows[lane]);
    ADD(FILL_VALUE + fill * VALUES + now.value + 2);
    ADD(FILL_OSIRIS_LEAD + fill * 2 * LEADS + osiris_lead);
    ADD(FILL_UNKNOWN_ECLIPSE_RESULT + (fill * 3 + theirs.unknown) * 6 + eclipse_result);
    ADD(CONTROL_RESULT_FULL + (control * 3 + now.won + 1) * 2 + (fill == FILLS - 1));
    ADD(BASE_CONTROL + (base - 1) * 3 + control);
    if (theirs.unknown) ADD(UNKNOWN_OSIRIS_LEAD + (theirs.unknown - 1) * 2 * LEADS + osiris_lead);
    for (int whose = 0; whose < 2; whose++) EACH_SLOT(slot, 0, SIDE_BITS) {
        int held = HELD(whose ? their_side : our_side, slot);
        if (!held) continue;
        ADD(SIDE_SLOT + whose * SLOT_STATES + held);
        if ((held & ~DOWN) <= CARD) ADD(SIDE_CARD_RESULT + (whose * 16 + (held & CARD)) * 3 + now.won + 1);
    }
}

static void hand_rows(const Setting *setting, Mind mind, Rows *rows) {
    int size = COUNT(mind & HAND), timing = mind & TO_EXCHANGE ? 2 : !!(mind & NEXT_AFTER_ISIS);
    ADD(LEADER_SIZE_TIMING + (setting->leads * 7 + size) * 3 + timing);
    EACH_CARD(card, mind & HAND) ADD(HELD_SIZE + card * 6 + size - 1);
}

static void unseen_rows(const Setting *setting, Mind mind, Rows *rows) {
    int cards = mind >> UNSEEN_SHIFT & HAND, spare = mind >> SPARE_SHIFT & 3;
    int count = (COUNT(cards) - spare) >> 1;
    ADD(setting->score_row);
    EACH_CARD(card, cards) {
        ADD(UNSEEN_COUNT + card * 3 + (count < 2 ? count : 2));
        ADD(UNSEEN_SPARE + card * 4 + spare);
    }
}

/* The bits of an information set that one part depends on. */
static inline uint64_t part_of(int part, Board board, Mind mind) {
    return part < 3 ? (uint64_t)(board >> part * LANE_BITS) & LANE : mind & (part == 3 ? HAND_PART : UNSEEN_PART);
}

static void sum_part(Network network, const Setting *setting, int seat, int part, uint64_t bits,
                     Rows *rows, Units *sum) {
    int sides[] = {bits & SIDE, bits >> SIDE_BITS & SIDE};
    rows->count = 0;
    if (part < 3) lane_rows(setting, part, sides[seat], sides[!seat], rows);
    else (part == 3 ? hand_rows : unseen_rows)(setting, bits, rows);
    /* Blocks of this size stay in registers. */
    for (int first = 0; first < UNITS; first += 128) {
        __m256i block[8] = {0};
        for (int i = 0; i < rows->count; i++)
            for (int k = 0; k < 8; k++)
                block[k] = _mm256_add_epi16(block[k], ((__m256i *)(network.rows[rows->at[i]].at + first))[k]);
        memcpy(sum->at + first, block, sizeof block);
    }
}

/* The rectified units' sum: the even ones count for the seat, and the odd ones against. */
static inline float vote(const int16_t *units, int count) {
    __v8si total = {0};
    for (int u = 0; u < count; u += 16) {
        __m256i active = _mm256_max_epi16(*(__m256i *)(units + u), _mm256_setzero_si256());
        total += (__v8si)_mm256_madd_epi16(active, _mm256_set1_epi32(0xFFFF0001));
    }
    return (float)(total[0] + total[1] + total[2] + total[3] + total[4] + total[5] + total[6] + total[7]) / UNIT_ONE;
}

typedef struct { _Alignas(32) int16_t board[BOARD_UNITS], lanes[3][LANE_UNITS]; float votes[3]; } Layer;

static inline float forward(Network network, const Setting *setting, const Units *parts[PARTS], Layer *restrict layer) {
    for (int u = 0; u < BOARD_UNITS; u++)
        layer->board[u] = parts[0]->at[u] + parts[1]->at[u] + parts[2]->at[u] + parts[3]->at[u] + parts[4]->at[u];
    float log_odds = vote(layer->board, BOARD_UNITS);
    for (int lane = 0; lane < 3; lane++) {
        for (int u = BOARD_UNITS; u < UNITS; u++)
            layer->lanes[lane][u - BOARD_UNITS] = parts[lane]->at[u] + parts[3]->at[u] + parts[4]->at[u];
        layer->votes[lane] = vote(layer->lanes[lane], LANE_UNITS);
        log_odds += network.gains[setting->stake_rows[lane]] * layer->votes[lane];
    }
    return chances(log_odds);
}

static void blame_rows(const Rows *rows, const float *blame, float (*gradient)[UNITS]) {
    for (int first = 0; first < UNITS; first += 64) {
        __m256 block[8];
        memcpy(block, blame + first, sizeof block);
        for (int i = 0; i < rows->count; i++)
            for (int k = 0; k < 8; k++) ((__m256 *)(gradient[rows->at[i]] + first))[k] += block[k];
    }
}

/* An information set, and its seat's winning chances with hindsight. */
typedef struct { Board board; Mind mind; int setting; float target; } Lesson;

/* Adds the gradient of the cross-entropy, and returns the mean squared error. */
float add_gradient(const Units *weights, const float *gains, const Setting *settings, const Lesson *lessons,
                   int count, float (*to_weights)[UNITS], float *to_gains) {
    Network network = {weights, gains};
    float error = 0;
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++) {
        const Setting *setting = settings + lesson->setting;
        Rows rows[PARTS];
        Units sums[PARTS];
        Layer layer;
        for (int part = 0; part < PARTS; part++) {
            uint64_t bits = part_of(part, lesson->board, lesson->mind);
            sum_part(network, setting, lesson->setting % 2, part, bits, rows + part, sums + part);
        }
        const Units *parts[] = {sums, sums + 1, sums + 2, sums + 3, sums + 4};
        float miss = forward(network, setting, parts, &layer) - lesson->target;
        float to_lane[UNITS], to_mind[UNITS] = {0};
        error += miss * miss;
        for (int u = 0; u < BOARD_UNITS; u++)
            to_lane[u] = to_mind[u] = (layer.board[u] > 0) * (1 - u % 2 * 2) * miss;
        for (int lane = 0; lane < 3; lane++) {
            float slope = miss * gains[setting->stake_rows[lane]];
            for (int u = 0; u < LANE_UNITS; u++)
                to_mind[BOARD_UNITS + u] += to_lane[BOARD_UNITS + u] = (layer.lanes[lane][u] > 0) * (1 - u % 2 * 2) * slope;
            to_gains[setting->stake_rows[lane]] += miss * layer.votes[lane];
            blame_rows(rows + lane, to_lane, to_weights);
        }
        blame_rows(rows + 3, to_mind, to_weights);
        blame_rows(rows + 4, to_mind, to_weights);
    }
    return error / count;
}

void quantise(const float *restrict weights, int16_t *restrict rounded, int count) {
    for (int i = 0; i < count; i++) rounded[i] = (int)__builtin_rintf(weights[i] * UNIT_ONE);
}
