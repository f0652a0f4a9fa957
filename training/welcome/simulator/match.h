// Who plays, at which scores, and for what.
#pragma once
#include "critic.h"
#include "habits.h"

typedef struct {
    Standing standing;
    int rivals;              // A bit for each seat that the learner does not play.
    Habit habits[SEATS];     // How those seats play, if the match's rival has no network.
    float frequency;         // How often it is practised, from 0 to 1.
    Worth stakes[SEATS][2];  // By the runner's seat, and by whether they survive.
    Worth swings;            // How far the round can move each seat's worth, either way.
} Opening;

typedef struct {
    int adventurer;
    int count;
    const Opening *openings;
    Player learner;
    Player rival;
    uint64_t seed;
} Match;

static bool learner_moves(const Opening *opening, const Round *round) {
    return !(opening->rivals >> round->turn & 1);
}

static void weigh_moves(
    Mix *mix, Thought *thought, const Match *match, const Opening *opening, const Round *round
) {
    if (learner_moves(opening, round)) weigh(mix, thought, match->learner, round);
    else if (match->rival.network) weigh(mix, thought, match->rival, round);
    else follow_habit(mix, opening->habits[round->turn], round);
}

static const Opening *draw_opening(const Match *match) {
    while (true) {
        const Opening *opening = &match->openings[random_below(match->count)];
        if (random_share() < opening->frequency) return opening;
    }
}

static void deal(Round *round, const Match *match, const Opening *opening) {
    uint8_t deck[CARDS];
    memcpy(deck, DECK, sizeof deck);
    shuffle(deck, CARDS);
    open_round(round, &opening->standing, match->adventurer, deck);
}
