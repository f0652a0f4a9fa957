// Plays one round and learns from it. Only one line of draws and placings is followed, but every
// pass along it, and every name for the blade, is worked out exactly. That takes most of the luck
// out of the gradient. Each function returns what its position is worth to seat 0.
#pragma once
#include "learner.h"
#include "rival.h"
#include "run.h"

// How much of a later surprise counts for an earlier move.
// Less is steadier, but leans more on the critic.
static const float TRACE = 0.8;
// A line goes on past a bid this many times as often as the mover would draw.
static const float PERSISTENCE = 2;
static const float LEAST_PERSISTENCE = 0.05;
// A pass rarer than this is not worth the time of its run.
static const float NEGLIGIBLE = 1e-4;
// How often a placing is tried at random, to learn what would follow it.
static const float CURIOSITY = 0.15;
// How often the other seat expects such a placing, so that it has an answer ready for any.
static const float WARINESS = 0.015;

typedef struct {
    Learner *learner;
    const Rival *rival;
    const Beliefs *beliefs;
    float temperature;   // The weight of the entropy bonus.
    float stakes[2][2];  // By the runner's seat, and by whether they survive.
} Lesson;

// For each seat, how much likelier its moves so far are in real play than in a lesson. A decision
// is weighed by the other seat's, or trying rare moves would teach false beliefs about their cards.
typedef struct {
    float seats[2];
} Reach;

static Reach reach_after(Reach reach, int seat, float ratio) {
    reach.seats[seat] *= ratio;
    return reach;
}

static bool learner_moves(const Lesson *lesson, const Game *game) {
    return game->turn == 0 || lesson->rival->kind == SELF;
}

static float side_of(int seat) { return seat ? -1 : 1; }

static void decide(Decision *decision, const Lesson *lesson, const Game *game) {
    if (learner_moves(lesson, game)) consider(decision, lesson->learner, game);
    else rival_shares(decision->shares, lesson->rival, game, lesson->beliefs);
}

// The runner's chance, over the names that they might give the blade.
static float survival(const Lesson *lesson, const Game *game, Reach reach) {
    if (game->phase != NAME) return run_survives(game);
    unsigned names = sensible_moves(game);
    unsigned saving = 0;
    float survives[MOVES] = {0};
    for (int name = NAME_KIND; name < MOVES; name++) {
        if (!(names >> name & 1)) continue;
        Game named = *game;
        apply(&named, name);
        survives[name] = run_survives(&named);
        if (survives[name]) saving |= 1 << name;
    }
    if (!saving || saving == names) return saving != 0;
    Decision decision;
    decide(&decision, lesson, game);
    if (learner_moves(lesson, game)) {
        const float *stakes = lesson->stakes[game->turn];
        float gain = side_of(game->turn) * (stakes[true] - stakes[false]);
        for (int name = NAME_KIND; name < MOVES; name++) {
            decision.worths[name] = gain * survives[name];
        }
        teach_actor(lesson->learner, &decision, lesson->temperature, reach.seats[!game->turn]);
    }
    return expected(decision.shares, survives);
}

// Ends the game's round, by lot if the name is in doubt.
static float follow_run(const Lesson *lesson, Game *game, Reach reach) {
    float chance = survival(lesson, game, reach);
    if (game->phase < CHOOSE) finish_run(game, random_share() < chance);
    const float *stakes = lesson->stakes[game->turn];
    return chance * stakes[true] + (1 - chance) * stakes[false];
}

static float follow(const Lesson *lesson, Game *game, Reach reach);

static float follow_bid(const Lesson *lesson, Game *game, Reach reach) {
    int seat = game->turn;
    bool learns = learner_moves(lesson, game);
    Decision decision;
    decide(&decision, lesson, game);
    if (decision.shares[PASS] < NEGLIGIBLE) {
        apply(game, DRAW);
        return follow(lesson, game, reach);
    }
    Game passed = *game;
    apply(&passed, PASS);
    float passing = follow_run(lesson, &passed, reach_after(reach, seat, decision.shares[PASS]));
    float draws = decision.shares[DRAW];
    float tried = fminf(fmaxf(PERSISTENCE * draws, learns ? LEAST_PERSISTENCE : 0), 1);
    float gain = 0;  // Of a draw over a pass. It is right on average.
    if (random_share() < tried) {
        apply(game, DRAW);
        gain = (follow(lesson, game, reach_after(reach, seat, draws / tried)) - passing) / tried;
    } else {
        *game = passed;
    }
    if (learns) {
        decision.worths[DRAW] = side_of(seat) * gain;
        teach_actor(lesson->learner, &decision, lesson->temperature, reach.seats[!seat]);
    }
    return passing + draws * gain;
}

static void mix_in_chance(float *mixed, const Decision *decision, float chance) {
    float even = chance / __builtin_popcount(decision->moves);
    for (int move = 0; move < MOVES; move++) {
        mixed[move] = (1 - chance) * decision->shares[move] + even * (decision->moves >> move & 1);
    }
}

static float follow_placing(const Lesson *lesson, Game *game, Reach reach) {
    int seat = game->turn;
    Decision decision;
    decide(&decision, lesson, game);
    if (!learner_moves(lesson, game)) {
        apply(game, draw_lots(decision.shares));
        return follow(lesson, game, reach);
    }
    Thought critic;
    ask_critic(&critic, &decision, lesson->learner, game);
    float foreseen = expected(decision.shares, decision.worths);
    float tried[MOVES];
    float feared[MOVES];
    mix_in_chance(tried, &decision, CURIOSITY);
    mix_in_chance(feared, &decision, WARINESS);
    int move = draw_lots(tried);
    apply(game, move);
    float found = follow(lesson, game, reach_after(reach, seat, feared[move] / tried[move]));
    float surprise = side_of(seat) * found - decision.worths[move];
    teach_critic(lesson->learner, decision.adventurer, &critic, move, surprise);
    revive_rare_moves(&decision, lesson->temperature);
    // The critic speaks for every placing, and the surprise takes out its bias.
    decision.worths[move] += surprise / tried[move];
    teach_actor(lesson->learner, &decision, lesson->temperature, reach.seats[!seat]);
    return side_of(seat) * (foreseen + TRACE * surprise * decision.shares[move] / tried[move]);
}

// Leaves the game at the end of the line that it followed.
static float follow(const Lesson *lesson, Game *game, Reach reach) {
    if (game->phase == BID) return follow_bid(lesson, game, reach);
    if (game->phase == PLACE) return follow_placing(lesson, game, reach);
    return follow_run(lesson, game, reach);
}
