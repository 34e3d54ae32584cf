/* The network: in whole numbers to play with, and in floating point for its gradient. */
#include <string.h>

#include "features.h"
#include "tools/training/learning.h"

#define COUNTS 65 /* A feature counts from 0 to 64 squares. */

typedef struct { int16_t biases[UNITS], effects[FEATURES][COUNTS][UNITS]; } Network;
typedef struct { float biases[UNITS], effects[FEATURES][COUNTS][UNITS]; } Floats;

float judge(const Network *network, const uint8_t *counts) {
    __m256i sums[UNITS / 16];
    __v8si total = {0};
    memcpy(sums, network->biases, sizeof sums);
    for (int f = 0; f < FEATURES; f++)
        for (int k = 0; k < UNITS / 16; k++)
            sums[k] = _mm256_add_epi16(sums[k], ((__m256i *)network->effects[f][counts[f]])[k]);
    for (int k = 0; k < UNITS / 16; k++) {
        __m256i active = _mm256_max_epi16(sums[k], _mm256_setzero_si256());
        total += (__v8si)_mm256_madd_epi16(active, _mm256_set1_epi16(k < UNITS / 32 ? 1 : -1));
    }
    return (float)(total[0] + total[1] + total[2] + total[3] + total[4] + total[5] + total[6] + total[7]) / UNIT_ONE;
}

/* The position after a move, and its mover's winning chances with hindsight. */
typedef struct { uint8_t counts[FEATURES]; uint16_t label; } Example;

#define BLOCK 8 /* Of eight floats each: these stay in registers. */

/* Adds the gradient of the cross-entropy, and returns the mean squared error. */
float add_gradient(const Floats *network, const Example *examples, int count, Floats *gradient) {
    float error = 0;
    for (const Example *example = examples; example < examples + count; example++) {
        _Alignas(32) float units[UNITS];
        __m256 block[BLOCK], total = {0};
        for (int first = 0; first < UNITS; first += 8 * BLOCK) {
            memcpy(block, network->biases + first, sizeof block);
            for (int f = 0; f < FEATURES; f++)
                for (int k = 0; k < BLOCK; k++) block[k] += ((__m256 *)(network->effects[f][example->counts[f]] + first))[k];
            for (int k = 0; k < BLOCK; k++)
                total += _mm256_max_ps(block[k], _mm256_setzero_ps()) * (first + 8 * k < UNITS / 2 ? 1.0f : -1.0f);
            memcpy(units + first, block, sizeof block);
        }
        float value = total[0] + total[1] + total[2] + total[3] + total[4] + total[5] + total[6] + total[7];
        float miss = chances(value) - (float)example->label / LABEL_ONE;
        error += miss * miss;
        for (int u = 0; u < UNITS; u++) gradient->biases[u] += units[u] = (units[u] > 0) * (u < UNITS / 2 ? miss : -miss);
        for (int first = 0; first < UNITS; first += 8 * BLOCK) {
            memcpy(block, units + first, sizeof block);
            for (int f = 0; f < FEATURES; f++)
                for (int k = 0; k < BLOCK; k++) ((__m256 *)(gradient->effects[f][example->counts[f]] + first))[k] += block[k];
        }
    }
    return error / count;
}
