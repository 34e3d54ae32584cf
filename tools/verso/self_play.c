/* Games of the network against itself, made into lessons.
 *
 * A lesson's target looks one turn ahead over every card and back, as the expert does, so it has no
 * luck in it. To that it adds part of what the later turns of the game had to correct.
 */
#include "network.h"

#define RANDOM_MOVES 0.04
#define TEMPERATURE 0.25f /* In points: how much worse a move may look and still be tried. */
#define HOPELESS 1.5f /* In points: a bank so far behind is not saved by the card that it leaves. */
#define PLACES 4096
#define QUIET COLOURS /* A card with which the solo rival strikes no colour. */

/* The odds at one turn, and the columns that have been worked out under them. */
static Odds odds;
static float surplus_sums[COLOURS][COLUMN_UNITS] ALIGNED;
static Column columns[PLACES];
static int16_t places[PLACES], column_count;
static const Backs NO_BACKS;

static void forget_columns(void) {
    memset(places, NONE, sizeof places), column_count = 0;
    EACH(colour, COLOURS) sum_surplus(surplus_sums[colour], odds.surplus + colour * SLOTS);
}

static inline const Column *column_for(ColumnKey key) {
    uint32_t hash = key.moment * COLOURS + key.colour;
    EACH(seat, SEATS) hash = (hash * 40503 + key.rows[seat]) * 307 + 16 * key.squares[seat] + key.elsewhere[seat];
    int place = hash * 0x9E3779B1u >> 20;
    for (; places[place] != NONE; place = (place + 1) % PLACES)
        if (!memcmp(&columns[places[place]].key, &key, sizeof key)) return &columns[places[place]];
    Column *column = &columns[places[place] = column_count++];
    fill_column(column, key, odds.surplus + key.colour * SLOTS, surplus_sums[key.colour]);
    return column;
}

static inline void backs_at_risk(const Position *position, AtRisk at_risk) {
    EACH(order, SEATS) EACH(colour, COLOURS) EACH(rank, CARDS_AT_RISK) {
        int seat = seat_at(position, order), slot = row_facts[position->seats[seat].rows[colour]].at_risk[rank];
        at_risk[order][colour][rank] = slot == NONE ? &NO_BACKS : &odds.held[seat][colour * SLOTS + slot];
    }
}

static float judge(const Position *position, Verdict *verdict) {
    if (!position->pile) {
        int own = last_turn_score(&position->seats[seat_at(position, 0)]);
        int other = last_turn_score(&position->seats[seat_at(position, 1)]);
        verdict->slope = 0;
        return verdict->worth = SEATS == 1 ? own : (own > other) + 0.5f * (own == other);
    }
    ColumnKey keys[COLOURS];
    AtRisk at_risk;
    column_keys(position, keys);
    EACH(colour, COLOURS) verdict->columns[colour] = column_for(keys[colour]);
    backs_at_risk(position, at_risk);
    conclude(verdict, position, at_risk);
    return verdict->worth;
}

/* The worth if the card with this face, which has just joined a row, is known to have this back. */
static inline float knowing(const Verdict *verdict, int order, unsigned face, int back) {
    if (verdict->slope) {
        const Column *column = verdict->columns[face / SLOTS];
        EACH(rank, CARDS_AT_RISK) if (row_facts[column->key.rows[order]].at_risk[rank] == (int)(face % SLOTS)) {
            float better = gain(verdict, order, back) - verdict->back_gain[order][face / SLOTS][rank];
            return verdict->worth + verdict->slope * column->outputs[RISKS(order) + rank] * better;
        }
    }
    return verdict->worth;
}

static inline float for_last_mover(float worth) { return SEATS == 1 ? worth : 1 - worth; }

/* To the mover, who must first flip in this colour. */
static float after_flip(const Position *position, int colour) {
    Verdict verdict;
    int face = colour == QUIET ? NONE : exposed(position, colour);
    if (face == NONE) return judge(position, &verdict);
    const Backs *backs = &odds.held[position->turn][face];
    float mean = 0;
    EACH(i, backs->count) {
        Position after = force_flip(*position, colour, backs->face[i]);
        judge(&after, &verdict);
        bool lost = is_duplicate(&position->seats[position->turn], backs->face[i]);
        mean += backs->chance[i] * (lost ? verdict.worth : knowing(&verdict, 0, backs->face[i], face));
    }
    return mean;
}

static inline int struck_by(int face) { return rival_strikes(face) ? face / SLOTS : QUIET; }

static float rival_turn(const Position *position) {
    Position after = rival_discard(*position);
    float strikes[COLOURS + 1] = {0}, mean = 0;
    EACH(face, FACES) strikes[struck_by(face)] += odds.draws[face];
    EACH(colour, COLOURS + 1) mean += strikes[colour] * after_flip(&after, colour);
    return mean;
}

typedef struct {
    int colour, number;
    float worth[COLOURS + 1]; /* In solo, by the colour that the rival then strikes. */
} Bank;

/* The worth of every move with every face on the pile. */
typedef struct {
    float keep[FACES], flip[FACES], best[FACES], mean;
    float left[FACES]; /* What it adds to a bank that the other seat gets this face, and not any. */
    Bank banks[COLOURS * MOST_BANKS];
    int bank_count;
} Choices;

static inline float bank_worth(const Choices *choices, int number, int face) {
    if (SEATS == 1) return choices->banks[number].worth[struck_by(face)];
    return fminf(choices->banks[number].worth[0] + choices->left[face], 1);
}

static void weigh_takes(const Position *position, Choices *choices) {
    Verdict taken[FACES];
    bool lost[FACES];
    int duplicate = NONE;
    EACH(face, FACES) {
        Position after = take(*position, face);
        lost[face] = is_duplicate(&position->seats[position->turn], face);
        if (lost[face] && duplicate != NONE) taken[face].worth = taken[duplicate].worth;
        else judge(&after, &taken[face]);
        if (lost[face]) duplicate = face;
    }
    EACH(face, FACES) {
        const Backs *backs = &odds.fresh[face];
        float flip = 0;
        EACH(i, backs->count) {
            int back = backs->face[i];
            flip += backs->chance[i] * (lost[back] ? taken[back].worth : knowing(&taken[back], SEATS - 1, back, face));
        }
        choices->keep[face] = for_last_mover(taken[face].worth), choices->flip[face] = for_last_mover(flip);
        choices->best[face] = fmaxf(choices->keep[face], choices->flip[face]);
    }
}

static void weigh_banks(const Position *position, Choices *choices) {
    choices->bank_count = 0;
    EACH(colour, COLOURS) EACH(number, row_facts[position->seats[position->turn].rows[colour]].banks) {
        Bank *each = &choices->banks[choices->bank_count++];
        Position after = bank(*position, colour, number);
        each->colour = colour, each->number = number;
        if (SEATS == 1) {
            after = rival_discard(after);
            EACH(struck, COLOURS + 1) each->worth[struck] = after_flip(&after, struck);
        } else each->worth[0] = 1 - after_flip(&after, colour);
    }
}

static void weigh_choices(const Position *position, Choices *choices, float margin);

/* Looks at the replies to the best bank, after one of its flips. */
static void weigh_card_left(const Position *position, Choices *choices, float margin) {
    const Bank *best = choices->banks;
    float poorest = 1;
    EACH(i, choices->bank_count) if (choices->banks[i].worth[0] > best->worth[0]) best = &choices->banks[i];
    EACH(face, FACES) if (odds.draws[face] > 0) poorest = fminf(poorest, choices->best[face]);
    if (best->worth[0] + margin < poorest) return;
    Position after = bank(*position, best->colour, best->number);
    int face = exposed(&after, best->colour);
    if (face != NONE) {
        const Backs *backs = &odds.held[after.turn][face];
        after = force_flip(after, best->colour, backs->face[(int)(uniform() * backs->count)]);
    }
    Choices replies;
    weigh_choices(&after, &replies, 0);
    EACH(face, FACES) choices->left[face] = replies.mean - replies.best[face];
}

/* With no margin, a bank leaves a card as good as any. */
static void weigh_choices(const Position *position, Choices *choices, float margin) {
    weigh_takes(position, choices);
    weigh_banks(position, choices);
    memset(choices->left, 0, sizeof choices->left);
    if (SEATS > 1 && margin > 0 && choices->bank_count) weigh_card_left(position, choices, margin);
    choices->mean = 0;
    EACH(face, FACES) {
        EACH(i, choices->bank_count) {
            float worth = bank_worth(choices, i, face);
            if (worth > choices->best[face]) choices->best[face] = worth;
        }
        choices->mean += odds.draws[face] * choices->best[face];
    }
}

enum { KEEP = -2, FLIP = -1 };

/* KEEP, FLIP or the number of a bank. `point` is what a point is worth. */
static int choose(const Choices *choices, int face, float point) {
    float temperature = uniform() < RANDOM_MOVES ? 1000 : TEMPERATURE * point, best = -INFINITY;
    int chosen = KEEP;
    for (int move = KEEP; move < choices->bank_count; move++) {
        float worth = move == KEEP ? choices->keep[face] : move == FLIP ? choices->flip[face] : bank_worth(choices, move, face);
        worth += temperature * gumbel();
        if (worth > best) best = worth, chosen = move;
    }
    return chosen;
}

typedef struct {
    Position position;
    Dealt dealt[DECK]; /* In the order of dealing, with the top card at PILE - position.pile. */
    int holding[SEATS][FACES];
} Game;

static void shuffle(Game *game) {
    *game = (Game){.position.pile = PILE};
    EACH(card, DECK) {
        int place = uniform() * (card + 1);
        game->dealt[card] = game->dealt[place];
        game->dealt[place] = (Dealt){card, card_faces[2 * card + (uniform() < 0.5)], false};
    }
}

/* Call it just before the mover gets the card. Returns the face that it gets. */
static int hand_over(Game *game, int id, bool flip) {
    Dealt *card = &game->dealt[id];
    int seat = game->position.turn;
    if (flip) card->face = other_side(card->card, card->face), card->flipped = true;
    if (!is_duplicate(&game->position.seats[seat], card->face)) game->holding[seat][card->face] = id;
    return card->face;
}

static void play_flip(Game *game, int colour) {
    int face = colour == QUIET ? NONE : exposed(&game->position, colour);
    if (face == NONE) return;
    int back = hand_over(game, game->holding[game->position.turn][face], true);
    game->position = force_flip(game->position, colour, back);
}

static void play_rival(Game *game) {
    int face = game->dealt[PILE - game->position.pile].face;
    game->position = rival_discard(game->position);
    play_flip(game, struck_by(face));
}

static void play_move(Game *game, const Choices *choices, int move) {
    if (move < 0) {
        int face = hand_over(game, PILE - game->position.pile, move == FLIP);
        game->position = take(game->position, face);
        return;
    }
    game->position = bank(game->position, choices->banks[move].colour, choices->banks[move].number);
    if (SEATS == 1) play_rival(game);
    else play_flip(game, choices->banks[move].colour);
}

static void note(Lesson *lesson, const Position *position) {
    AtRisk at_risk;
    backs_at_risk(position, at_risk);
    lesson->position = *position;
    memcpy(lesson->surplus, odds.surplus, sizeof odds.surplus);
    EACH(seat, SEATS) EACH(colour, COLOURS) EACH(rank, CARDS_AT_RISK)
        lesson->at_risk[seat][colour][rank] = *at_risk[seat][colour][rank];
}

/* Writes the lessons of one game, at most MOST_TURNS, and returns their number. */
static int play_game(Lesson *lessons, float trace) {
    Game game;
    float guesses[MOST_TURNS];
    int turns = 0;
    for (shuffle(&game); game.position.pile; turns++) {
        Position *position = &game.position;
        Verdict verdict;
        find_odds(&odds, position, game.dealt, PILE - position->pile, game.holding);
        forget_columns();
        guesses[turns] = judge(position, &verdict);
        note(&lessons[turns], position);
        if (SEATS == 1 && position->turn) {
            lessons[turns].target = rival_turn(position);
            play_rival(&game);
            continue;
        }
        Choices choices;
        weigh_choices(position, &choices, HOPELESS * verdict.slope);
        lessons[turns].target = choices.mean;
        play_move(&game, &choices, choose(&choices, game.dealt[PILE - position->pile].face, verdict.slope));
    }
    for (int turn = turns - 2; turn >= 0; turn--) {
        float *target = &lessons[turn].target, correction = trace * (lessons[turn + 1].target - guesses[turn + 1]);
        *target = SEATS == 1 ? *target + correction : fminf(fmaxf(*target - correction, 0), 1);
    }
    return turns;
}

/* Fills `lessons` from games, the last of them cut short. `trace` is the lambda of TD(lambda). */
void play_games(Lesson *lessons, int count, float trace) {
    Lesson game[MOST_TURNS];
    while (count) {
        int turns = play_game(game, trace);
        if (turns > count) turns = count;
        memcpy(lessons, game, turns * sizeof *game);
        lessons += turns, count -= turns;
    }
}

/* For tests: the network's worth of a position to its mover, and that with a turn of lookahead. */
void judge_table(const Position *position, const Dealt *dealt, int count, int holding[SEATS][FACES], float *worths) {
    Verdict verdict;
    Choices choices;
    find_odds(&odds, position, dealt, count, holding);
    forget_columns();
    worths[0] = judge(position, &verdict);
    if (SEATS == 1 && position->turn) worths[1] = rival_turn(position);
    else weigh_choices(position, &choices, 0), worths[1] = choices.mean;
}
