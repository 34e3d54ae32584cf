/* `ai/viceversi/network.py` and its gradient, both in 16 bits, which is twice as quick as floats. */
#include <string.h>

#include "features.h"
#include "tools/training/learning.h"

#define COUNTS 65 /* A feature counts from 0 to 64 squares. */
#define VECTORS (UNITS / 16)

typedef union { int16_t each[UNITS]; __m256i vectors[VECTORS]; } Units;
typedef struct { Units biases, effects[FEATURES][COUNTS]; } Layer;
typedef struct { Layer layers[STAGES]; } Network;
typedef float Slopes[FEATURES][PIECES][UNITS];

static const int knots[] = KNOTS, stage_by_strays[] = STAGE_BY_STRAYS;

void tabulate(const Slopes slopes, const float *biases, Layer *layer) {
    for (int u = 0; u < UNITS; u++) layer->biases.each[u] = rintf(biases[u] * UNIT_ONE);
    for (int f = 0; f < FEATURES; f++) {
        float effect[UNITS] = {0};
        for (int piece = 0; piece < PIECES; piece++)
            for (int count = knots[piece] + 1; count <= knots[piece + 1]; count++)
                for (int u = 0; u < UNITS; u++)
                    layer->effects[f][count].each[u] = (int)rintf(effect[u] += slopes[f][piece][u] * UNIT_ONE);
    }
}

/* The first half of the units count for the mover, and the rest against. */
static inline __m256i signed_for(int vector, int amount) { return _mm256_set1_epi16(vector < VECTORS / 2 ? amount : -amount); }

static inline float forward(const Layer *layer, const uint8_t *counts, __m256i sums[VECTORS]) {
    __v8si total = {0};
    for (int k = 0; k < VECTORS; k++) sums[k] = layer->biases.vectors[k];
    for (int f = 0; f < FEATURES; f++)
        for (int k = 0; k < VECTORS; k++) sums[k] = _mm256_add_epi16(sums[k], layer->effects[f][counts[f]].vectors[k]);
    for (int k = 0; k < VECTORS; k++)
        total += (__v8si)_mm256_madd_epi16(_mm256_max_epi16(sums[k], _mm256_setzero_si256()), signed_for(k, 1));
    return (float)(total[0] + total[1] + total[2] + total[3] + total[4] + total[5] + total[6] + total[7]) / UNIT_ONE;
}

float judge(const Network *network, const uint8_t *counts) {
    __m256i sums[VECTORS];
    return forward(network->layers + stage_by_strays[counts[OWN_STRAY_GROUPS] + counts[ENEMY_STRAY_GROUPS]], counts, sums);
}

/* The position after a move, and its mover's winning chances with hindsight. */
typedef struct { uint8_t counts[FEATURES]; uint16_t label; } Example;

/* A slope moves the effects of its own counts, and of all higher ones. */
static void gather(const Layer *by_count, Slopes slopes, float *biases) {
    memset(slopes, 0, sizeof(Slopes));
    for (int f = 0; f < FEATURES; f++) {
        float higher[UNITS] = {0};
        for (int piece = PIECES; piece--;)
            for (int count = knots[piece + 1]; count > knots[piece]; count--)
                for (int u = 0; u < UNITS; u++)
                    slopes[f][piece][u] += higher[u] += (float)by_count->effects[f][count].each[u] / MISS_ONE;
    }
    for (int u = 0; u < UNITS; u++) biases[u] = (float)by_count->biases.each[u] / MISS_ONE;
}

/* Finds the gradient of the cross-entropy, and returns the mean squared error. */
float find_gradient(const Layer *layer, const Example *examples, int count, Slopes slopes, float *biases) {
    static Layer by_count;
    memset(&by_count, 0, sizeof by_count);
    float error = 0;
    for (const Example *example = examples; example < examples + count; example++) {
        __m256i units[VECTORS];
        float miss = chances(forward(layer, example->counts, units)) - (float)example->label / LABEL_ONE;
        error += miss * miss;
        int rounded = floor(miss * MISS_ONE + uniform()); /* At random, so that it is right on average. */
        if (!rounded) continue;
        for (int k = 0; k < VECTORS; k++) {
            units[k] = _mm256_cmpgt_epi16(units[k], _mm256_setzero_si256()) & signed_for(k, rounded);
            by_count.biases.vectors[k] = _mm256_add_epi16(by_count.biases.vectors[k], units[k]);
        }
        for (int f = 0; f < FEATURES; f++) {
            __m256i *row = by_count.effects[f][example->counts[f]].vectors;
            for (int k = 0; k < VECTORS; k++) row[k] = _mm256_add_epi16(row[k], units[k]);
        }
    }
    gather(&by_count, slopes, biases);
    return error / count;
}
