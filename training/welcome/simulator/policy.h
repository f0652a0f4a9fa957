// A trained player, as `_computer/policy.py` plays it.
#pragma once
#include "inputs.h"
#include "odds.h"

enum { MOVES = USE_WEAPON };  // A network has an output for each move before this one.

// Smaller shares than this allows would make subnormal numbers, which are slow.
static const float WIDEST_GAP = 20;

typedef struct {
    Network actors[ADVENTURERS];
    // The chance of winning as a round opens: by whether this player opens it, by
    // `first_draw_in`, by its own score and by its rival's.
    float prospects[2][2][SCORES][SCORES][ADVENTURERS];
} Policy;

static float *prospects_of(Policy *policy, const Game *game, int seat) {
    const int *scores = game->scores;
    return policy->prospects[game->turn == seat][game->first_draw_in][scores[seat]][scores[!seat]];
}

static int best_adventurer(Policy *policy, const Game *game) {
    const float *prospects = prospects_of(policy, game, game->turn);
    int best = 0;
    for (int each = 1; each < ADVENTURERS; each++) {
        if (prospects[each] > prospects[best]) best = each;
    }
    return best;
}

// Each move's probability. One that is under `cutoff` times the likeliest's is dropped.
void weigh(float *shares, Thought *thought, const Policy *policy, const Game *game, float cutoff) {
    unsigned moves = sensible_moves(game);
    seen_by_mover(&thought->inputs, game);
    think(&policy->actors[game->adventurer], thought);
    float highest = -INFINITY;
    for (int move = 0; move < MOVES; move++) {
        if (moves >> move & 1 && thought->outputs[move] > highest) highest = thought->outputs[move];
    }
    float sum = 0;
    for (int move = 0; move < MOVES; move++) {
        float gap = fmaxf(thought->outputs[move] - highest, -WIDEST_GAP);
        float weight = moves >> move & 1 ? expf(gap) : 0;
        shares[move] = weight < cutoff ? 0 : weight;
        sum += shares[move];
    }
    for (int move = 0; move < MOVES; move++) shares[move] /= sum;
}

static int draw_lots(const float *shares) {
    double left = random_share();
    int drawn = 0;
    for (int move = 0; move < MOVES && left >= 0; move++) {
        if (shares[move] > 0) drawn = move;
        left -= shares[move];
    }
    return drawn;
}

static int policy_move(const Policy *policy, const Game *game, float cutoff) {
    Thought thought;
    float shares[MOVES];
    weigh(shares, &thought, policy, game, cutoff);
    return draw_lots(shares);
}
