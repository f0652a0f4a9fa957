// How a run ends once the blade is named. Most end the same way whatever the runner does with the
// Axe or Polymorph, and those need no odds.
#pragma once
#include "odds.h"

// Whether a runner who saw every card could survive. `spare` is the deck's top card, or 0.
static bool could_survive(const Kit *kit, Hero hero, const uint8_t *dungeon, int size, int spare) {
    while (size-- && !lost(hero)) {
        if (weapon_offered(kit, hero, dungeon[size], spare)) {
            Hero armed = hero;
            armed.weapon = false;
            if (kit->polymorph) armed = fight(kit, armed, spare);
            if (could_survive(kit, armed, dungeon, size, spare)) return true;
        }
        hero = fight(kit, hero, dungeon[size]);
    }
    return !lost(hero);
}

bool run_survives(const Round *start) {
    Round round = *start;
    const Kit *kit = kit_of(&round);
    int spare = round.bids < CARDS ? round.deck[round.bids] : 0;
    while (round.phase == FIGHT) {
        if (!could_survive(kit, round.hero, round.dungeon, round.size, spare)) return false;
        Hero unarmed = round.hero;
        unarmed.weapon = false;
        // Unlike Polymorph, the Axe cannot make things worse.
        if (kit->axe && could_survive(kit, unarmed, round.dungeon, round.size, 0)) return true;
        apply(&round, safest_clash(&round));
    }
    return !lost(round.hero);
}
