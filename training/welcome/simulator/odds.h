// The exact odds of `_odds/survival.py`, which settle the Axe and Polymorph for every player.
#pragma once
#include "rules.h"

enum { UNKNOWN = 15, MEMO_BITS = 15 };

typedef struct {
    uint64_t ahead;   // Four bits a card, the next one lowest.
    uint64_t unseen;  // Four bits for the count of each strength.
    Hero hero;
    int kit;
    int deck_has_cards;
} Position;

static _Thread_local struct {
    Position position;
    double chance;
} memo[1 << MEMO_BITS];

static double onward(Position position);

static int copies_unseen(Position position, int monster) {
    return position.unseen >> 4 * monster & 15;
}

static double after_fighting(Position position, int monster) {
    position.hero = fight(&kits[position.kit], position.hero, monster);
    return onward(position);
}

static double after_weapon(Position position) {
    position.hero.weapon = false;
    if (kits[position.kit].polymorph) position.ahead = position.ahead << 4 | UNKNOWN;
    return onward(position);
}

static double meet(Position position, int monster) {
    double fighting = after_fighting(position, monster);
    const Kit *kit = &kits[position.kit];
    if (fighting == 1 || !weapon_offered(kit, position.hero, monster, position.deck_has_cards)) {
        return fighting;
    }
    double armed = after_weapon(position);
    return armed > fighting ? armed : fighting;
}

static double reveal(Position position) {
    int top = position.ahead & 15;
    position.ahead >>= 4;
    if (top != UNKNOWN) return meet(position, top);
    double sum = 0;
    int cards = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        int copies = copies_unseen(position, monster);
        if (!copies) continue;
        Position next = position;
        next.unseen -= 1ull << 4 * monster;
        sum += copies * meet(next, monster);
        cards += copies;
    }
    return sum / cards;
}

static double onward(Position position) {
    if (lost(position.hero)) return 0;
    if (!position.ahead) return 1;
    if ((position.ahead & 15) != UNKNOWN) return reveal(position);
    uint64_t words[sizeof position / 8];
    memcpy(words, &position, sizeof words);
    uint64_t hash = 0;
    for (unsigned word = 0; word < sizeof words / 8; word++) {
        hash = (hash ^ hash >> 32 ^ words[word]) * 0x9e3779b97f4a7c15;
    }
    int slot = hash >> (64 - MEMO_BITS);
    if (memcmp(&memo[slot].position, &position, sizeof position)) {
        double chance = reveal(position);
        memo[slot].position = position;
        memo[slot].chance = chance;
    }
    return memo[slot].chance;
}

// The runner's chance after `USE_WEAPON` or `FACE`.
double chance_after(const Round *round, int move) {
    const Kit *kit = kit_of(round);
    Position position = {.hero = round->hero, .kit = kit - kits};
    position.deck_has_cards = round->bids < CARDS;
    int facing = round->dungeon[round->size - 1];
    uint8_t seen[STRENGTHS];
    memcpy(seen, round->revealed, sizeof seen);
    seen[facing]++;
    for (int card = 0; card < round->size - 1; card++) {
        bool own = round->added_by[card] == round->turn;
        position.ahead = position.ahead << 4 | (own ? round->dungeon[card] : UNKNOWN);
        seen[round->dungeon[card]] += own;
    }
    for (int monster = 1; monster < STRENGTHS; monster++) {
        seen[monster] += round->hands[round->turn].discarded[monster];
        // The kinds that the Torch beats count as one, which leaves far fewer cases.
        int merged = kit->axe && !kit->harm[monster] && !kit->harm[1] ? 1 : monster;
        position.unseen += (uint64_t)(COPIES[monster] - seen[monster]) << 4 * merged;
    }
    return move == FACE ? after_fighting(position, facing) : after_weapon(position);
}

static int safest_clash(const Round *round) {
    double fighting = chance_after(round, FACE);
    return fighting < 1 && chance_after(round, USE_WEAPON) > fighting ? USE_WEAPON : FACE;
}
