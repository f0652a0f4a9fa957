// What the networks are shown. It mirrors `_computer/features.py`.
#pragma once
#include "network.h"
#include "rules.h"

enum { MARGINS = 20, LOWEST_MARGIN = -7, PLACINGS = 1 + TILES, MOST_BIDS = 7, MOST_TWINS = 5 };

// The mover first, then the other bidders in turn, then those who have passed, then empty seats.
typedef struct {
    int seats[SEATS];
} Order;

static Order order_of(const Round *round) {
    Order order;
    int place = 0;
    for (int bidding = 1; bidding >= 0; bidding--) {
        for (int step = 0; step < SEATS; step++) {
            int seat = (round->turn + step) % SEATS;
            bool taken = seat < round->standing.seats;
            if (taken && (round->bidders >> seat & 1) == bidding) order.seats[place++] = seat;
        }
    }
    for (; place < SEATS; place++) order.seats[place] = place;
    return order;
}

// Of the next `size` inputs, switch on this one, or none if it is below 0.
static inline void one_of(Signal *inputs, int size, int which) {
    inputs->units[inputs->count] = inputs->width + which;
    inputs->values[inputs->count] = 1;
    inputs->count += which >= 0;
    inputs->width += size;
}

static inline void flag(Signal *inputs, bool on) { one_of(inputs, 1, on - 1); }

static void margin(Signal *inputs, int hp) {
    int step = hp - LOWEST_MARGIN;
    one_of(inputs, MARGINS, step < 0 ? 0 : step < MARGINS ? step : MARGINS - 1);
}

static void pile(Signal *inputs, const uint8_t *counts) {
    for (int card = 0; card < CARDS; card++) {
        int earlier_copies = card && DECK[card] == DECK[card - 1];
        flag(inputs, counts[DECK[card]] > earlier_copies);
    }
}

static int harm_of(const Kit *kit, const uint8_t *counts) {
    int harm = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        harm += counts[monster] * kit->harm[monster];
    }
    return harm;
}

static void dangers(Signal *inputs, const Round *round) {
    const Kit *kit = kit_of(round);
    const Hand *own = &round->hands[round->turn];
    int held = round->phase == PLACE ? round->deck[round->bids] : 0;
    int spare_hp = kit->hp - harm_of(kit, own->added);
    int deadly = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        int seen = own->added[monster] + own->discarded[monster] + (monster == held);
        deadly += (kit->harm[monster] >= spare_hp) * (COPIES[monster] - seen);
    }
    one_of(inputs, KINDS, KIND[held]);
    one_of(inputs, CARDS + 1, round->bids);
    one_of(inputs, CARDS + 1, round->size - own->adds);
    one_of(inputs, CARDS + 1, deadly);
    margin(inputs, spare_hp);
    margin(inputs, spare_hp - kit->harm[held]);
}

static void own_bids(Signal *inputs, const Hand *own) {
    pile(inputs, own->added);
    pile(inputs, own->discarded);
    for (int bid = 0; bid < own->bids; bid++) {
        int move = own->moves[bid];
        one_of(inputs, TILES + KINDS, move == ADD ? TILES + KIND[own->cards[bid]] : move - DISCARD);
    }
    inputs->width += (MOST_BIDS - own->bids) * (TILES + KINDS);
}

static void removers(Signal *inputs, const Round *round, Order order) {
    int removed_by[PLACINGS] = {0};
    for (int place = 0; place < round->standing.seats; place++) {
        const Hand *hand = &round->hands[order.seats[place]];
        for (int bid = 0; bid < hand->bids; bid++) removed_by[hand->moves[bid] - ADD] = 1 + place;
    }
    for (int tile = 0; tile < TILES; tile++) one_of(inputs, 1 + SEATS, removed_by[1 + tile]);
}

static void rival(Signal *inputs, const Round *round, int seat) {
    const Hand *hand = &round->hands[seat];
    bool taken = seat < round->standing.seats;
    int bidding = round->bidders >> seat & 1;
    one_of(inputs, 2 * SCORES, taken ? bidding * SCORES + round->standing.scores[seat] : -1);
    one_of(inputs, MOST_BIDS + 1, taken ? hand->adds : -1);
    one_of(inputs, PLACINGS, hand->bids ? hand->moves[hand->bids - 1] - ADD : -1);
    for (int bid = 0; bid < hand->bids; bid++) one_of(inputs, PLACINGS, hand->moves[bid] - ADD);
    inputs->width += (MOST_BIDS - hand->bids) * PLACINGS;
}

void seen_by_mover(Signal *inputs, const Round *round) {
    const Standing *standing = &round->standing;
    Order order = order_of(round);
    int score_pair = standing->scores[round->turn] * SCORES + standing->scores[order.seats[1]];
    inputs->count = 0;
    inputs->width = 0;
    one_of(inputs, 3, round->phase);
    flag(inputs, standing->first_draw_in);
    one_of(inputs, (SEATS - 1) * SEATS, (standing->seats - 2) * SEATS + bidders_left(round) - 1);
    one_of(inputs, SCORES * SCORES, score_pair);
    dangers(inputs, round);
    own_bids(inputs, &round->hands[round->turn]);
    removers(inputs, round, order);
    for (int place = 1; place < SEATS; place++) rival(inputs, round, order.seats[place]);
}

// The rivals' cards, and what the whole dungeon makes of the run. No player is shown these.
void add_secrets(Signal *inputs, const Round *round) {
    const Kit *kit = kit_of(round);
    Order order = order_of(round);
    uint8_t dungeon[STRENGTHS];
    uint8_t discarded[STRENGTHS] = {0};
    memcpy(dungeon, round->hands[round->turn].added, sizeof dungeon);
    for (int place = 1; place < round->standing.seats; place++) {
        const Hand *hand = &round->hands[order.seats[place]];
        pile(inputs, hand->added);
        margin(inputs, kit->hp - harm_of(kit, hand->added));
        for (int monster = 1; monster < STRENGTHS; monster++) {
            dungeon[monster] += hand->added[monster];
            discarded[monster] += hand->discarded[monster];
        }
    }
    inputs->width += (SEATS - round->standing.seats) * (CARDS + MARGINS);
    int worst = 0;
    int twins = 0;
    for (int monster = 1; monster < STRENGTHS; monster++) {
        int harm = kit->harm[monster] * (kit->blade ? dungeon[monster] : dungeon[monster] > 0);
        if (harm > worst) worst = harm;
        twins += dungeon[monster] == 2;
    }
    int spare_hp = kit->hp - harm_of(kit, dungeon);
    pile(inputs, discarded);
    margin(inputs, spare_hp);
    margin(inputs, spare_hp + worst);
    one_of(inputs, MOST_TWINS + 1, twins);
}
