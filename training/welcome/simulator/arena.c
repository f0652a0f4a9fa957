// Whole games, for training and for measuring. The learner has seat 0, and in self-play both.
#include <stdlib.h>

#include "lesson.h"

enum { TABLES = 512 };

typedef struct {
    Learner learner;
    Table tables[TABLES];
} Arena;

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

static void end_round(Table *table, Policy *policy, const Rival *rival) {
    if (rival->kind == SEARCH) read_finished_round(&table->beliefs, &table->game, 1);
    table->adventurer = next_adventurer(policy, rival, &table->game, &table->beliefs);
}

// Seat 0's chance of winning the game, should the round end like this.
static float prospect_after(
    const Table *table, Policy *policy, const Rival *rival, int runner, bool survived
) {
    Game game = table->game;
    game.turn = runner;
    finish_run(&game, survived);
    if (game.phase == OVER) return game.winner == 0;
    return prospects_of(policy, &game, 0)[next_adventurer(policy, rival, &game, &table->beliefs)];
}

static void train_round(Learner *learner, Table *table, const Rival *rival, float temperature) {
    Game *game = &table->game;
    Policy *policy = &learner->policy;
    deal_round(table);
    float *own_prospect = prospects_of(policy, game, 0) + game->adventurer;
    float *rival_prospect = prospects_of(policy, game, 1) + game->adventurer;
    // On this scale a round is worth about 1 either way, at any score.
    double usual = even_prospects(game->scores[0], game->scores[1]);
    double scale = swing(game->scores[0], game->scores[1]);
    Lesson lesson = {learner, rival, &table->beliefs, temperature};
    for (int runner = 0; runner < 2; runner++) {
        for (int survived = 0; survived < 2; survived++) {
            float prospect = prospect_after(table, policy, rival, runner, survived);
            lesson.stakes[runner][survived] = (prospect - usual) / scale;
        }
    }
    float outcome = usual + scale * follow(&lesson, game, (Reach){{1, 1}});
    note_outcome(learner, own_prospect, outcome);
    if (rival->kind == SELF) note_outcome(learner, rival_prospect, 1 - outcome);
}

// One game in `VARIANT_EVERY` is played with first-draw-in.
enum { VARIANT_EVERY = 5 };

// Each adventurer's share of self-play, which is larger where a best response gains more.
static const float PRACTICE[MOVES] = {0.23, 0.33, 0.19, 0.25};

static void prepare_round(Table *table, Policy *policy, const Rival *rival) {
    Game *game = &table->game;
    if (game->phase == OVER) {
        new_game(table, random_below(VARIANT_EVERY) == 0);
        if (rival->kind == SELF) table->adventurer = draw_lots(PRACTICE);
        return;
    }
    end_round(table, policy, rival);
    // Every adventurer needs practice at every score, though the stakes count on the best.
    if (rival->kind == SELF) table->adventurer = draw_lots(PRACTICE);
    else if (game->turn == 0 && random_below(2)) table->adventurer = random_below(ADVENTURERS);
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
void train(
    Arena *arena, const Rival *rivals, int count, int rounds, float rate, float temperature
) {
    Learner *learner = &arena->learner;
    while (rounds > 0) {
        int due[TABLES];
        for (int each = 0; each < TABLES; each++) due[each] = arena->tables[each].adventurer;
        for (int adventurer = 0; adventurer < ADVENTURERS; adventurer++) {
            for (int each = 0; each < TABLES; each++) {
                if (due[each] != adventurer) continue;
                const Rival *rival = &rivals[each % count];
                train_round(learner, &arena->tables[each], rival, temperature);
                prepare_round(&arena->tables[each], &learner->policy, rival);
            }
            improve(learner, adventurer, rate);
        }
        rounds -= TABLES;
    }
}

static int rival_move(const Rival *rival, const Table *table) {
    float shares[MOVES];
    rival_shares(shares, rival, &table->game, &table->beliefs);
    return draw_lots(shares);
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
                end_round(&table, policy, rival);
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
