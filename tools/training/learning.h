/* Seeded randomness, and the optimiser. */
#include <math.h>
#include <stdint.h>

static uint64_t random_state;

void seed_random(uint64_t seed) { random_state = seed * 0x2545F4914F6CDD1Dull; }

/* SplitMix64, between 0 and 1 exclusive. */
static inline double uniform(void) {
    uint64_t z = random_state += 0x9E3779B97F4A7C15ull;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ull;
    z = (z ^ z >> 27) * 0x94D049BB133111EBull;
    return (((z ^ z >> 31) >> 12) + 0.5) / (1ull << 52);
}

/* The largest value after adding Gumbel noise is a draw from the softmax. */
static inline float gumbel(void) { return -logf(-log(uniform())); }

static inline float chances(float log_odds) { return 1 / (1 + expf(-log_odds)); }

/* One step of Adam with weight decay. It clears the gradient, which is a sum over a batch. */
void descend(float *restrict values, float *restrict gradient, float *restrict mean,
             float *restrict square, int count, int step, float rate, float decay) {
    float memory = fmaxf(0.005f, 1.0f / step);
    for (int i = 0; i < count; i++) {
        /* The tiny terms keep unused weights from decaying into slow denormal numbers. */
        mean[i] += 0.1f * (gradient[i] - mean[i] + 1e-12f);
        square[i] += memory * (gradient[i] * gradient[i] - square[i] + 1e-24f);
        values[i] -= rate * (mean[i] / (sqrtf(square[i]) + 0.005f) + decay * values[i]);
        gradient[i] = 0;
    }
}
