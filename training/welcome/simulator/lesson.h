// Plays one round and learns from it. Only one line of moves is followed, but every pass that
// would end the bidding, and every name for the blade, is worked out exactly. That takes most of
// the luck out of the gradient. Each function returns what its position is worth to each seat.
#pragma once
#include "actor.h"
#include "judge.h"
#include "match.h"
#include "run.h"

// How much of a later surprise counts for an earlier move.
// Less is steadier, but leans more on the critic.
static const float TRACE = 0.8;
// Between the last two bidders, a line goes on this many times as often as the mover would draw.
static const float PERSISTENCE = 2;
static const float LEAST_PERSISTENCE = 0.05;
// A pass rarer than this is not worth the time of its run, except to the judge.
static const float NEGLIGIBLE = 1e-4;
// How often a move is tried at random, to learn what would follow it.
static const float CURIOSITY[] = {[BID] = 0.06, [PLACE] = 0.15};
// The other seats expect this share of those moves, so that they have an answer ready for any.
static const float WARINESS = 0.1;

// It teaches the critic, and either the actor or the judge.
typedef struct {
    const Match *match;
    const Pace *pace;
    Student *critic;
    Student *actor;
    Student *judge;
    const Opening *opening;
} Lesson;

// For each seat, how much likelier the other seats' moves so far are in real play than in a lesson.
// A decision is weighed by it, or trying rare moves would teach false beliefs about their cards.
typedef Worth Reach;

static Reach reach_after(Reach reach, int seat, float ratio) {
    Reach after = reach * ratio;
    after[seat] = reach[seat];
    return after;
}

static void decide(Decision *decision, const Lesson *lesson, const Round *round) {
    weigh_moves(&decision->mix, &decision->thought, lesson->match, lesson->opening, round);
}

// On the actor's scale, a round is worth about 1 either way at any score.
static float scale_of(const Lesson *lesson, int seat) { return 1 / lesson->opening->swings[seat]; }

// The runner's chance, over the names that they might give the blade.
static float survival(const Lesson *lesson, const Round *round, Reach reach) {
    if (round->phase != NAME) return run_survives(round);
    unsigned names = sensible_moves(round);
    unsigned saving = 0;
    float survives[MOVES] = {0};
    EACH_MOVE(name, legal_moves(round)) {
        Hero hero = round->hero;
        hero.named = STRENGTH[name - NAME_KIND];
        survives[name] = could_survive(kit_of(round), hero, round->dungeon, round->size, 0);
        if (survives[name]) saving |= names & 1 << name;
    }
    if (!saving || saving == names) return saving != 0;
    Decision decision;
    decide(&decision, lesson, round);
    if (lesson->actor && learner_moves(lesson->opening, round)) {
        int seat = round->turn;
        const Worth *stakes = lesson->opening->stakes[seat];
        float gain = (stakes[true] - stakes[false])[seat] * scale_of(lesson, seat);
        float worths[MOVES];
        EACH_MOVE(name, names) worths[name] = gain * survives[name];
        teach_actor(lesson->actor, lesson->pace, &decision, worths, NULL, reach[seat]);
    }
    return expected(&decision.mix, survives);
}

static Worth follow_run(const Lesson *lesson, const Round *round, Reach reach) {
    float chance = survival(lesson, round, reach);
    const Worth *stakes = lesson->opening->stakes[round->turn];
    return chance * stakes[true] + (1 - chance) * stakes[false];
}

static Worth follow(const Lesson *lesson, const Round *round, Reach reach);

// `ratio` is how much likelier the move is in real play than in a lesson.
static Worth follow_move(
    const Lesson *lesson, const Round *round, Reach reach, int move, float ratio
) {
    Round after = *round;
    apply(&after, move);
    return follow(lesson, &after, reach_after(reach, round->turn, ratio));
}

// A bid between the last two bidders.
static Worth follow_both_bids(const Lesson *lesson, const Round *round, Reach reach) {
    int seat = round->turn;
    bool learns = learner_moves(lesson->opening, round);
    Decision decision;
    decide(&decision, lesson, round);
    float draws = decision.mix.shares[DRAW];
    float passes = decision.mix.shares[PASS];
    if (passes < NEGLIGIBLE && !lesson->judge) return follow_move(lesson, round, reach, DRAW, 1);
    Worth passing = follow_move(lesson, round, reach, PASS, passes);
    float least = learns ? LEAST_PERSISTENCE : 0;
    float tried = fminf(fmaxf(PERSISTENCE * draws, least), 1);
    Worth gain = {0};  // Of a draw over a pass. It is right on average.
    if (random_share() < tried) {
        float feared = fmaxf(draws, WARINESS * least);
        gain = (follow_move(lesson, round, reach, DRAW, feared / tried) - passing) / tried;
    }
    if (learns && lesson->judge) {
        float worths[] = {[DRAW] = (passing + gain)[seat], [PASS] = passing[seat]};
        teach_moves(lesson->judge, round, worths, reach[seat]);
    } else if (learns) {
        float worths[] = {[DRAW] = gain[seat] * scale_of(lesson, seat), [PASS] = 0};
        teach_actor(lesson->actor, lesson->pace, &decision, worths, NULL, reach[seat]);
    }
    return passing + draws * gain;
}

static Mix with_chance(Mix mix, float chance) {
    float even = chance / __builtin_popcount(mix.moves);
    EACH_MOVE(move, mix.moves) mix.shares[move] = (1 - chance) * mix.shares[move] + even;
    return mix;
}

// A placing, or an earlier bid. The critic speaks for the moves that are not tried.
static Worth follow_one_move(const Lesson *lesson, const Round *round, Reach reach) {
    int seat = round->turn;
    Decision decision;
    const Mix *mix = &decision.mix;
    decide(&decision, lesson, round);
    if (!learner_moves(lesson->opening, round)) {
        return follow_move(lesson, round, reach, draw_lots(mix), 1);
    }
    Opinion opinion;
    ask_critic(&opinion, lesson->critic, &decision.thought.inputs, round);
    Mix tried = with_chance(*mix, CURIOSITY[round->phase]);
    Mix feared = with_chance(*mix, WARINESS * CURIOSITY[round->phase]);
    int move = draw_lots(&tried);
    float rarity = 1 / tried.shares[move];
    Worth found = follow_move(lesson, round, reach, move, feared.shares[move] * rarity);
    Worth surprise = found - opinion.worths[move];
    teach_critic(lesson->critic, &opinion, move, surprise);

    Worth mean = {0};
    float foreseen[MOVES];
    float scale = lesson->judge ? 1 : scale_of(lesson, seat);
    EACH_MOVE(each, mix->moves) {
        mean += mix->shares[each] * opinion.worths[each];
        foreseen[each] = opinion.worths[each][seat] * scale;
    }
    if (lesson->judge) {
        teach_moves(lesson->judge, round, foreseen, reach[seat]);
    } else {
        float worths[MOVES];
        memcpy(worths, foreseen, sizeof worths);
        worths[move] += surprise[seat] * scale * rarity;  // This takes out the critic's bias.
        teach_actor(lesson->actor, lesson->pace, &decision, worths, foreseen, reach[seat]);
    }
    return mean + TRACE * mix->shares[move] * rarity * surprise;
}

static Worth follow(const Lesson *lesson, const Round *round, Reach reach) {
    if (round->phase >= NAME) return follow_run(lesson, round, reach);
    bool may_end = round->phase == BID && bidders_left(round) == 2;
    Worth worth = (may_end ? follow_both_bids : follow_one_move)(lesson, round, reach);
    if (lesson->judge) teach_seats(lesson->judge, round, worth);
    return worth;
}
