/* What a seat makes of its options, and how a round ends. */
#include "network.h"

#define REMEMBERED 32
#define LONGEST_ROUND 16
#define ENDINGS (7 * 7 * 7)

/* The network for one seat in one round. It remembers the parts that it met last. */
typedef struct {
    Network network;
    const Setting *setting;
    int seat;
    uint64_t keys[PARTS][REMEMBERED];
    Units sums[PARTS][REMEMBERED];
} Judge;

static void seat_judge(Judge *judge, Network network, const Setting *settings, int standing, int seat) {
    judge->network = network, judge->setting = settings + 2 * standing + seat, judge->seat = seat;
    memset(judge->keys, -1, sizeof judge->keys);
}

static float judged(Judge *judge, Board board, Mind mind) {
    const Units *parts[PARTS];
    for (int part = 0; part < PARTS; part++) {
        uint64_t bits = part_of(part, board, mind), place = (bits * 0x9E3779B97F4A7C15ull >> 40) % REMEMBERED;
        Rows rows;
        if (judge->keys[part][place] != bits)
            sum_part(judge->network, judge->setting, judge->seat, part, bits, &rows, &judge->sums[part][place]);
        judge->keys[part][place] = bits;
        parts[part] = &judge->sums[part][place];
    }
    Layer layer;
    return forward(judge->network, judge->setting, parts, &layer);
}

/* Numbers a combat's three results, each from -3 to 3. */
static int ending_of(Board board, const Setting *setting) {
    int ending = 0;
    for (int lane = 0; lane < 3; lane++) ending = ending * 7 + result(part_of(lane, board, 0), setting->bases[lane]) + 3;
    return ending;
}
