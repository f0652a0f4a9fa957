// Sparring partners who look after their own skins, as most people do. None of them lays a trap.
#pragma once
#include "odds.h"
#include "player.h"

typedef struct {
    float nerve;  // It passes when one more card would put its chance under this.
    float adds;   // How often it adds a card without thinking.
    float slips;  // How often it places one at random. Otherwise it makes the safest placing.
} Habit;

// A pile of known cards is one number, with a digit for the count of each kind.
enum { PILES = 1944 };
static const int DIGIT[STRENGTHS] = {0, 1, 3, 9, 27, 81, 243, 486, 0, 972};

typedef struct {
    int kit;
    int known;
    int unknown;
} Dungeon;

// As if the known cards lay on top, and no others had been seen.
static float chance_with_name(Dungeon dungeon, int named) {
    Position position = {.hero = equip(&kits[dungeon.kit]), .kit = dungeon.kit};
    int size = dungeon.unknown;
    position.hero.named = named;
    position.ahead = (1ull << 4 * dungeon.unknown) - 1;
    for (int kind = 0; kind < KINDS; kind++) {
        int monster = STRENGTH[kind];
        int copies = dungeon.known / DIGIT[monster] % (COPIES[monster] + 1);
        position.unseen += (uint64_t)(COPIES[monster] - copies) << 4 * monster;
        for (size += copies; copies; copies--) position.ahead = position.ahead << 4 | monster;
    }
    position.deck_has_cards = size < CARDS;
    return onward(position);
}

typedef struct {
    float chance;
    int name;  // The best move for a blade.
} Outlook;

static Outlook outlook(Dungeon dungeon) {
    // An adventurer's kits are only ever used by one thread at a time.
    static Outlook cache[ADVENTURERS << TILES][CARDS + 1][PILES];
    Outlook *best = &cache[dungeon.kit][dungeon.unknown][dungeon.known];
    if (best->name) return *best;
    bool blade = kits[dungeon.kit].blade;
    for (int kind = 0; kind < (blade ? KINDS : 1); kind++) {
        float chance = chance_with_name(dungeon, blade ? STRENGTH[kind] : 0);
        if (chance >= best->chance) *best = (Outlook){chance, NAME_KIND + kind};
    }
    return *best;
}

static unsigned safest_placings(const Round *round, Dungeon dungeon) {
    unsigned safest = 0;
    float highest = 0;
    EACH_MOVE(move, legal_moves(round)) {
        Dungeon after = dungeon;
        if (move == ADD) after.known += DIGIT[round->deck[round->bids]];
        else after.kit &= ~(1 << (move - DISCARD));
        float chance = outlook(after).chance;
        if (chance > highest) safest = 0;
        if (chance >= highest) safest |= 1 << move;
        highest = fmaxf(highest, chance);
    }
    return safest;
}

static unsigned careful_moves(Habit habit, const Round *round) {
    const Hand *own = &round->hands[round->turn];
    Dungeon dungeon = {.kit = kit_of(round) - kits, .unknown = round->size - own->adds};
    for (int monster = 1; monster < STRENGTHS; monster++) {
        dungeon.known += own->added[monster] * DIGIT[monster];
    }
    if (round->phase == PLACE) return safest_placings(round, dungeon);
    if (round->phase == NAME) return 1 << outlook(dungeon).name;
    dungeon.unknown++;
    return 1 << (outlook(dungeon).chance < habit.nerve ? PASS : DRAW);
}

static void spread(Mix *mix, unsigned moves, float share) {
    EACH_MOVE(move, moves) mix->shares[move] += share / __builtin_popcount(moves);
}

static void follow_habit(Mix *mix, Habit habit, const Round *round) {
    *mix = (Mix){.moves = legal_moves(round)};
    float thinks = 1;
    if (round->phase == PLACE) {
        spread(mix, 1 << ADD, habit.adds);
        spread(mix, mix->moves, habit.slips);
        thinks -= habit.adds + habit.slips;
    }
    spread(mix, careful_moves(habit, round), thinks);
}
