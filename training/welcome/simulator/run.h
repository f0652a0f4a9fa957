// How a run ends once the blade is named. Most end the same way whatever the runner does with the
// Axe or Polymorph, and those need no odds.
#pragma once
#include "odds.h"

// Whether a runner who saw every card could survive. `spare` is the deck's top card, or 0.
static bool could_survive(const Kit *kit, Hero hero, const int *dungeon, int size, int spare) {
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

bool run_survives(const Game *start) {
    Game game = *start;
    const Kit *kit = kit_of(&game);
    int spare = game.bids < CARDS ? game.deck[game.bids] : 0;
    while (game.phase == FIGHT) {
        if (!could_survive(kit, game.hero, game.dungeon, game.size, spare)) return false;
        Hero unarmed = game.hero;
        unarmed.weapon = false;
        // Unlike Polymorph, the Axe cannot make things worse.
        if (kit->axe && could_survive(kit, unarmed, game.dungeon, game.size, 0)) return true;
        apply(&game, safest_clash(&game));
    }
    return !lost(game.hero);
}
