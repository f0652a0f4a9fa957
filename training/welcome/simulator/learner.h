// A policy in training: a policy gradient that is drawn towards even odds, a critic that sees both
// hands and values every placing, and an average of the policy's past selves.
#pragma once
#include "policy.h"

enum { SHARED_VALUE = MOVES };

// The weight of the critic's word on a placing, however rare the placing is.
static const float LIFT = 0.03;
// That word does not push a share lower than this.
static const float RARE = 1e-3;

typedef struct {
    Policy policy;
    Network critics[ADVENTURERS];
    Network averages[ADVENTURERS];
    int averaged[ADVENTURERS];  // How many steps each average covers.
    Adam actor_optimisers[ADVENTURERS];
    Adam critic_optimisers[ADVENTURERS];
    float visits[2][2][SCORES][SCORES][ADVENTURERS];
} Learner;

// A position where the learner is to move.
typedef struct {
    int adventurer;
    unsigned moves;
    Thought actor;
    float shares[MOVES];
    float worths[MOVES];  // To the mover.
    float lifts[MOVES];   // Further slopes, beside the policy gradient's.
} Decision;

static void consider(Decision *decision, const Learner *learner, const Game *game) {
    decision->adventurer = game->adventurer;
    decision->moves = sensible_moves(game);
    weigh(decision->shares, &decision->actor, &learner->policy, game, 0);
    memset(decision->worths, 0, sizeof decision->worths);
    memset(decision->lifts, 0, sizeof decision->lifts);
}

static float expected(const float *shares, const float *worths) {
    float sum = 0;
    for (int move = 0; move < MOVES; move++) sum += shares[move] * worths[move];
    return sum;
}

// How much each move is worth over the mean, with an entropy bonus that weighs `temperature`.
static void find_advantages(float *advantages, const Decision *decision, float temperature) {
    for (int move = 0; move < MOVES; move++) {
        // An output is the logarithm of its share, but for a constant that the mean takes away.
        advantages[move] = decision->worths[move] - temperature * decision->actor.outputs[move];
    }
    float mean = expected(decision->shares, advantages);
    for (int move = 0; move < MOVES; move++) advantages[move] -= mean;
}

// The policy gradient shrinks with a move's share, so a good move that has almost died out would
// take for ever to come back.
static void revive_rare_moves(Decision *decision, float temperature) {
    float advantages[MOVES];
    find_advantages(advantages, decision, temperature);
    float total = 0;
    for (int move = 0; move < MOVES; move++) {
        if (!(decision->moves >> move & 1)) continue;
        if (decision->shares[move] < RARE && advantages[move] < 0) continue;
        decision->lifts[move] = LIFT * advantages[move];
        total += decision->lifts[move];
    }
    for (int move = 0; move < MOVES; move++) {
        decision->lifts[move] -= total * decision->shares[move];
    }
}

static void teach_actor(
    Learner *learner, const Decision *decision, float temperature, float weight
) {
    float advantages[MOVES];
    find_advantages(advantages, decision, temperature);
    float slopes[OUTPUTS] = {0};
    for (int move = 0; move < MOVES; move++) {
        slopes[move] = weight * (decision->shares[move] * advantages[move] + decision->lifts[move]);
    }
    if (!worth_following(slopes, 0.2)) return;
    int adventurer = decision->adventurer;
    Adam *optimiser = &learner->actor_optimisers[adventurer];
    backpropagate(&learner->policy.actors[adventurer], optimiser, &decision->actor, slopes);
}

// Fill in the worth of each placing.
static void ask_critic(
    Thought *critic, Decision *decision, const Learner *learner, const Game *game
) {
    critic->inputs = decision->actor.inputs;
    add_secrets(&critic->inputs, game);
    think(&learner->critics[game->adventurer], critic);
    for (int move = ADD; move < NAME_KIND; move++) {
        decision->worths[move] = critic->outputs[SHARED_VALUE] + critic->outputs[move];
    }
}

static void teach_critic(
    Learner *learner, int adventurer, const Thought *critic, int move, float surprise
) {
    float slopes[OUTPUTS] = {0};
    slopes[move] = surprise;
    slopes[SHARED_VALUE] = surprise;
    if (!worth_following(slopes, 0.5)) return;
    Adam *optimiser = &learner->critic_optimisers[adventurer];
    backpropagate(&learner->critics[adventurer], optimiser, critic, slopes);
}

// A mean at first, and then a moving one.
static void note_outcome(Learner *learner, float *prospect, float outcome) {
    float *visits = (float *)learner->visits + (prospect - (float *)learner->policy.prospects);
    *visits = fminf(*visits + 1, 10000);
    *prospect += (outcome - *prospect) / *visits;
}

static void improve(Learner *learner, int adventurer, float rate) {
    Network *actor = &learner->policy.actors[adventurer];
    climb(actor, &learner->actor_optimisers[adventurer], rate);
    climb(&learner->critics[adventurer], &learner->critic_optimisers[adventurer], rate);
    learner->averaged[adventurer]++;
    // A step counts by the cube of its number, so the early ones fade.
    blend(&learner->averages[adventurer], actor, 4.0f / (learner->averaged[adventurer] + 3));
}

// Self-play circles round an equilibrium, and the average lies nearer to it than any one step.
void adopt_averages(Learner *learner) {
    for (int each = 0; each < ADVENTURERS; each++) {
        if (learner->averaged[each]) learner->policy.actors[each] = learner->averages[each];
        learner->averaged[each] = 0;
    }
}
