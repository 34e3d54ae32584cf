/* Rounds of the network against itself, made into lessons by temporal differences.
 *
 * Each seat chooses from its own information set, so the values learned are those of hidden play.
 */
#include "judge.h"

#define RANDOM_MOVES 0.03
#define TEMPERATURE 0.05f /* In log odds: how much worse a move may look and still be tried. */
#define TRACE 0.5f /* How much of a target comes from later turns, and not from the next one. */

static World deal(int leader, int secret) {
    int cards[GOD - 1];
    for (int i = 0; i < GOD - 1; i++) {
        int place = uniform() * (i + 1);
        cards[i] = i + 1, cards[i] = cards[place], cards[place] = i + 1;
    }
    Mind minds[2];
    for (int seat = 0; seat < 2; seat++) {
        Mind hand = 0;
        for (int i = 0; i < 5; i++) hand |= 1 << cards[5 * seat + i];
        minds[seat] = hand | 1 << GOD | ((HAND - 1) ^ hand) << UNSEEN_SHIFT | 3 * ONE_SPARE | TO_EXCHANGE;
    }
    int deck = cards[10] | cards[11] << 4 | cards[12] << 8;
    return (World){0, minds[leader] | SWAPS_SECRETLY * secret, minds[!leader], leader, deck};
}

typedef struct { int seat; float best, chosen; Lesson *own, *waiter; } Turn;

static Option choose(Judge *judge, World world, Turn *turn) {
    Option found[MOST_OPTIONS];
    float worths[MOST_OPTIONS], best = 0, top = -INFINITY;
    int count = options(seen_by(world.board, world.seat), world.seat, world.mine, found), pick = 0;
    for (int i = 0; i < count; i++) best = fmaxf(best, worths[i] = judged(judge, found[i].board, found[i].mind));
    float width = uniform() < RANDOM_MOVES ? 100 : TEMPERATURE * best * (1 - best) + 1e-4f;
    for (int i = 0; i < count; i++) {
        if (worths[i] < best - 6 * width) continue;
        float appeal = worths[i] + width * gumbel();
        if (appeal > top) top = appeal, pick = i;
    }
    *turn = (Turn){.seat = world.seat, .best = best, .chosen = worths[pick]};
    return found[pick];
}

/* A round from each of the standings in `starts`. Fills in the lessons, whose number it returns,
 * and seat 0's chances in each round, with hindsight. */
int play_rounds(const Units *weights, const float *gains, const Setting *settings, const float (*worths)[ENDINGS],
                const int *starts, int count, int opening, Lesson *lessons, float *results) {
    static Judge judges[2];
    Lesson *next = lessons;
    for (int round = 0; round < count; round++) {
        int standing = starts[round], made = 0;
        if (!round || standing != starts[round - 1])
            for (int seat = 0; seat < 2; seat++) seat_judge(judges + seat, (Network){weights, gains}, settings, standing, seat);
        World world = deal(!judges[0].setting->leads, standing == opening);
        Turn turns[LONGEST_ROUND];
        Lesson *last[2] = {0};
        while (world.mine & (HAND | DRAWN)) {
            int seat = world.seat;
            Turn *turn = turns + made++;
            Option option = choose(judges + seat, world, turn);
            *(last[seat] = turn->own = next++) = (Lesson){option.board, option.mind, 2 * standing + seat};
            /* A seat that waits is asked for its chances too, so it has a lesson if it has seen more. */
            Board seen = seen_by(world.board, !seat);
            if (!last[!seat] || last[!seat]->board != seen || last[!seat]->mind != world.theirs)
                *(last[!seat] = turn->waiter = next++) = (Lesson){seen, world.theirs, 2 * standing + !seat};
            world = play(world, option.move);
        }
        float worth = worths[standing][ending_of(world.board, judges[0].setting)], targets[] = {worth, 1 - worth};
        for (Turn *turn = turns + made; turn-- > turns;) {
            if (turn->waiter) turn->waiter->target = targets[!turn->seat];
            turn->own->target = targets[turn->seat];
            /* Only the surprise is passed back, so a seat's own experiments cost it nothing. */
            targets[turn->seat] = turn->best + TRACE * (targets[turn->seat] - turn->chosen);
        }
        results[round] = (targets[0] + 1 - targets[1]) / 2;
    }
    return next - lessons;
}

/* For the test: one turn in a world. Lists the options' chances, and makes the move at `pick`. */
int take_turn(const Units *weights, const float *gains, const Setting *settings, int standing, World *world,
              int pick, float *worths) {
    static Judge judge;
    Option found[MOST_OPTIONS];
    int count = options(seen_by(world->board, world->seat), world->seat, world->mine, found);
    seat_judge(&judge, (Network){weights, gains}, settings, standing, world->seat);
    for (int i = 0; i < count; i++) worths[i] = judged(&judge, found[i].board, found[i].mind);
    *world = play(*world, found[pick].move);
    return count;
}

int ending_at(const Setting *settings, int standing, const World *world) {
    return ending_of(world->board, settings + 2 * standing);
}
