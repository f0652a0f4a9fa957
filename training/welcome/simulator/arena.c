// Whole games, for training and for measuring. The learner has seat 0, and in self-play both.
#include <stdlib.h>

#include "habits.h"
#include "learner.h"
#include "search.h"

enum { SELF, FIXED_POLICY, SEARCH, HABIT };
enum { TABLES = 512 };

typedef struct {
    int kind;
    float cutoff;
    Policy *policy;
    // The search's choice of adventurer is left to the original, which caches it.
    int (*choose)(int first_draw_in, int own_score, int rival_score, int style);
    Habit habit;
} Rival;

typedef struct {
    Game game;
    Beliefs beliefs;
    int adventurer;  // For the round to come.
} Table;

typedef struct {
    Learner learner;
    Table tables[TABLES];
} Arena;

// How boldly to learn.
typedef struct {
    float rate;
    float temperature;  // The weight of the entropy bonus.
    float curiosity;    // How often a move is made on a whim.
} Pace;

void seed(uint64_t value) { luck_state = value; }

static void new_game(Table *table, bool first_draw_in) {
    table->game = (Game){.first_draw_in = first_draw_in, .turn = random_below(2)};
    table->adventurer = random_below(ADVENTURERS);
    reset_beliefs(&table->beliefs);
}

static void deal_round(Table *table) {
    int deck[CARDS];
    memcpy(deck, DECK, sizeof deck);
    shuffle(deck, CARDS);
    open_round(&table->game, table->adventurer, deck);
}

static int rival_move(const Rival *rival, const Table *table) {
    if (rival->kind == SEARCH) return search_move(&table->game, &table->beliefs);
    if (rival->kind == HABIT) return habit_move(&table->game, rival->habit);
    return policy_move(rival->policy, &table->game, rival->cutoff);
}

static void choose_adventurer(Table *table, Policy *policy, const Rival *rival) {
    const Game *game = &table->game;
    if (rival->kind == SEARCH) read_finished_round(&table->beliefs, game, 1);
    if (game->turn == 0 || rival->kind == SELF) {
        table->adventurer = best_adventurer(policy, game);
    } else if (rival->kind == FIXED_POLICY) {
        table->adventurer = best_adventurer(rival->policy, game);
    } else if (rival->kind == HABIT) {
        table->adventurer = random_below(ADVENTURERS);
    } else {
        int style = likeliest_style(&table->beliefs);
        const int *scores = game->scores;
        table->adventurer = rival->choose(game->first_draw_in, scores[1], scores[0], style);
    }
}

// One game in `VARIANT_EVERY` is played with first-draw-in.
enum { VARIANT_EVERY = 5 };

static void train_round(Learner *learner, Table *table, const Rival *rival, Pace pace) {
    Game *game = &table->game;
    Policy *policy = &learner->policy;
    deal_round(table);
    float *own_prospect = prospects_of(policy, game, 0) + game->adventurer;
    float *rival_prospect = prospects_of(policy, game, 1) + game->adventurer;
    double usual = even_prospects(game->scores[0], game->scores[1]);
    double scale = swing(game->scores[0], game->scores[1]);
    Step steps[MOST_STEPS];
    int count = 0;
    while (game->phase < CHOOSE) {
        if (game->phase == FIGHT) apply(game, safest_clash(game));
        else if (game->turn == 1 && rival->kind != SELF) apply(game, rival_move(rival, table));
        else apply(game, explore(learner, game, &steps[count++], pace.curiosity));
    }
    float outcome = game->winner == 0;
    if (game->phase == CHOOSE) {
        choose_adventurer(table, policy, rival);
        outcome = prospects_of(policy, game, 0)[table->adventurer];
    }
    learn(learner, game->adventurer, steps, count, (outcome - usual) / scale, pace.temperature);
    note_outcome(learner, own_prospect, outcome);
    if (rival->kind == SELF) note_outcome(learner, rival_prospect, 1 - outcome);
    if (game->phase == OVER) {
        new_game(table, random_below(VARIANT_EVERY) == 0);
    } else if (rival->kind == SELF || (game->turn == 0 && random_below(2))) {
        // Every adventurer needs practice at every score, though the outcome counted the best.
        table->adventurer = random_below(ADVENTURERS);
    }
}

// A new learner. Its policy is at the start of the arena. The caller frees it.
Arena *new_arena(void) {
    Arena *arena = aligned_alloc(_Alignof(Arena), sizeof(Arena));
    if (!arena) abort();
    memset(arena, 0, sizeof(Arena));
    Learner *learner = &arena->learner;
    for (int adventurer = 0; adventurer < ADVENTURERS; adventurer++) {
        randomise(&learner->policy.actors[adventurer]);
        randomise(&learner->critics[adventurer]);
    }
    float *prospects = (float *)learner->policy.prospects;
    for (unsigned each = 0; each < sizeof learner->visits / sizeof(float); each++) {
        prospects[each] = 0.5;
    }
    for (int each = 0; each < TABLES; each++) new_game(&arena->tables[each], false);
    return arena;
}

void free_arena(Arena *arena) { free(arena); }

// The tables take the rivals in turn. Each adventurer's rounds are played together, which keeps
// its networks in the processor's cache, and make one step of learning.
void train(Arena *arena, const Rival *rivals, int count, int rounds, const Pace *pace) {
    while (rounds > 0) {
        int due[TABLES];
        for (int each = 0; each < TABLES; each++) due[each] = arena->tables[each].adventurer;
        for (int adventurer = 0; adventurer < ADVENTURERS; adventurer++) {
            for (int each = 0; each < TABLES; each++) {
                if (due[each] != adventurer) continue;
                const Rival *rival = &rivals[each % count];
                train_round(&arena->learner, &arena->tables[each], rival, *pace);
            }
            improve(&arena->learner, adventurer, pace->rate);
        }
        rounds -= TABLES;
    }
}

int count_wins(Policy *policy, float cutoff, const Rival *rival, int games, int first_draw_in) {
    int wins = 0;
    Table table;
    Game *game = &table.game;
    while (games--) {
        new_game(&table, first_draw_in);
        deal_round(&table);
        while (game->phase != OVER) {
            if (game->phase == CHOOSE) {
                choose_adventurer(&table, policy, rival);
                deal_round(&table);
            }
            if (game->phase == FIGHT) apply(game, safest_clash(game));
            else if (game->turn == 1) apply(game, rival_move(rival, &table));
            else apply(game, policy_move(policy, game, cutoff));
        }
        wins += game->winner == 0;
    }
    return wins;
}
