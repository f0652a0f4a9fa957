// A two-player game, move by move.
#pragma once
#include <string.h>

#include "hero.h"

enum { BID, PLACE, NAME, FIGHT, CHOOSE, OVER };
enum { DRAW, PASS, ADD, DISCARD, NAME_KIND = DISCARD + TILES };
enum { USE_WEAPON = NAME_KIND + KINDS, FACE };
// A score is the sum of these. A second of either ends the game.
enum { SUCCESS = 2, FAILURE = 1, SCORES = 4 };

typedef struct {
    int phase;
    int turn;  // After a run, the runner.
    int winner;
    int first_draw_in;
    int scores[2];
    int adventurer;
    int opener;
    int tiles;
    int deck[CARDS];   // The top card first. Bid n drew card n.
    int moves[CARDS];  // Where each bid put its card.
    int bids;
    int dungeon[CARDS];  // The top card last.
    int added_by[CARDS];
    int size;
    int revealed[STRENGTHS];
    Hero hero;
} Game;

static const Kit *kit_of(const Game *game) {
    return &kits[game->adventurer << TILES | game->tiles];
}

// Bids alternate, as the first pass ends them.
static int bidder(const Game *game, int bid) { return (game->opener + bid) % 2; }

void open_round(Game *game, int adventurer, const int *deck) {
    game->phase = BID;
    game->adventurer = adventurer;
    game->opener = game->turn;
    game->tiles = ALL_TILES;
    game->bids = 0;
    game->size = 0;
    memcpy(game->deck, deck, sizeof game->deck);
    memset(game->revealed, 0, sizeof game->revealed);
}

// A bit for each move.
unsigned legal_moves(const Game *game) {
    switch (game->phase) {
        case BID: return 1 << DRAW | 1 << PASS;
        case PLACE: return 1 << ADD | game->tiles << DISCARD;
        case NAME: return ((1 << KINDS) - 1) << NAME_KIND;
        case FIGHT: return 1 << USE_WEAPON | 1 << FACE;
        default: return 0;
    }
}

static void finish_run(Game *game, bool survived) {
    int mark = survived ? SUCCESS : FAILURE;
    game->phase = game->scores[game->turn] & mark ? OVER : CHOOSE;
    game->scores[game->turn] |= mark;
    game->winner = mark == SUCCESS ? game->turn : !game->turn;
}

static int take_top(Game *game) {
    game->size--;
    int monster = game->dungeon[game->size];
    game->revealed[monster]++;
    return monster;
}

static void run_on(Game *game) {
    const Kit *kit = kit_of(game);
    while (game->size && !lost(game->hero)) {
        if (weapon_offered(kit, game->hero, game->dungeon[game->size - 1], game->bids < CARDS)) {
            game->phase = FIGHT;
            return;
        }
        game->hero = fight(kit, game->hero, take_top(game));
    }
    finish_run(game, !lost(game->hero));
}

static void pass(Game *game) {
    game->turn = !game->turn;
    game->hero = equip(kit_of(game));
    game->phase = NAME;
    if (!kit_of(game)->blade || !game->size) run_on(game);
}

static void place(Game *game, int move) {
    if (move == ADD) {
        game->dungeon[game->size] = game->deck[game->bids];
        game->added_by[game->size] = game->turn;
        game->size++;
    } else {
        game->tiles &= ~(1 << (move - DISCARD));
    }
    game->moves[game->bids] = move;
    game->bids++;
    game->turn = !game->turn;
    game->phase = BID;
    if (game->bids == CARDS) pass(game);
}

static void use_weapon(Game *game) {
    take_top(game);
    game->hero.weapon = false;
    if (kit_of(game)->polymorph) game->dungeon[game->size++] = game->deck[game->bids];
}

void apply(Game *game, int move) {
    if (move == DRAW) {
        game->phase = PLACE;
        if (!game->tiles || (game->first_draw_in && game->bids < 2)) place(game, ADD);
    } else if (move == PASS) {
        pass(game);
    } else if (move < NAME_KIND) {
        place(game, move);
    } else {
        if (move == USE_WEAPON) use_weapon(game);
        else if (move == FACE) game->hero = fight(kit_of(game), game->hero, take_top(game));
        else game->hero.named = STRENGTH[move - NAME_KIND];
        run_on(game);
    }
}
