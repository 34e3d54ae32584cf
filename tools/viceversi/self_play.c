/* Games of the network against itself, with each position labelled by how the game went on. */
#include "search.h"

#define HINDSIGHT 0.6f /* The λ of temporal differences: how much of a later surprise reaches a label. */
#define WILD_SHARE 0.04
/* Temperatures, in log-odds, at which moves are picked. */
#define WILD 1.0f
#define OPENING 0.12f
#define CAREFUL 0.05f

static Branch *pick(Node *root, float doubt, float temperature) {
    Branch *best = NULL;
    float top = -INFINITY;
    for (Branch *branch = root->branches; branch < root->branches + root->count; branch++) {
        float appeal = branch->value - doubt / sqrtf(branch->visits + 1) + temperature * gumbel();
        if (appeal > top) top = appeal, best = branch;
    }
    return best;
}

void label(Example *example, Board own, Board move, float worth) {
    uint8_t counts[2][FEATURES];
    describe(own, &move, 1, counts);
    memcpy(example->counts, counts[0], FEATURES);
    example->label = fminf(1, fmaxf(0, worth)) * LABEL_ONE;
}

/* Returns the number of examples: at most `visits + 1` for each move. */
int play_games(const Network *network, int games, int visits, Example *examples) {
    Example *next = examples;
    while (games--) {
        struct { Board own, move; float expected, chosen; } turns[LONGEST_GAME];
        Board own = LIGHT_SQUARES;
        int wild_moves = 1 + uniform() * 4, made;
        float worth = 0.5;
        clear_tree();
        for (made = 0; made <= LONGEST_GAME; made++) {
            Node *root = search(network, own, made, made < wild_moves ? 0 : visits);
            worth = chances(root->value);
            if (root->settled || made == LONGEST_GAME) break;
            int wild = made < wild_moves || uniform() < WILD_SHARE;
            Branch *chosen = wild ? pick(root, 0, WILD) : pick(root, DOUBT, made < 10 ? OPENING : CAREFUL);
            if (!chosen->visits) follow(network, root, chosen, 0);
            for (Branch *other = root->branches; other < root->branches + root->tried; other++)
                if (other != chosen) label(next++, own, other->move, chances(other->value));
            turns[made].own = own, turns[made].move = chosen->move;
            turns[made].expected = worth, turns[made].chosen = chances(chosen->value);
            own = ~(own ^ chosen->move);
        }
        /* Surprises are passed back, not results, so that a wild move spoils no earlier label. */
        while (made--) {
            float surprise = HINDSIGHT * (1 - worth - turns[made].chosen);
            label(next++, turns[made].own, turns[made].move, turns[made].chosen + surprise);
            worth = fminf(1, fmaxf(0, turns[made].expected + surprise));
        }
    }
    return next - examples;
}

/* For the book: every move, and its value less the doubt in it. Returns the number of moves. */
int weigh_moves(const Network *network, Board own, int made, int visits, Board *moves, float *values) {
    clear_tree();
    Node *root = search(network, own, made, visits);
    for (int i = 0; i < root->count; i++) {
        moves[i] = root->branches[i].move;
        values[i] = root->branches[i].value - DOUBT / sqrtf(root->branches[i].visits + 1);
    }
    return root->count;
}
