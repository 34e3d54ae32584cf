/* `ai/sunrise/expert.py`, with its reading and its search but no proofs. A test holds them together. */
#include "stories.h"

#define PLACES (1 << 15)
#define KINDS 2

static const float curiosity[] = CURIOSITY, prior[] = PRIOR, carelessness[KINDS][EXCHANGING + 1] = CARELESSNESS, whims[] = WHIMS;

/* An information set, with its mover's chances after each option. */
typedef struct {
    Board seen;
    Mind mind;
    int seat, era, count, visits;
    float prior, reach;
    struct Try { Move move; float chance, doubt; int tries; } *options;
} Node;

typedef struct { int era, used; Node nodes[PLACES]; struct Try options[PLACES * 16]; } Tree;

/* What stays the same through a round. */
typedef struct { Judge judges[2]; const float *worths, *suspects; float insight, effort; } Expert;

static void clear(Tree *tree) { tree->era++, tree->used = 0; }

/* A new one has no options yet. */
static Node *node_at(Tree *tree, int seat, Board seen, Mind mind) {
    uint64_t hash = (((uint64_t)seen * 0x9E3779B97F4A7C15ull >> 7 ^ (uint64_t)(seen >> 56)) * 0xBF58476D1CE4E5B9ull ^ mind) * 0x94D049BB133111EBull;
    for (int place = hash >> 49;; place = (place + 1) % PLACES) {
        Node *node = tree->nodes + place;
        if (node->era != tree->era) *node = (Node){seen, mind, seat, tree->era};
        if (node->seen == seen && node->mind == mind && node->seat == seat) return node;
    }
}

static inline void make_room(Tree *tree, Node *node, int count) {
    node->options = tree->options + tree->used, tree->used += node->count = count;
}

static inline Node *movers_node(Tree *tree, World world) {
    return node_at(tree, world.seat, seen_by(world.board, world.seat), world.mine);
}

static inline float best_chance(const Node *node) {
    float best = -INFINITY;
    for (int i = 0; i < node->count; i++) best = node->options[i].chance > best ? node->options[i].chance : best;
    return best;
}

/* Returns the effort. */
static float expand(Expert *expert, Tree *tree, Node *node) {
    Option found[MOST_OPTIONS];
    make_room(tree, node, options(node->seen, node->seat, node->mind, found));
    for (int i = 0; i < node->count; i++)
        node->options[i] = (struct Try){found[i].move, judged(expert->judges + node->seat, found[i].board, found[i].mind), 1};
    float best = best_chance(node);
    node->prior = prior[COUNT(node->mind & HAND)] + RECENCY - 1;
    node->reach = curiosity[COUNT(node->mind & HAND)] * (best * (1 - best) + 0.03f);
    return node->count * EFFORT_PER_OPTION;
}

static struct Try *pick(Node *node, float boldness) {
    float reach = boldness * node->reach * sqrtf(2 * logf(++node->visits)), top = -INFINITY;
    struct Try *best = NULL;
    for (struct Try *each = node->options; each < node->options + node->count; each++)
        if (each->chance + reach * each->doubt > top) top = each->chance + reach * each->doubt, best = each;
    return best;
}

static inline float worth_of(const Expert *expert, Board board) {
    return expert->worths[ending_of(board, expert->judges[0].setting)];
}

/* Adds up the worths, and their number, over all that the seat's enemy may have face down. */
static void guess(const Expert *expert, Board seen, int seat, int suspects, int slot, float *total, int *count) {
    while (slot < 3 * LANE_BITS && (owner(slot) == seat || !(HELD(seen, slot) & DOWN))) slot += SLOT_BITS;
    if (slot < 3 * LANE_BITS)
        EACH_CARD(card, suspects) guess(expert, seen | (Board)card << slot, seat, suspects ^ 1 << card, slot + SLOT_BITS, total, count);
    else if (!(suspects >> GOD)) *total += worth_of(expert, seen), ++*count;
}

static void find_endings(const Expert *expert, World world, int seat, float outcomes[2]) {
    float worth = worth_of(expert, world.board), total = 0;
    int count = 0;
    guess(expert, seen_by(world.board, !seat), !seat, mind_of(world, !seat) >> UNSEEN_SHIFT & STEALTHY, 0, &total, &count);
    float blurred = expert->insight * worth + (1 - expert->insight) * total / count;
    outcomes[0] = seat ? blurred : worth, outcomes[1] = 1 - (seat ? worth : blurred);
}

/* Returns the effort. */
static float walk(Expert *expert, Tree *tree, Node *root, struct Try *first, World world) {
    struct { Node *node; struct Try *tried; } path[LONGEST_ROUND] = {{root, first}};
    float outcomes[2], effort = EFFORT_PER_PLY;
    int length = 1, learning = 3;
    for (world = play(world, first->move); learning && world.mine & (HAND | DRAWN);) {
        Node *node = movers_node(tree, world);
        effort += EFFORT_PER_PLY;
        if (!node->count) {
            float cost = expand(expert, tree, node);
            if (node->count > 1) effort += cost;
            if (node->count > 1 && COUNT(node->mind & HAND) > FEW_CARDS)
                outcomes[node->seat] = best_chance(node), learning &= ~(1 << node->seat);
            if (!learning) break;
        }
        struct Try *tried = pick(node, 1);
        if (learning >> node->seat & 1 && node->count > 1) path[length].node = node, path[length++].tried = tried;
        world = play(world, tried->move);
    }
    if (learning) find_endings(expert, world, root->seat, outcomes);
    while (length--) {
        Node *node = path[length].node;
        struct Try *tried = path[length].tried;
        tried->chance += (outcomes[node->seat] - tried->chance) * RECENCY / (++tried->tries + node->prior);
        tried->doubt = 1 / sqrtf(tried->tries + 1);
        float best = best_chance(node);
        outcomes[node->seat] = best + TRACE * (outcomes[node->seat] - tried->chance);
        outcomes[!node->seat] -= best - tried->chance;
    }
    return effort;
}

/* The share of a softmax over the options' chances, none above `best`, that goes to this move. */
static float share_of(const Node *node, Move move, float best, float width) {
    float total = 0, own = 0;
    Board made = after(node->seen, move);
    for (struct Try *each = node->options; each < node->options + node->count; each++) {
        float appeal = expf(fminf(each->chance - best, 0) / (width * best * (1 - best) + 1e-3f));
        total += appeal;
        if (each->move.card == move.card && after(node->seen, each->move) == made) own = appeal;
    }
    return own / total;
}

/* Weighs the stories by the enemy's habits. Returns the effort. */
static float read_habits(Expert *expert, const Plot *plot, int turns, Stories *stories) {
    static Tree tree;
    float effort = 0;
    clear(&tree);
    for (int i = 0; i < stories->count; i++) {
        World world = stories->all[i].deal;
        float likelihoods[KINDS] = {expert->suspects[0], expert->suspects[1]};
        for (int turn = 0; turn < turns; turn++) {
            Move move = move_in(plot, stories->all + i, turn);
            if (world.seat != stories->ends[i].seat) {
                Node *node = movers_node(&tree, world);
                if (!node->count) effort += expand(expert, &tree, node);
                /* Stories share their turns, so a move's shares are kept, in a node of their own. */
                Node *shares = node_at(&tree, 2 + move.card, node->seen, node->mind);
                if (!shares->count) {
                    int stage = node->mind & TO_EXCHANGE ? EXCHANGING : COUNT(node->mind & HAND);
                    make_room(&tree, shares, KINDS);
                    for (int kind = 0; kind < KINDS; kind++) {
                        float share = share_of(node, move, best_chance(node), carelessness[kind][stage]);
                        shares->options[kind].chance = (1 - whims[kind]) * share + whims[kind] / node->count;
                    }
                }
                for (int kind = 0; kind < KINDS; kind++) likelihoods[kind] *= shares->options[kind].chance;
            }
            world = play(world, move);
        }
        stories->weights[i] = likelihoods[0] + likelihoods[1];
    }
    return effort;
}

static int is_settled(const Node *root) {
    float best = best_chance(root);
    const struct Try *favourite = root->options;
    while (favourite->chance < best) favourite++;
    for (const struct Try *each = root->options; each < root->options + root->count; each++)
        if (each != favourite && best - each->chance <= root->reach * sqrtf(favourite->doubt + each->doubt)) return 0;
    return 1;
}

/* The root, which holds until the next search. */
static Node *search(Expert *expert, Stories *stories, float effort, float offset) {
    static Tree tree;
    static float bounds[MOST_STORIES];
    clear(&tree);
    Node *root = movers_node(&tree, stories->ends[0]);
    expand(expert, &tree, root);
    float total = 0;
    for (int i = 0; i < stories->count; i++) bounds[i] = total += stories->weights[i];
    for (int size = tree.used; effort > 0 && root->visits < MOST_WALKS;) {
        struct Try *first = pick(root, ROOT_BOLDNESS);
        float point = fmod(offset + first->tries * GOLDEN, 1) * total;
        int low = 0;
        for (int high = stories->count - 1, middle; low < high;)
            if (bounds[middle = (low + high) / 2] > point) high = middle;
            else low = middle + 1;
        effort -= walk(expert, &tree, root, first, stories->ends[low]);
        if (root->visits % WALKS_PER_LOOK) continue;
        if ((tree.used == size && root->visits > 3 * WALKS_PER_LOOK) || is_settled(root)) break;
        size = tree.used;
    }
    return root;
}

/* What the mover thinks after that many turns of a story. */
static Node *think(Expert *expert, const Plot *plot, const Story *story, int turns) {
    static Stories stories;
    find_stories(plot, story, turns, &stories);
    float reading = fminf(read_habits(expert, plot, turns, &stories), SHARE_OF_BUDGET * expert->effort);
    float share = stories.ends[0].mine & TO_EXCHANGE ? EXCHANGE_SHARE : 1;
    return search(expert, &stories, share * expert->effort - reading, uniform());
}

/* The chance of its best move, of those that it has tried enough to trust. */
static float trusted_best(const Node *root) {
    int most = 0;
    float best = -INFINITY;
    for (int i = 0; i < root->count; i++) most = root->options[i].tries > most ? root->options[i].tries : most;
    for (int i = 0; i < root->count; i++) if (4 * root->options[i].tries >= most) best = fmaxf(best, root->options[i].chance);
    return best;
}
