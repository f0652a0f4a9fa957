// The cards, the equipment, and what one monster does. A monster is its strength.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { CARDS = 13, KINDS = 8, STRENGTHS = 10, ADVENTURERS = 4, TILES = 6, DEMON = 7 };
enum { ALL_TILES = (1 << TILES) - 1 };

static const uint8_t DECK[CARDS] = {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 9};
static const int STRENGTH[KINDS] = {1, 2, 3, 4, 5, 6, 7, 9};
static const int KIND[STRENGTHS] = {-1, 0, 1, 2, 3, 4, 5, 6, -1, 7};
static const int COPIES[STRENGTHS] = {0, 2, 2, 2, 2, 2, 1, 1, 0, 1};

// An adventurer with some tiles. Python fills these in from the game's own tables.
typedef struct {
    int hp;
    int potion;  // The hit points that it restores, or 0.
    int blade;
    int axe;
    int pact;
    int polymorph;
    int omnipotence;
    int harm[STRENGTHS];  // Below 0 where the Ring heals.
} Kit;

// By adventurer, then by the set of tiles left, with a bit for each place in the equipment.
Kit kits[ADVENTURERS << TILES];

// What changes during a run. It has no padding, so that its bytes can be compared.
typedef struct {
    uint16_t met;  // A bit for each strength, noted only for Omnipotence.
    uint8_t hp;
    uint8_t potion;
    uint8_t named;
    bool weapon;  // The Axe or Polymorph is unused.
    bool pact_owed;
    bool omnipotent;
} Hero;

static Hero equip(const Kit *kit) {
    return (Hero){
        .hp = kit->hp,
        .potion = kit->potion,
        .weapon = kit->axe || kit->polymorph,
        .omnipotent = kit->omnipotence,
    };
}

static bool lost(Hero hero) { return hero.hp == 0 && !hero.omnipotent; }

static int harm_to(const Kit *kit, Hero hero, int monster) {
    int harm = kit->harm[monster];
    return hero.pact_owed || (monster == hero.named && harm > 0) ? 0 : harm;
}

static bool weapon_offered(const Kit *kit, Hero hero, int monster, bool deck_has_cards) {
    if (!hero.weapon) return false;
    bool hurts = harm_to(kit, hero, monster) > 0;
    return kit->axe ? hurts : deck_has_cards && (hurts || hero.met >> monster & 1);
}

static Hero fight(const Kit *kit, Hero hero, int monster) {
    int hp = hero.hp - harm_to(kit, hero, monster);
    if (hp <= 0) {
        hp = hero.potion;
        hero.potion = 0;
    }
    hero.hp = hp;
    hero.pact_owed = kit->pact && monster == DEMON;
    if (kit->omnipotence) {
        hero.omnipotent &= !(hero.met >> monster & 1);
        hero.met |= 1 << monster;
    }
    return hero;
}
