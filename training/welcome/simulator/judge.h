// The coach's network, as `_computer/judge.py` reads it. Shown a mover's view, it gives the worth
// of each bid or placing. Shown the secrets too, it gives each seat's worth of the position.
#pragma once
#include "critic.h"

// Its outputs are one for each move, one that is common to all moves, and one for each seat.
enum { ANY_MOVE = NAME_KIND, FIRST_SEAT };

static void teach_moves(Student *judge, const Round *round, const float *worths, float weight) {
    Thought thought;
    float slopes[OUTPUTS] LAYER = {0};
    unsigned moves = legal_moves(round);
    seen_by_mover(&thought.inputs, round);
    think(&judge->network, &thought);
    float mean_error = 0;
    EACH_MOVE(move, moves) {
        slopes[move] = worths[move] - thought.outputs[ANY_MOVE] - thought.outputs[move];
        mean_error += slopes[move] / __builtin_popcount(moves);
    }
    // Much of the luck of the hidden cards is the same for every move. It is kept from their
    // differences, which are what the coach goes by.
    EACH_MOVE(move, moves) slopes[move] = weight * (slopes[move] - mean_error);
    slopes[ANY_MOVE] = weight * mean_error / 2;
    backpropagate(judge, &thought, slopes, 0.3);
}

static void teach_seats(Student *judge, const Round *round, Worth worth) {
    Thought thought;
    float slopes[OUTPUTS] LAYER = {0};
    Order order = order_of(round);
    seen_by_mover(&thought.inputs, round);
    add_secrets(&thought.inputs, round);
    think(&judge->network, &thought);
    for (int place = 0; place < round->standing.seats; place++) {
        float error = worth[order.seats[place]] - thought.outputs[FIRST_SEAT + place];
        slopes[FIRST_SEAT + place] = error / 4;
    }
    backpropagate(judge, &thought, slopes, 0.3);
}
