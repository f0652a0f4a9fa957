// A port of `_computer/search.py` for two players, quick enough to train against.
#pragma once
#include "luck.h"
#include "stakes.h"
#include "styles.h"

enum { TRIES = 56, DEALS = 48, STAGES = 3 };

// A weight for each style that the rival may have.
typedef struct {
    double weights[STYLES];
} Beliefs;

// One way that the hidden things may be. Seat 0 is the searcher's, and piles have their top last.
typedef struct {
    int styles[2];
    int known[2];
    int adds[2];
    int dungeon[CARDS];
    int deck[CARDS];
    int left;
    int luck;
} Deal;

void reset_beliefs(Beliefs *beliefs) {
    for (int style = 0; style < STYLES; style++) {
        beliefs->weights[style] = TEMPER_PRIOR[style / NERVES] * NERVE_PRIOR[style % NERVES];
    }
}

static void add_card(Deal *deal, int seat, int card) {
    deal->dungeon[deal->adds[0] + deal->adds[1]] = card;
    deal->known[seat] += DIGIT[card];
    deal->adds[seat]++;
}

// Play the bids into a deal, and return how well it explains the rival's. The rival's cards come
// from the deal's deck until the round is over.
static double explain(Deal *deal, const Game *game, int me) {
    int style = deal->styles[1];
    int kit = game->adventurer << TILES | ALL_TILES;
    double weight = 1;
    for (int bid = 0; bid < game->bids; bid++) {
        int seat = bidder(game, bid) != me;
        int card = seat && game->phase < CHOOSE ? deal->deck[--deal->left] : game->deck[bid];
        int placing = game->moves[bid] == ADD ? KEPT : game->moves[bid] - DISCARD;
        bool forced = game->first_draw_in && bid < 2;
        if (seat) {
            weight *= likelihood(style, kit, deal->known[1], deal->adds[0], card, placing, forced);
        }
        if (placing == KEPT) add_card(deal, seat, card);
        kit = kit_after(kit, placing);
    }
    if (game->phase >= NAME && game->turn == me) {
        weight *= likelihood(style, kit, deal->known[1], deal->adds[0], 0, PASSED, false);
    }
    return weight;
}

void read_finished_round(Beliefs *beliefs, const Game *game, int me) {
    for (int style = 0; style < STYLES; style++) {
        Deal deal = {.styles = {OWN_STYLE, style}};
        beliefs->weights[style] *= explain(&deal, game, me);
    }
}

static int likeliest_style(const Beliefs *beliefs) {
    int best = 0;
    for (int style = 1; style < STYLES; style++) {
        if (beliefs->weights[style] >= beliefs->weights[best]) best = style;
    }
    return best;
}

static int draw_style(const Beliefs *beliefs) {
    double left = 0;
    for (int style = 0; style < STYLES; style++) left += beliefs->weights[style];
    left *= random_share();
    int style = 0;
    while (style < STYLES - 1 && left >= beliefs->weights[style]) left -= beliefs->weights[style++];
    return style;
}

static void make_deals(
    Deal *picked, int count, int tries, const Game *game, const Beliefs *beliefs
) {
    Deal blank = {.styles = {OWN_STYLE}};
    for (int card = 0; card < CARDS; card++) {
        bool drawn = card < game->bids + (game->phase == PLACE);
        if (!drawn || bidder(game, card) != game->turn) blank.deck[blank.left++] = game->deck[card];
    }
    Deal found[tries];
    double reached[tries];
    double total = 0;
    for (int each = 0; each < tries; each++) {
        found[each] = blank;
        found[each].styles[1] = draw_style(beliefs);
        shuffle(found[each].deck, blank.left);
        total += explain(&found[each], game, game->turn);
        reached[each] = total;
    }
    int order[count];
    int each = 0;
    for (int taken = 0; taken < count; taken++) {
        while ((taken + 0.5) * total / count >= reached[each]) each++;
        order[taken] = each;
    }
    shuffle(order, count);
    for (int taken = 0; taken < count; taken++) {
        picked[taken] = found[order[taken]];
        picked[taken].luck = random_below(1 << 30);
    }
}

static bool stays_in(const Deal *deal, int kit, int seat, int toss) {
    int nerve = deal->styles[seat] % NERVES;
    if (nerve == COIN) return toss & 256;
    return guess(kit, deal->known[seat], deal->adds[!seat] + 1) >= NERVE[nerve];
}

// The searcher's chance of winning the game after this move, were the deal the true one.
static double trial(const Game *game, Deal deal, int move) {
    int kit = kit_of(game) - kits;
    if (move == ADD) add_card(&deal, 0, game->deck[game->bids]);
    if (move >= DISCARD) kit = kit_after(kit, move - DISCARD);
    int seat = move >= ADD;
    bool drawing = move == DRAW;
    while (move != PASS && deal.left) {
        int toss = deal.luck >> deal.left;
        if (!drawing && !stays_in(&deal, kit, seat, toss)) break;
        drawing = false;
        int card = deal.deck[--deal.left];
        int temper = game->first_draw_in && !deal.adds[seat] ? ADDS : deal.styles[seat] / NERVES;
        unsigned usual = placings(temper, kit, deal.known[seat], deal.adds[!seat], card);
        int placing = nth_member(usual, toss % __builtin_popcount(usual));
        if (placing == KEPT) add_card(&deal, seat, card);
        kit = kit_after(kit, placing);
        seat = !seat;
    }
    int runner = !seat;
    int named = likely_name(kit, deal.known[runner], deal.adds[seat]);
    int spare = deal.left ? deal.deck[deal.left - 1] : 0;
    bool lives = survives(&kits[kit], deal.dungeon, deal.adds[0] + deal.adds[1], named, spare);
    return stake(game->scores[game->turn], game->scores[!game->turn], runner == 0, lives);
}

static int search_bid(const Game *game, const Beliefs *beliefs) {
    Deal own = {0};
    for (int card = 0; card < game->size; card++) {
        add_card(&own, game->added_by[card] != game->turn, game->dungeon[card]);
    }
    if (!game->size || guess(kit_of(game) - kits, own.known[0], own.adds[1] + 1) > 0.9) return DRAW;
    Deal deals[DEALS];
    make_deals(deals, DEALS, TRIES, game, beliefs);
    double gain = 0;
    for (int each = 0; each < DEALS; each++) {
        gain += trial(game, deals[each], DRAW) - trial(game, deals[each], PASS);
    }
    return gain > 0 ? DRAW : PASS;
}

// Best first. Equals keep their order.
static void rank(int *moves, int count, const double *won) {
    for (int next = 1; next < count; next++) {
        for (int place = next; place && won[moves[place]] > won[moves[place - 1]]; place--) {
            int move = moves[place];
            moves[place] = moves[place - 1];
            moves[place - 1] = move;
        }
    }
}

static int search_placing(const Game *game, const Beliefs *beliefs) {
    Deal deals[DEALS];
    make_deals(deals, DEALS, TRIES, game, beliefs);
    int moves[1 + TILES];
    int count = __builtin_popcount(legal_moves(game));
    for (int each = 0; each < count; each++) moves[each] = nth_member(legal_moves(game), each);
    double won[NAME_KIND] = {0};
    for (int stage = 0; stage < STAGES; stage++) {
        if (stage && count > 2) count = (count + 1) / 2;
        for (int each = 0; each < count; each++) {
            for (int deal = stage; deal < DEALS; deal += STAGES) {
                won[moves[each]] += trial(game, deals[deal], moves[each]);
            }
        }
        rank(moves, count, won);
    }
    while (won[moves[count - 1]] < won[moves[0]] - 0.01 * DEALS) count--;
    return moves[random_below(count)];
}

static int search_name(const Game *game, const Beliefs *beliefs) {
    Deal deals[2 * DEALS];
    make_deals(deals, 2 * DEALS, 2 * TRIES, game, beliefs);
    const Kit *kit = kit_of(game);
    int kinds[KINDS];
    double use[KINDS] = {0};
    for (int kind = 0; kind < KINDS; kind++) {
        int monster = STRENGTH[kind];
        kinds[kind] = kind;
        for (const Deal *deal = deals; deal < deals + 2 * DEALS; deal++) {
            // The harm that a name spares only breaks ties.
            use[kind] += 1e4 * survives(kit, deal->dungeon, game->size, monster, 0);
            use[kind] += kit->harm[monster] * count_in(deal->known[0] + deal->known[1], monster);
        }
    }
    rank(kinds, KINDS, use);
    return NAME_KIND + kinds[0];
}

int search_move(const Game *game, const Beliefs *beliefs) {
    if (game->phase == BID) return search_bid(game, beliefs);
    return game->phase == PLACE ? search_placing(game, beliefs) : search_name(game, beliefs);
}
