// What the networks are shown. `seen_by_mover` mirrors `_computer/features.py`.
#pragma once
#include "network.h"
#include "rules.h"

enum { MARGINS = 20, LOWEST_MARGIN = -7, PLACINGS = 1 + TILES };

// Of the next `size` inputs, switch on this one, or none if it is below 0.
static void one_of(Signal *inputs, int size, int which) {
    if (which >= 0) append(inputs, inputs->width + which, 1);
    inputs->width += size;
}

static void flag(Signal *inputs, bool on) { one_of(inputs, 1, on - 1); }

static void margin(Signal *inputs, int hp) {
    int step = hp - LOWEST_MARGIN;
    one_of(inputs, MARGINS, step < 0 ? 0 : step < MARGINS ? step : MARGINS - 1);
}

static void pile(Signal *inputs, const int *counts) {
    for (int kind = 0; kind < KINDS; kind++) {
        int monster = STRENGTH[kind];
        for (int copy = 0; copy < COPIES[monster]; copy++) flag(inputs, counts[monster] > copy);
    }
}

// What one seat has done with its cards.
typedef struct {
    int added[STRENGTHS];
    int discarded[STRENGTHS];
    int adds;
    int harm;
} Hand;

static Hand hand_of(const Game *game, int seat) {
    Hand hand = {0};
    for (int bid = seat != game->opener; bid < game->bids; bid += 2) {
        int monster = game->deck[bid];
        if (game->moves[bid] == ADD) {
            hand.added[monster]++;
            hand.adds++;
            hand.harm += kit_of(game)->harm[monster];
        } else {
            hand.discarded[monster]++;
        }
    }
    return hand;
}

static int held_card(const Game *game) { return game->phase == PLACE ? game->deck[game->bids] : 0; }

static void bidding(Signal *inputs, const Game *game) {
    int latest = -1;
    int remover[TILES] = {0};
    for (int bid = 0; bid < CARDS; bid++) {
        int token = -1;
        if (bid < game->bids) {
            bool own = bidder(game, bid) == game->turn;
            latest = game->moves[bid] - ADD;
            token = own && !latest ? PLACINGS + KIND[game->deck[bid]] : latest;
            if (latest) remover[latest - 1] = own ? 1 : 2;
        }
        one_of(inputs, PLACINGS + KINDS, token);
    }
    one_of(inputs, PLACINGS, latest);
    for (int tile = 0; tile < TILES; tile++) one_of(inputs, 3, remover[tile]);
}

void seen_by_mover(Signal *inputs, const Game *game) {
    const Kit *kit = kit_of(game);
    Hand own = hand_of(game, game->turn);
    int held = held_card(game);
    int spare_hp = kit->hp - own.harm;
    int deadly = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        int unseen = COPIES[monster] - own.added[monster] - own.discarded[monster];
        if (kit->harm[monster] >= spare_hp) deadly += unseen - (monster == held);
    }
    inputs->count = 0;
    inputs->width = 0;
    one_of(inputs, 3, game->phase);
    one_of(inputs, SCORES * SCORES, game->scores[game->turn] * SCORES + game->scores[!game->turn]);
    flag(inputs, game->first_draw_in);
    one_of(inputs, KINDS, KIND[held]);
    one_of(inputs, CARDS + 1, game->bids);
    one_of(inputs, 8, game->size - own.adds);
    one_of(inputs, CARDS + 1, deadly);
    margin(inputs, spare_hp);
    margin(inputs, spare_hp - kit->harm[held]);
    pile(inputs, own.added);
    pile(inputs, own.discarded);
    bidding(inputs, game);
}

// For the critic alone, which is never shipped: the rival's cards, and what they make of the run.
static void add_secrets(Signal *inputs, const Game *game) {
    const Kit *kit = kit_of(game);
    Hand own = hand_of(game, game->turn);
    Hand rival = hand_of(game, !game->turn);
    int worst = 0;
    int twins = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        int copies = own.added[monster] + rival.added[monster];
        int harm = kit->harm[monster] * (kit->blade ? copies : copies > 0);
        if (harm > worst) worst = harm;
        twins += copies == 2;
    }
    int spare_hp = kit->hp - own.harm - rival.harm;
    pile(inputs, rival.added);
    pile(inputs, rival.discarded);
    margin(inputs, kit->hp - rival.harm);
    margin(inputs, spare_hp);
    margin(inputs, spare_hp + worst);
    one_of(inputs, 6, twins);
}

// The legal moves, less the names that cannot matter while some other name can.
unsigned sensible_moves(const Game *game) {
    if (game->phase != NAME) return legal_moves(game);
    Hand own = hand_of(game, game->turn);
    unsigned threats = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        int monster = STRENGTH[kind];
        bool may_hide = game->size > own.adds && own.discarded[monster] < COPIES[monster];
        if (kit_of(game)->harm[monster] > 0 && (own.added[monster] || may_hide)) {
            threats |= 1 << (NAME_KIND + kind);
        }
    }
    return threats ? threats : legal_moves(game);
}
