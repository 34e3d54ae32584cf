/* The network of flipside.ai.verso.column_network, with its gradient. Seat 0 here is the mover. */
#include <immintrin.h>

#include "game.h"

#define MOMENTS (2 * (PILE + 1))
#define FIRST_MOMENT_INPUT (SEATS * SEAT_INPUTS)
#define FIRST_SURPLUS_INPUT (FIRST_MOMENT_INPUT + MOMENT_INPUTS)
#define PADDED(count) (((count) + 7) / 8 * 8)
#define OUTPUTS PADDED(BOARD_UNITS + SEATS * SEAT_OUTPUTS)
#define GAINS(seat) (BOARD_UNITS + (seat) * SEAT_OUTPUTS)
#define RISKS(seat) (GAINS(seat) + SLOTS)
#define DRAWS(seat) (RISKS(seat) + CARDS_AT_RISK)
/* A line of the board's matrix: biases, weights, the base, and the log of a lead's sharpness. */
#define BASE (2 * BOARD_UNITS)
#define SHARPNESS (BASE + 1)
#define HEAD PADDED(BASE + 2)
/* Lessons with fewer cards left count for less. Their errors are the largest, and would take over
 * the network, though search mends them best. */
#define FULL_WEIGHT 16.0f
#define ALIGNED __attribute__((aligned(32)))

typedef struct {
    float (*into)[COLUMN_UNITS], (*out)[OUTPUTS], (*board)[HEAD];
} Network;

typedef struct {
    int16_t rows[SEATS], squares[SEATS], elsewhere[SEATS], moment, colour;
} ColumnKey;

typedef struct {
    float units[COLUMN_UNITS] ALIGNED, outputs[OUTPUTS] ALIGNED;
    float surplus_gain[SEATS];
    ColumnKey key;
} Column;

typedef const Backs *AtRisk[SEATS][COLOURS][CARDS_AT_RISK];

typedef struct {
    const Column *columns[COLOURS];
    float back_gain[SEATS][COLOURS][CARDS_AT_RISK];
    float lead, points, sharpness;
    float worth, slope; /* For the mover: its worth, and what a point adds to that. */
} Verdict;

static Network network;
static float moment_on[MOMENTS][MOMENT_INPUTS];
static float moment_sums[MOMENTS][COLUMN_UNITS] ALIGNED, heads[MOMENTS][HEAD] ALIGNED, sharpness[MOMENTS];
static float row_sums[SEATS][ROWS][COLUMN_UNITS] ALIGNED;
static bool row_summed[SEATS][ROWS];

static inline void add(float *restrict sum, const float *restrict line, float times, int count) {
    EACH(i, count) sum[i] += times * line[i];
}

static inline float dot(const float *one, const float *other, int count) {
    __m256 sum = {0};
    for (int i = 0; i < count; i += 8) sum += _mm256_loadu_ps(one + i) * _mm256_loadu_ps(other + i);
    return ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
}

static inline float rectified(float unit) { return unit > 0 ? unit : 0; }

void set_moments(const float *on) { memcpy(moment_on, on, sizeof moment_on); }

/* Call it whenever the weights have changed. */
void set_network(void *into, void *out, void *board) {
    network = (Network){into, out, board};
    memset(row_summed, 0, sizeof row_summed);
    memset(moment_sums, 0, sizeof moment_sums), memset(heads, 0, sizeof heads);
    EACH(moment, MOMENTS) {
        EACH(input, MOMENT_INPUTS) if (moment_on[moment][input]) {
            add(moment_sums[moment], network.into[FIRST_MOMENT_INPUT + input], 1, COLUMN_UNITS);
            add(heads[moment], network.board[input], 1, HEAD);
        }
        sharpness[moment] = expf(heads[moment][SHARPNESS]) / USUAL_DOUBT;
    }
}

static inline const float *row_sum(int seat, int row) {
    float *sum = row_sums[seat][row];
    if (!row_summed[seat][row]) {
        row_summed[seat][row] = true;
        memset(sum, 0, sizeof row_sums[0][0]);
        EACH(i, row_facts[row].inputs) add(sum, network.into[seat * SEAT_INPUTS + row_facts[row].input[i]], 1, COLUMN_UNITS);
    }
    return sum;
}

static void sum_surplus(float *restrict sum, const float *surplus) {
    memset(sum, 0, COLUMN_UNITS * sizeof *sum);
    EACH(slot, SLOTS) add(sum, network.into[FIRST_SURPLUS_INPUT + slot], surplus[slot], COLUMN_UNITS);
}

static inline int seat_at(const Position *position, int order) { return (position->turn + order) % SEATS; }

static inline void column_keys(const Position *position, ColumnKey *keys) {
    EACH(order, SEATS) {
        const Seat *seat = &position->seats[seat_at(position, order)];
        int all = missing(seat->rows[0]) + missing(seat->rows[1]) + missing(seat->rows[2]);
        EACH(colour, COLOURS) {
            int others = all - missing(seat->rows[colour]);
            keys[colour].rows[order] = seat->rows[colour];
            keys[colour].squares[order] = 2 * (others < MOST_MISSING ? others : MOST_MISSING) + seat->spent;
            int one = row_facts[seat->rows[(colour + 1) % COLOURS]].best_points;
            int other = row_facts[seat->rows[(colour + 2) % COLOURS]].best_points, best = one > other ? one : other;
            keys[colour].elsewhere[order] = position->pile > LATE ? 0 : best < MOST_ELSEWHERE ? best : MOST_ELSEWHERE;
            keys[colour].moment = 2 * position->pile + (SEATS == 1 && position->turn);
            keys[colour].colour = colour;
        }
    }
}

static inline int square_input(const ColumnKey *key, int seat) {
    return seat * SEAT_INPUTS + ROW_INPUTS + key->squares[seat];
}

static inline int elsewhere_input(const ColumnKey *key, int seat) {
    return seat * SEAT_INPUTS + ROW_INPUTS + SQUARE_INPUTS + key->elsewhere[seat];
}

/* Lists the units that are on, and returns their number. */
static inline int active_units(const float *units, int *active) {
    int count = 0;
    for (int start = 0; start < COLUMN_UNITS; start += 32) {
        uint32_t on = 0;
        EACH(part, 4) on |= (uint32_t)_mm256_movemask_ps((__m256)(_mm256_load_ps(units + start + 8 * part) > 0)) << 8 * part;
        for (; on; on &= on - 1) active[count++] = start + __builtin_ctz(on);
    }
    return count;
}

/* `surplus` is that of the column's colour. */
static void fill_column(Column *restrict column, ColumnKey key, const float *surplus, const float *surplus_sum) {
    column->key = key;
    EACH(unit, COLUMN_UNITS) column->units[unit] = surplus_sum[unit] + moment_sums[key.moment][unit];
    EACH(seat, SEATS) {
        const float *row = row_sum(seat, key.rows[seat]), *square = network.into[square_input(&key, seat)];
        const float *elsewhere = network.into[elsewhere_input(&key, seat)];
        EACH(unit, COLUMN_UNITS) column->units[unit] += row[unit] + square[unit] + elsewhere[unit];
    }
    int active[COLUMN_UNITS], count = active_units(column->units, active);
    __m256 sums[OUTPUTS / 8] = {0};
    EACH(i, count) {
#pragma GCC unroll 16
        EACH(part, OUTPUTS / 8) sums[part] += column->units[active[i]] * _mm256_load_ps(network.out[active[i]] + 8 * part);
    }
    EACH(part, OUTPUTS / 8) _mm256_store_ps(column->outputs + 8 * part, sums[part]);
    EACH(seat, SEATS) {
        float *gains = column->outputs + GAINS(seat), total = 0;
        EACH(slot, SLOTS) gains[slot] *= row_facts[key.rows[seat]].with_slot[slot] != key.rows[seat];
        EACH(slot, SLOTS) total += gains[slot] * surplus[slot];
        column->surplus_gain[seat] = total;
        EACH(weight, CARDS_AT_RISK + 1) column->outputs[RISKS(seat) + weight] += USUAL_WEIGHT;
    }
}

static inline float gain(const Verdict *verdict, int seat, unsigned face) {
    return verdict->columns[face / SLOTS]->outputs[GAINS(seat) + face % SLOTS];
}

static inline void board_units(const Verdict *verdict, float *restrict units) {
    const Column *const *columns = verdict->columns;
    const float *biases = heads[columns[0]->key.moment], *by_lead = network.board[MOMENT_INPUTS];
    float lead = SEATS == 1 ? 0 : verdict->lead / (float)LEAD_PER_UNIT;
    EACH(unit, BOARD_UNITS)
        units[unit] = rectified(biases[unit] + lead * by_lead[unit] + columns[0]->outputs[unit] +
                                columns[1]->outputs[unit] + columns[2]->outputs[unit]);
}

/* Fills in the rest of a verdict that has its columns. */
static inline void conclude(Verdict *verdict, const Position *position, AtRisk at_risk) {
    int moment = verdict->columns[0]->key.moment;
    verdict->lead = position->seats[seat_at(position, 0)].score;
    if (SEATS > 1) verdict->lead -= position->seats[seat_at(position, 1)].score;
    float units[BOARD_UNITS] ALIGNED;
    board_units(verdict, units);
    float points = (float)POINTS_PER_UNIT * (heads[moment][BASE] + dot(units, heads[moment] + BOARD_UNITS, BOARD_UNITS));
    EACH(seat, SEATS) EACH(colour, COLOURS) {
        const Column *column = verdict->columns[colour];
        points += column->outputs[DRAWS(seat)] * column->surplus_gain[seat];
        EACH(rank, CARDS_AT_RISK) {
            const Backs *backs = at_risk[seat][colour][rank];
            float mean = 0;
            EACH(i, backs->count) mean += backs->chance[i] * gain(verdict, seat, backs->face[i]);
            verdict->back_gain[seat][colour][rank] = mean;
            points += column->outputs[RISKS(seat) + rank] * mean;
        }
    }
    verdict->points = verdict->lead + points, verdict->sharpness = sharpness[moment];
    verdict->worth = SEATS == 1 ? verdict->points : chances(verdict->points * verdict->sharpness);
    verdict->slope = SEATS == 1 ? 1 : verdict->worth * (1 - verdict->worth) * verdict->sharpness;
}

typedef struct {
    Position position;
    float surplus[FACES], target;
    Backs at_risk[SEATS][COLOURS][CARDS_AT_RISK];
} Lesson;

const int lesson_size = sizeof(Lesson);

static void judge_lesson(const Lesson *lesson, Column *columns, Verdict *verdict) {
    ColumnKey keys[COLOURS];
    AtRisk at_risk;
    column_keys(&lesson->position, keys);
    EACH(colour, COLOURS) {
        float sum[COLUMN_UNITS] ALIGNED;
        sum_surplus(sum, lesson->surplus + colour * SLOTS);
        fill_column(&columns[colour], keys[colour], lesson->surplus + colour * SLOTS, sum);
        verdict->columns[colour] = &columns[colour];
        EACH(seat, SEATS) EACH(rank, CARDS_AT_RISK) at_risk[seat][colour][rank] = &lesson->at_risk[seat][colour][rank];
    }
    conclude(verdict, &lesson->position, at_risk);
}

/* Back from a column's outputs to its inputs. The moment's share is left in `by_moment`. */
static void blame_column(Network gradient, const Column *column, const float *surplus, float *restrict outputs,
                         float *restrict by_moment) {
    const ColumnKey *key = &column->key;
    EACH(seat, SEATS) EACH(slot, SLOTS)
        outputs[GAINS(seat) + slot] *= row_facts[key->rows[seat]].with_slot[slot] != key->rows[seat];
    float units[COLUMN_UNITS] ALIGNED = {0};
    int active[COLUMN_UNITS], count = active_units(column->units, active);
    EACH(i, count) {
        units[active[i]] = dot(outputs, network.out[active[i]], OUTPUTS);
        add(gradient.out[active[i]], outputs, column->units[active[i]], OUTPUTS);
    }
    add(by_moment, units, 1, COLUMN_UNITS);
    EACH(slot, SLOTS) add(gradient.into[FIRST_SURPLUS_INPUT + slot], units, surplus[slot], COLUMN_UNITS);
    EACH(seat, SEATS) {
        const RowFacts *row = &row_facts[key->rows[seat]];
        add(gradient.into[square_input(key, seat)], units, 1, COLUMN_UNITS);
        add(gradient.into[elsewhere_input(key, seat)], units, 1, COLUMN_UNITS);
        EACH(i, row->inputs) add(gradient.into[seat * SEAT_INPUTS + row->input[i]], units, 1, COLUMN_UNITS);
    }
}

/* Of the squared error in solo, and of the cross-entropy for two. Returns the mean squared error. */
float add_gradient(const Lesson *lessons, const int64_t *picks, int count, void *into, void *out, void *board) {
    Network gradient = {into, out, board};
    float moment_units[MOMENTS][COLUMN_UNITS] ALIGNED = {0}, moment_heads[MOMENTS][HEAD] ALIGNED = {0}, squares = 0;
    EACH(pick, count) {
        const Lesson *lesson = &lessons[picks[pick]];
        Column columns[COLOURS];
        Verdict verdict;
        judge_lesson(lesson, columns, &verdict);
        int moment = columns[0].key.moment;
        float error = verdict.worth - lesson->target, weight = fminf(lesson->position.pile / FULL_WEIGHT, 1);
        float by_point = weight * (SEATS == 1 ? error : error * verdict.sharpness);
        float units[BOARD_UNITS] ALIGNED, outputs[COLOURS][OUTPUTS] ALIGNED = {0}, *head = moment_heads[moment];
        squares += weight * error * error;
        board_units(&verdict, units);
        add(head + BOARD_UNITS, units, by_point * POINTS_PER_UNIT, BOARD_UNITS);
        head[BASE] += by_point * POINTS_PER_UNIT;
        EACH(unit, BOARD_UNITS) units[unit] = (units[unit] > 0) * by_point * (float)POINTS_PER_UNIT * heads[moment][BOARD_UNITS + unit];
        add(head, units, 1, BOARD_UNITS);
        if (SEATS > 1) {
            head[SHARPNESS] += by_point * verdict.points;
            add(gradient.board[MOMENT_INPUTS], units, verdict.lead / LEAD_PER_UNIT, BOARD_UNITS);
        }
        EACH(seat, SEATS) EACH(colour, COLOURS) {
            const float *weights = columns[colour].outputs;
            outputs[colour][DRAWS(seat)] = by_point * columns[colour].surplus_gain[seat];
            add(outputs[colour] + GAINS(seat), lesson->surplus + colour * SLOTS, by_point * weights[DRAWS(seat)], SLOTS);
            EACH(rank, CARDS_AT_RISK) {
                const Backs *backs = &lesson->at_risk[seat][colour][rank];
                outputs[colour][RISKS(seat) + rank] = by_point * verdict.back_gain[seat][colour][rank];
                EACH(i, backs->count)
                    outputs[backs->face[i] / SLOTS][GAINS(seat) + backs->face[i] % SLOTS] +=
                        by_point * weights[RISKS(seat) + rank] * backs->chance[i];
            }
        }
        EACH(colour, COLOURS) {
            memcpy(outputs[colour], units, sizeof units);
            blame_column(gradient, &columns[colour], lesson->surplus + colour * SLOTS, outputs[colour], moment_units[moment]);
        }
    }
    EACH(moment, MOMENTS) EACH(input, MOMENT_INPUTS) if (moment_on[moment][input]) {
        add(gradient.into[FIRST_MOMENT_INPUT + input], moment_units[moment], 1, COLUMN_UNITS);
        add(gradient.board[input], moment_heads[moment], 1, HEAD);
    }
    return squares / count;
}
