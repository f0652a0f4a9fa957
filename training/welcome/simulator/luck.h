// The simulator's only randomness: SplitMix64.
#pragma once
#include <stdint.h>

static uint64_t luck_state;

static uint64_t random_bits(void) {
    luck_state += 0x9e3779b97f4a7c15;
    uint64_t bits = luck_state;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static int random_below(int limit) { return (random_bits() >> 32) * limit >> 32; }

static double random_share(void) { return (random_bits() >> 11) * 0x1p-53; }

static void shuffle(int *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = random_below(last + 1);
        int item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}

// The place of a set's member of this rank, counting from its lowest bit.
static int nth_member(unsigned set, int rank) {
    while (rank--) set &= set - 1;
    return __builtin_ctz(set);
}

static int random_member(unsigned set) {
    return nth_member(set, random_below(__builtin_popcount(set)));
}
