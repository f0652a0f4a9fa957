// Sparring partners who play by a fixed habit, and pass when their rough odds fall under a half.
#pragma once
#include "inputs.h"
#include "styles.h"

typedef struct {
    int temper;  // What it does with a card when it has no trap to lay.
    int bait;    // It hides monsters this strong and strips what beats them. At 0 it never does.
    int greedy;  // It hides another one sooner than strip a tile.
} Habit;

static int weapons(const Kit *kit) { return kit->blade + kit->axe + kit->polymorph; }

// The tile that best answers the strongest bait that this hand has added, or `KEPT`.
static int counter_to(const Hand *own, int kit, int bait) {
    int weapon = KEPT;
    for (int monster = STRENGTHS - 1; monster >= bait; monster--) {
        for (int tile = 0; own->added[monster] && tile < TILES; tile++) {
            const Kit *stripped = &kits[kit_after(kit, tile)];
            if (stripped->harm[monster] > kits[kit].harm[monster]) return tile;
            if (weapons(stripped) < weapons(&kits[kit])) weapon = tile;
        }
    }
    return weapon;
}

static int habit_move(const Game *game, Habit habit) {
    int kit = kit_of(game) - kits;
    Hand own = hand_of(game, game->turn);
    int unknown = game->size - own.adds;
    int known = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        known += own.added[monster] * DIGIT[monster];
    }
    if (game->phase == BID) return guess(kit, known, unknown + 1) < 0.5 ? PASS : DRAW;
    if (game->phase == NAME) return NAME_KIND + KIND[likely_name(kit, known, unknown)];
    int held = held_card(game);
    if (habit.bait) {
        int counter = counter_to(&own, kit, habit.bait);
        if (held >= habit.bait && (habit.greedy || counter == KEPT)) return ADD;
        if (counter != KEPT) return DISCARD + counter;
    }
    int placing = random_member(placings(habit.temper, kit, known, unknown, held));
    return placing == KEPT ? ADD : DISCARD + placing;
}
