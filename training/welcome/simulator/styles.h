// A port of `_odds/estimate.py` and `_computer/styles.py`, for `search.h`.
#pragma once
#include <math.h>

#include "hero.h"

enum { CAREFUL, CUNNING, ADDS, STRIPS, ANYTHING, TEMPERS };
enum { NERVES = 4, COIN = 3, STYLES = TEMPERS * NERVES, OWN_STYLE = CUNNING * NERVES };
// A placing is the place of the tile that goes, or `KEPT` when the card is added.
enum { KEPT = TILES, PASSED, KITS = ADVENTURERS << TILES };

static const double TEMPER_PRIOR[TEMPERS] = {0.45, 0.2, 0.15, 0.1, 0.1};
static const double NERVE_PRIOR[NERVES] = {0.65, 0.1, 0.1, 0.15};
static const double NERVE[COIN] = {0.5, 0.1, 0.9};
static const double SLIPS = 0.12;

// A pile of known cards is one number, with a digit for the count of each kind.
enum { PILES = 1944 };
static const int DIGIT[STRENGTHS] = {0, 1, 3, 9, 27, 81, 243, 486, 0, 972};

static int count_in(int known, int monster) {
    return COPIES[monster] ? known / DIGIT[monster] % (COPIES[monster] + 1) : 0;
}

static int size_of(int known) {
    int size = 0;
    for (int kind = 0; kind < KINDS; kind++) size += count_in(known, STRENGTH[kind]);
    return size;
}

static int kit_after(int kit, int placing) { return placing == KEPT ? kit : kit & ~(1 << placing); }

static int likely_name(int kit, int known, int unknown) {
    static uint8_t cache[KITS][CARDS + 2][PILES];
    uint8_t *name = &cache[kit][unknown][known];
    if (*name || !kits[kit].blade) return *name;
    double share = unknown / fmax(CARDS - size_of(known), 1);
    double most = -INFINITY;
    for (int kind = 0; kind < KINDS; kind++) {
        int monster = STRENGTH[kind];
        double copies = count_in(known, monster) * (1 - share) + COPIES[monster] * share;
        if (kits[kit].harm[monster] * copies < most) continue;
        most = kits[kit].harm[monster] * copies;
        *name = monster;
    }
    return *name;
}

static double all_different(int known, int unknown, bool spare) {
    double twins = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        if (count_in(known, monster) > 1) return 0;
        twins += count_in(known, monster) * (COPIES[monster] - 1);
    }
    double chance = 1;
    for (int drawn = size_of(known); drawn < size_of(known) + unknown && drawn < CARDS; drawn++) {
        chance *= fmax(0, 1 - twins / (CARDS - drawn));
        twins += 0.75;
    }
    return spare ? sqrt(chance) : chance;
}

static double work_out_guess(const Kit *kit, int known, int unknown) {
    int named = likely_name(kit - kits, known, unknown);
    double harm = 0;
    double total = 0;
    double squares = 0;
    double worst = unknown ? -INFINITY : 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        int each = monster == named ? 0 : kit->harm[monster];
        int seen = count_in(known, monster);
        harm += seen * each;
        total += (COPIES[monster] - seen) * each;
        squares += (COPIES[monster] - seen) * each * each;
        if (seen) worst = fmax(worst, each);
    }
    double pool = fmax(CARDS - size_of(known), 2);
    double mean = total / pool;
    double variance = unknown * (squares / pool - mean * mean) * (pool - unknown) / (pool - 1);
    double spread = sqrt(fmax(variance, 0.1));
    if (unknown) worst = fmax(worst, mean + spread * 0.6);
    if (kit->axe) harm -= worst;
    if (kit->polymorph) harm -= fmax(0, worst - mean);
    if (kit->potion) harm -= kit->potion + 2;
    double chance = (1 + erf((kit->hp - 0.5 - harm - unknown * mean) / spread / sqrt(2))) / 2;
    if (kit->omnipotence) chance += (1 - chance) * all_different(known, unknown, kit->polymorph);
    return chance;
}

static double guess(int kit, int known, int unknown) {
    static float cache[KITS][CARDS + 2][PILES];  // One more than the chance, so that 0 is a gap.
    float *kept = &cache[kit][unknown][known];
    if (!*kept) *kept = 1 + work_out_guess(&kits[kit], known, unknown);
    return *kept - 1;
}

static bool survives(const Kit *kit, const int *dungeon, int size, int named, int spare) {
    Hero hero = equip(kit);
    hero.named = named;
    while (size-- && !lost(hero)) {
        int card = dungeon[size];
        int harm = harm_to(kit, hero, card);
        bool big = harm >= DEMON || (harm >= hero.hp && !hero.potion);
        if (hero.weapon && (kit->axe || spare) && (hero.omnipotent ? hero.met >> card & 1 : big)) {
            hero.weapon = false;
            if (kit->axe) continue;
            card = spare;
        }
        hero = fight(kit, hero, card);
    }
    return !lost(hero);
}

static double drawing(double nerve, double chance) { return 1 / (1 + expf((nerve - chance) * 12)); }

static unsigned best_placings(int temper, int kit, int known, int unknown, int card) {
    double worth[KEPT + 1];
    double best = 0;
    for (int placing = 0; placing <= KEPT; placing++) {
        bool kept = placing == KEPT;
        worth[placing] = -1;
        if (!kept && !(kit >> placing & 1)) continue;
        int left = kit_after(kit, placing);
        double chance = guess(left, known + kept * DIGIT[card], unknown);
        double stays = drawing(0.5, guess(left, 0, size_of(known) + unknown + kept + 1));
        double cunning = stays * fmax(1 - chance, 0.55) + (1 - stays) * chance;
        worth[placing] = temper == CUNNING ? cunning : chance;
        best = fmax(best, worth[placing]);
    }
    unsigned close = 0;
    for (int placing = 0; placing <= KEPT; placing++) {
        close |= (worth[placing] >= best - 0.02) << placing;
    }
    return close;
}

// A bit for each placing that this temper might make.
static unsigned placings(int temper, int kit, int known, int unknown, int card) {
    static uint8_t cache[KITS][KINDS][PILES][KINDS][CUNNING + 1];
    unsigned tiles = kit & ALL_TILES;
    if (temper == ADDS || !tiles) return 1 << KEPT;
    if (temper == STRIPS) return tiles;
    if (temper == ANYTHING) return tiles | 1 << KEPT;
    uint8_t *kept = &cache[kit][unknown][known][KIND[card]][temper];
    if (!*kept) *kept = best_placings(temper, kit, known, unknown, card);
    return *kept;
}

static double likelihood(
    int style, int kit, int known, int unknown, int card, int placing, bool forced
) {
    int nerve = style % NERVES;
    double draws = nerve == COIN ? 0.5 : drawing(NERVE[nerve], guess(kit, known, unknown + 1));
    draws = draws * (1 - SLIPS) + SLIPS / 2;
    if (placing == PASSED) return 1 - draws;
    if (forced) return draws;
    unsigned usual = placings(style / NERVES, kit, known, unknown, card);
    double in_character = (1 - SLIPS) * (usual >> placing & 1) / __builtin_popcount(usual);
    return draws * (in_character + SLIPS / (__builtin_popcount(kit & ALL_TILES) + 1));
}
