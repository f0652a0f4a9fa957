// One round, move by move. Its seats are the players who are still in, and seat 0 opens it.
#pragma once
#include <string.h>

#include "hero.h"

enum { BID, PLACE, NAME, FIGHT, OVER };
enum { DRAW, PASS, ADD, DISCARD, NAME_KIND = DISCARD + TILES };
enum { USE_WEAPON = NAME_KIND + KINDS, FACE };
enum { SEATS = 4, SCORES = 4 };

// `Standing` in `_computer/prospects.py`. A score is twice the successes, plus the failures.
typedef struct {
    int first_draw_in;
    int seats;
    int scores[SEATS];
} Standing;

// What one seat has done with its cards.
typedef struct {
    uint8_t added[STRENGTHS];
    uint8_t discarded[STRENGTHS];
    uint8_t adds;
    uint8_t bids;
    uint8_t cards[CARDS];
    uint8_t moves[CARDS];
} Hand;

typedef struct {
    int phase;
    int turn;     // Once the bidding is over, the runner.
    int bidders;  // A bit for each seat that has not passed.
    Standing standing;
    int adventurer;
    int tiles;
    int bids;
    int size;
    Hand hands[SEATS];
    Hero hero;
    uint8_t deck[CARDS];     // The top card first. Bid n drew card n.
    uint8_t dungeon[CARDS];  // The top card last.
    uint8_t added_by[CARDS];
    uint8_t revealed[STRENGTHS];
} Round;

static const Kit *kit_of(const Round *round) {
    return &kits[round->adventurer << TILES | round->tiles];
}

static int bidders_left(const Round *round) { return __builtin_popcount(round->bidders); }

void open_round(Round *round, const Standing *standing, int adventurer, const uint8_t *deck) {
    *round = (Round){
        .phase = BID,
        .bidders = (1 << standing->seats) - 1,
        .standing = *standing,
        .adventurer = adventurer,
        .tiles = ALL_TILES,
    };
    memcpy(round->deck, deck, sizeof round->deck);
}

// A bit for each move.
unsigned legal_moves(const Round *round) {
    switch (round->phase) {
        case BID: return 1 << DRAW | 1 << PASS;
        case PLACE: return 1 << ADD | round->tiles << DISCARD;
        case NAME: return ((1 << KINDS) - 1) << NAME_KIND;
        case FIGHT: return 1 << USE_WEAPON | 1 << FACE;
        default: return 0;
    }
}

static int take_top(Round *round) {
    round->size--;
    int monster = round->dungeon[round->size];
    round->revealed[monster]++;
    return monster;
}

static void run_on(Round *round) {
    const Kit *kit = kit_of(round);
    while (round->size && !lost(round->hero)) {
        int monster = round->dungeon[round->size - 1];
        if (weapon_offered(kit, round->hero, monster, round->bids < CARDS)) {
            round->phase = FIGHT;
            return;
        }
        round->hero = fight(kit, round->hero, take_top(round));
    }
    round->phase = OVER;
}

static void enter_dungeon(Round *round) {
    round->hero = equip(kit_of(round));
    round->phase = NAME;
    if (!kit_of(round)->blade || !round->size) run_on(round);
}

static void pass(Round *round);

static void next_turn(Round *round) {
    round->phase = BID;
    do round->turn = (round->turn + 1) % SEATS;
    while (!(round->bidders >> round->turn & 1));
    if (bidders_left(round) == 1) enter_dungeon(round);
    else if (round->bids == CARDS) pass(round);
}

static void pass(Round *round) {
    round->bidders &= ~(1 << round->turn);
    next_turn(round);
}

static void place(Round *round, int move) {
    Hand *hand = &round->hands[round->turn];
    int monster = round->deck[round->bids];
    if (move == ADD) {
        round->dungeon[round->size] = monster;
        round->added_by[round->size] = round->turn;
        round->size++;
        hand->added[monster]++;
        hand->adds++;
    } else {
        round->tiles &= ~(1 << (move - DISCARD));
        hand->discarded[monster]++;
    }
    hand->cards[hand->bids] = monster;
    hand->moves[hand->bids] = move;
    hand->bids++;
    round->bids++;
    next_turn(round);
}

static void draw(Round *round) {
    bool first_card = !round->hands[round->turn].bids;
    round->phase = PLACE;
    if (!round->tiles || (round->standing.first_draw_in && first_card)) place(round, ADD);
}

static void use_weapon(Round *round) {
    take_top(round);
    round->hero.weapon = false;
    if (kit_of(round)->polymorph) round->dungeon[round->size++] = round->deck[round->bids];
}

void apply(Round *round, int move) {
    if (move == DRAW) {
        draw(round);
    } else if (move == PASS) {
        pass(round);
    } else if (move < NAME_KIND) {
        place(round, move);
    } else {
        if (move == USE_WEAPON) use_weapon(round);
        else if (move == FACE) round->hero = fight(kit_of(round), round->hero, take_top(round));
        else round->hero.named = STRENGTH[move - NAME_KIND];
        run_on(round);
    }
}
