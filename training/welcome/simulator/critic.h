// A network that sees every hand, and says what each bid or placing is worth to each seat.
// It steadies the training, and is not shipped.
#pragma once
#include "player.h"
#include "student.h"

// What a position is worth to each seat.
typedef float Worth __attribute__((vector_size(SEATS * sizeof(float)), aligned(sizeof(float))));

// The outputs are groups with one for each seat, in the mover's order. One group is common to all
// moves, and each move adds its own. Bids and placings never come at once, so they share groups.
enum { COMMON = PLACINGS * SEATS };

static int group_of(int move) { return (move < ADD ? move : move - ADD) * SEATS; }

typedef struct {
    Thought thought;
    Order order;
    Worth worths[NAME_KIND];
} Opinion;

static void ask_critic(
    Opinion *opinion, const Student *critic, const Signal *seen, const Round *round
) {
    const float *outputs = opinion->thought.outputs;
    opinion->order = order_of(round);
    opinion->thought.inputs = *seen;
    add_secrets(&opinion->thought.inputs, round);
    think(&critic->network, &opinion->thought);
    EACH_MOVE(move, legal_moves(round)) {
        Worth worth = {0};
        for (int place = 0; place < round->standing.seats; place++) {
            float own = outputs[group_of(move) + place];
            worth[opinion->order.seats[place]] = outputs[COMMON + place] + own;
        }
        opinion->worths[move] = worth;
    }
}

static void teach_critic(Student *critic, const Opinion *opinion, int move, Worth surprise) {
    float slopes[OUTPUTS] LAYER = {0};
    for (int place = 0; place < SEATS; place++) {
        slopes[COMMON + place] = surprise[opinion->order.seats[place]];
        slopes[group_of(move) + place] = surprise[opinion->order.seats[place]];
    }
    backpropagate(critic, &opinion->thought, slopes, 1.5);
}
