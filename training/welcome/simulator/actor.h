// How a policy learns: by a policy gradient that is drawn towards even odds, and towards a slowly
// moving average of itself. That second pull is magnetic mirror descent.
#pragma once
#include "player.h"
#include "student.h"

// The weight of the critic's word on a move, however rare the move is.
static const float LIFT = 0.03;
// That word does not push a share lower than this.
static const float RARE = 1e-3;

typedef struct {
    float rate;
    float temperature;  // The weight of the pull towards even odds.
    float magnet;       // The weight of the pull towards the average.
    float memory;       // The share of the steps so far that the average reaches back over.
    int batch;          // The rounds in one step.
} Pace;

// A position, and what its mover makes of it.
typedef struct {
    Mix mix;
    Thought thought;
    float pulls[MOVES];
} Decision;

// An output is the logarithm of its share, but for a constant that no advantage depends on.
static void find_pulls(Decision *decision, const Student *actor, const Pace *pace) {
    const float *liking = decision->thought.outputs;
    EACH_MOVE(move, decision->mix.moves) decision->pulls[move] = -pace->temperature * liking[move];
    if (!pace->magnet) return;
    Thought slow;
    slow.inputs = decision->thought.inputs;
    think(&actor->average, &slow);
    EACH_MOVE(move, decision->mix.moves) {
        decision->pulls[move] += pace->magnet * (slow.outputs[move] - liking[move]);
    }
}

static void find_advantages(float *advantages, const Decision *decision, const float *worths) {
    EACH_MOVE(move, decision->mix.moves) advantages[move] = worths[move] + decision->pulls[move];
    float mean = expected(&decision->mix, advantages);
    EACH_MOVE(move, decision->mix.moves) advantages[move] -= mean;
}

// The policy gradient shrinks with a move's share, so a good move that has almost died out would
// take for ever to come back.
static void revive_rare_moves(float *slopes, const Decision *decision, const float *foreseen) {
    const Mix *mix = &decision->mix;
    float advantages[MOVES];
    find_advantages(advantages, decision, foreseen);
    float lifted = 0;
    EACH_MOVE(move, mix->moves) {
        if (mix->shares[move] < RARE && advantages[move] < 0) continue;
        slopes[move] += LIFT * advantages[move];
        lifted += LIFT * advantages[move];
    }
    EACH_MOVE(move, mix->moves) slopes[move] -= lifted * mix->shares[move];
}

// `worths` are right on average. `foreseen` are the critic's, or NULL where it was not asked.
static void teach_actor(
    Student *actor,
    const Pace *pace,
    Decision *decision,
    const float *worths,
    const float *foreseen,
    float weight
) {
    float advantages[MOVES];
    float slopes[OUTPUTS] LAYER = {0};
    const Mix *mix = &decision->mix;
    find_pulls(decision, actor, pace);
    find_advantages(advantages, decision, worths);
    EACH_MOVE(move, mix->moves) slopes[move] = mix->shares[move] * advantages[move];
    if (foreseen) revive_rare_moves(slopes, decision, foreseen);
    EACH_MOVE(move, mix->moves) slopes[move] *= weight;
    backpropagate(actor, &decision->thought, slopes, 0.2);
}
