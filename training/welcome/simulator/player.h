// A network at the table, as `_computer/policy.py` plays it.
#pragma once
#include <math.h>

#include "inputs.h"
#include "luck.h"

enum { MOVES = USE_WEAPON };  // A network has an output for each move before this one.

#define EACH_MOVE(move, moves) \
    for (unsigned left = (moves), move; left && (move = __builtin_ctz(left), 1); left &= left - 1)

// Smaller shares than this allows would make subnormal numbers, which are slow.
static const float WIDEST_GAP = 20;

typedef struct {
    const Network *network;
    float cutoff;  // It drops a move that is under this many times as likely as the likeliest.
} Player;

typedef struct {
    unsigned moves;
    float shares[MOVES];  // Each move's probability. Only those of `moves` are set.
} Mix;

// The legal moves, less the names that cannot matter while some other name can.
static unsigned sensible_moves(const Round *round) {
    if (round->phase != NAME) return legal_moves(round);
    const Hand *own = &round->hands[round->turn];
    unsigned threats = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        int monster = STRENGTH[kind];
        bool may_hide = round->size > own->adds && own->discarded[monster] < COPIES[monster];
        if (kit_of(round)->harm[monster] > 0 && (own->added[monster] || may_hide)) {
            threats |= 1 << (NAME_KIND + kind);
        }
    }
    return threats ? threats : legal_moves(round);
}

static void weigh(Mix *mix, Thought *thought, Player player, const Round *round) {
    mix->moves = sensible_moves(round);
    seen_by_mover(&thought->inputs, round);
    think(player.network, thought);
    const float *liking = thought->outputs;
    float highest = -INFINITY;
    EACH_MOVE(move, mix->moves) highest = liking[move] > highest ? liking[move] : highest;
    float sum = 0;
    EACH_MOVE(move, mix->moves) {
        float gap = highest - liking[move];
        float weight = expf(gap < WIDEST_GAP ? -gap : -WIDEST_GAP);
        mix->shares[move] = weight < player.cutoff ? 0 : weight;
        sum += mix->shares[move];
    }
    EACH_MOVE(move, mix->moves) mix->shares[move] /= sum;
}

void mix_of(Mix *mix, const Player *player, const Round *round) {
    Thought thought;
    weigh(mix, &thought, *player, round);
}

static int draw_lots(const Mix *mix) {
    float lot = random_share();
    int drawn = 0;
    EACH_MOVE(move, mix->moves) {
        if (mix->shares[move] > 0) drawn = move;
        lot -= mix->shares[move];
        if (lot < 0) break;
    }
    return drawn;
}

static float expected(const Mix *mix, const float *worths) {
    float sum = 0;
    EACH_MOVE(move, mix->moves) sum += mix->shares[move] * worths[move];
    return sum;
}
