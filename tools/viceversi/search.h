/* `ai/viceversi/search.py`, without the move limit or the game's history. */
#include "network.h"

#define MOST_NODES 32768
#define LONGEST_LINE 150

typedef struct Node Node;
typedef struct { Board move; float value, glanced; int visits; Node *node; } Branch;
/* Its branches are in the order of their glances, so those that were tried come first. */
struct Node { Board own; int made, count, tried, visits, settled; float value; Branch *branches; };

static Node nodes[MOST_NODES], *next_node, *line[LONGEST_LINE + 1];
static Branch branches[MOST_NODES * MOST_MOVES], *next_branch;
static struct { int search; Node *node; } table[2 * MOST_NODES];
static int searches;

static float glance(const Network *network, Board after, int made, const uint8_t *counts) {
    int win = WIN - made - 1, strays = counts[ENEMY_STRAY_GROUPS];
    if (!counts[OWN_STRAY_GROUPS]) return win;
    if (!strays) return -win;
    int looks_lost = strays == 1 || (counts[ENEMY_BRIDGES] && strays < MOST_GROUPS_JOINED);
    return looks_lost && wins_in_one(~after) ? 1 - win : judge(network, counts);
}

static Node *node_at(const Network *network, Board own, int made) {
    uint16_t place = (own + made) * 0x9E3779B97F4A7C15ull >> 48;
    for (; table[place].search == searches; place++)
        if (table[place].node->own == own && table[place].node->made == made) return table[place].node;
    Board moves[MOST_MOVES];
    uint8_t counts[MOST_MOVES][FEATURES];
    int count = legal_moves(own, made, moves);
    describe(own, moves, count, counts);
    Branch *sorted = next_branch;
    for (int i = 0, at; i < count; i++) {
        float value = glance(network, own ^ moves[i], made, counts[i]);
        for (at = i; at && sorted[at - 1].value < value; at--) sorted[at] = sorted[at - 1];
        sorted[at] = (Branch){moves[i], value, value};
    }
    next_branch += count;
    *next_node = (Node){own, made, count, 0, 1, fabsf(sorted->value) > PROVED, sorted->value, sorted};
    table[place].search = searches;
    return table[place].node = next_node++;
}

static Branch *most_promising(Node *node) {
    float bonus = CURIOSITY * sqrtf(logf(node->visits + 1));
    float top = node->tried < node->count ? node->branches[node->tried].value + bonus : -INFINITY;
    Branch *best = NULL;
    for (Branch *branch = node->branches; branch < node->branches + node->tried; branch++) {
        float promise = branch->value + bonus / sqrtf(branch->visits + 1);
        if (promise > top) top = promise, best = branch;
    }
    return best ? best : node->branches + node->tried++;
}

static void back_up(Node *node) {
    float top = node->tried < node->count ? node->branches[node->tried].value : -WIN, total = 0, weight = 0;
    for (Branch *branch = node->branches; branch < node->branches + node->tried; branch++) {
        if (branch->value > top) top = branch->value;
        if (branch->value > -PROVED) total += branch->value * branch->visits, weight += branch->visits;
    }
    node->visits++;
    node->settled = fabsf(top) > PROVED;
    node->value = node->settled ? top : top + CAUTION * ((total + top) / (weight + 1) - top);
}

static void follow(const Network *network, Node *parent, Branch *branch, int depth) {
    Node *node = branch->node;
    line[depth] = parent;
    if (!node) {
        Board own = ~(parent->own ^ branch->move);
        int goes_round = depth == LONGEST_LINE;
        for (int before = depth - 1; before >= 0; before -= 2) goes_round |= line[before]->own == own;
        if (!goes_round) node = branch->node = node_at(network, own, parent->made + 1);
    } else if (!node->settled && node->visits <= branch->visits && depth < LONGEST_LINE)
        follow(network, node, most_promising(node), depth + 1);
    branch->visits++;
    branch->value = node ? -node->value : 0;
    if (node && !node->settled) branch->value += (branch->glanced - branch->value) * TRUST / (TRUST + branch->visits);
    back_up(parent);
}

static void clear_tree(void) { searches++, next_node = nodes, next_branch = branches; }

/* It carries on with whatever the tree holds. */
static Node *search(const Network *network, Board own, int made, int visits) {
    Node *root = node_at(network, own, made);
    while (!root->settled && root->visits <= visits && next_node < nodes + MOST_NODES - 1)
        follow(network, root, most_promising(root), 0);
    return root;
}
