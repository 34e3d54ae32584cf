/* Every way that a round may have gone, given what one seat has seen of it. */
#include "judge.h"

/* All the stories of a round have the same moves, but for the cards that were played unseen. */
typedef struct { World deal; uint8_t cards[LONGEST_ROUND]; } Story;
typedef struct { int count; Move moves[LONGEST_ROUND]; } Plot;
typedef struct { int count; Story all[MOST_STORIES]; World ends[MOST_STORIES]; float weights[MOST_STORIES]; } Stories;

static inline Move move_in(const Plot *plot, const Story *story, int turn) {
    Move move = plot->moves[turn];
    move.card = story->cards[turn];
    return move;
}

static World replayed(const Plot *plot, const Story *story, int turns) {
    World world = story->deal;
    for (int turn = 0; turn < turns; turn++) world = play(world, move_in(plot, story, turn));
    return world;
}

static inline Mind mind_of(World world, int seat) { return world.seat == seat ? world.mine : world.theirs; }

/* The cards with which a move looks the same to the other seat. */
static int lookalikes(World world, Move move) {
    if (move.slot == NOWHERE && !move.card) return 1;
    int drawn = world.mine >> DRAWN_SHIFT & CARD, held = drawn ? 1 << drawn : world.mine & HAND;
    if (move.slot == NOWHERE && world.mine & SWAPS_SECRETLY) return held & ~(1 << GOD);
    return held & (move.slot != NOWHERE && LAID[move.card] & DOWN ? STEALTHY : 1 << move.card);
}

/* One story, of which only what `seat` has seen may be read. */
typedef struct { int seat, turns; World worlds[LONGEST_ROUND + 1]; Move moves[LONGEST_ROUND]; } Witness;

static void tell(const Witness *witness, Story *story, int turn, World world, Stories *found) {
    int seat = witness->seat;
    World seen = witness->worlds[turn];
    if (mind_of(world, seat) != mind_of(seen, seat) || seen_by(world.board, seat) != seen_by(seen.board, seat)) return;
    if (turn == witness->turns) {
        found->all[found->count] = *story, found->ends[found->count] = world;
        found->weights[found->count++] = 1;
        return;
    }
    Move move = witness->moves[turn];
    EACH_CARD(card, world.seat == seat ? 1 << move.card : lookalikes(world, move)) {
        story->cards[turn] = move.card = card;
        tell(witness, story, turn + 1, play(world, move), found);
    }
}

/* Those that the mover cannot tell from this one, after that many of its turns. */
static void find_stories(const Plot *plot, const Story *known, int turns, Stories *found) {
    Witness witness = {.turns = turns, .worlds = {known->deal}};
    for (int turn = 0; turn < turns; turn++)
        witness.worlds[turn + 1] = play(witness.worlds[turn], witness.moves[turn] = move_in(plot, known, turn));
    witness.seat = witness.worlds[turns].seat;
    Story story = *known;
    Mind *enemy = story.deal.seat == witness.seat ? &story.deal.theirs : &story.deal.mine;
    int pool = mind_of(story.deal, witness.seat) >> UNSEEN_SHIFT & HAND & ~(1 << GOD);
    found->count = 0;
    EACH_CARD(first, pool) EACH_CARD(second, pool ^ 1 << first) EACH_CARD(third, pool ^ 1 << first ^ 1 << second) {
        Mind hand = pool ^ 1 << first ^ 1 << second ^ 1 << third;
        *enemy = *enemy >> DRAWN_SHIFT << DRAWN_SHIFT | hand | 1 << GOD | (EVERY_CARD ^ hand) << UNSEEN_SHIFT;
        story.deal.deck = first | second << CARD_BITS | third << 2 * CARD_BITS;
        tell(&witness, &story, 0, story.deal, found);
    }
}
