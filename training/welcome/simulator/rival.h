// Whom the learner plays, and the table where they meet. The rival has seat 1.
#pragma once
#include "habits.h"
#include "policy.h"
#include "search.h"

enum { SELF, FIXED_POLICY, SEARCH, HABIT };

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

// Each move's probability. A rival that cannot give these makes one move, as if for certain.
static void rival_shares(
    float *shares, const Rival *rival, const Game *game, const Beliefs *beliefs
) {
    if (rival->kind == FIXED_POLICY) {
        Thought thought;
        weigh(shares, &thought, rival->policy, game, rival->cutoff);
        return;
    }
    int move = rival->kind == SEARCH ? search_move(game, beliefs) : habit_move(game, rival->habit);
    for (int each = 0; each < MOVES; each++) shares[each] = each == move;
}

// The runner's choice, after a run that has not ended the game.
static int next_adventurer(
    Policy *policy, const Rival *rival, const Game *game, const Beliefs *beliefs
) {
    if (game->turn == 0 || rival->kind == SELF) return best_adventurer(policy, game);
    if (rival->kind == FIXED_POLICY) return best_adventurer(rival->policy, game);
    if (rival->kind == HABIT) return random_below(ADVENTURERS);
    int style = likeliest_style(beliefs);
    return rival->choose(game->first_draw_in, game->scores[1], game->scores[0], style);
}
