// Learns from one round: a policy gradient that is drawn towards even odds, with a critic that
// sees both hands and values every move.
#pragma once
#include "policy.h"

enum { MOST_STEPS = 2 * CARDS + 2, SHARED_VALUE = MOVES };

// How much of a later surprise counts for an earlier move.
// Less is steadier, but leans more on the critic.
static const float TRACE = 0.7;

typedef struct {
    Policy policy;
    Network critics[ADVENTURERS];
    struct {
        Adam actor __attribute__((aligned(32)));
        Adam critic __attribute__((aligned(32)));
    } optimisers[ADVENTURERS];
    float visits[2][2][SCORES][SCORES][ADVENTURERS];
} Learner;

typedef struct {
    Thought actor;
    Thought critic;
    float shares[MOVES];
    float tried[MOVES];  // The shares, with some curiosity mixed in.
    int seat;
    int move;
} Step;

static int explore(const Learner *learner, const Game *game, Step *step, float curiosity) {
    weigh(step->shares, &step->actor, &learner->policy, game, 0);
    step->critic.inputs = step->actor.inputs;
    add_secrets(&step->critic.inputs, game);
    think(&learner->critics[game->adventurer], &step->critic);
    step->seat = game->turn;
    // A pass on a whim would only end the round, and lead nowhere new.
    unsigned whims = sensible_moves(game) & ~(1 << PASS);
    for (int move = 0; move < MOVES; move++) {
        float whim = curiosity * (whims >> move & 1) / __builtin_popcount(whims);
        step->tried[move] = (1 - curiosity) * step->shares[move] + whim;
    }
    step->move = draw_lots(step->tried);
    return step->move;
}

static float value_of(const Step *step, int move) {
    return step->critic.outputs[SHARED_VALUE] + step->critic.outputs[move];
}

// The slope, at each output, of the expected value plus `temperature` times the entropy.
// The critic speaks for every move, and the surprise corrects it for the one that was made.
static void actor_slopes(float *slopes, const Step *step, float surprise, float temperature) {
    float worth[MOVES] = {0};
    float mean = 0;
    for (int move = 0; move < MOVES; move++) {
        if (step->shares[move] == 0) continue;
        worth[move] = value_of(step, move) - temperature * logf(step->shares[move]);
        mean += step->shares[move] * worth[move];
    }
    float lifts = 0;
    for (int move = 0; move < MOVES; move++) {
        // A good move that has almost died out would otherwise take for ever to come back.
        float extra = step->tried[move] - step->shares[move];
        slopes[move] = fmaxf(extra, 0) * fminf(fmaxf(worth[move] - mean, 0), 0.5f);
        lifts += slopes[move];
    }
    for (int move = 0; move < MOVES; move++) {
        slopes[move] += step->shares[move] * (worth[move] - mean - surprise - lifts);
    }
    slopes[step->move] += surprise;
}

// `reward` is seat 0's, and seat 1 loses as much.
static void learn(
    Learner *learner, int adventurer, const Step *steps, int count, float reward, float temperature
) {
    Adam *actor = &learner->optimisers[adventurer].actor;
    Adam *critic = &learner->optimisers[adventurer].critic;
    float target = reward;
    while (count--) {
        const Step *step = &steps[count];
        float side = step->seat ? -1 : 1;
        float surprise = side * target - value_of(step, step->move);
        float slopes[OUTPUTS] = {0};
        slopes[step->move] = surprise;
        slopes[SHARED_VALUE] = surprise;
        if (worth_following(slopes, 0.5)) {
            backpropagate(&learner->critics[adventurer], critic, &step->critic, slopes);
        }
        slopes[SHARED_VALUE] = 0;
        surprise *= step->shares[step->move] / step->tried[step->move];  // Undo the curiosity.
        actor_slopes(slopes, step, surprise, temperature);
        if (worth_following(slopes, 0.2)) {
            backpropagate(&learner->policy.actors[adventurer], actor, &step->actor, slopes);
        }
        float expected = 0;
        for (int move = 0; move < MOVES; move++) {
            expected += step->shares[move] * value_of(step, move);
        }
        target = side * (expected + TRACE * surprise);
    }
}

// A mean at first, and then a moving one.
static void note_outcome(Learner *learner, float *prospect, float outcome) {
    float *visits = (float *)learner->visits + (prospect - (float *)learner->policy.prospects);
    *visits = fminf(*visits + 1, 4000);
    *prospect += (outcome - *prospect) / *visits;
}

static void improve(Learner *learner, int adventurer, float rate) {
    climb(&learner->policy.actors[adventurer], &learner->optimisers[adventurer].actor, rate);
    climb(&learner->critics[adventurer], &learner->optimisers[adventurer].critic, rate);
}
