// The simulator's only randomness: SplitMix64, with a state for each thread.
#pragma once
#include <stdint.h>

static _Thread_local uint64_t luck_state;

static uint64_t random_bits(void) {
    luck_state += 0x9e3779b97f4a7c15;
    uint64_t bits = luck_state;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static int random_below(int limit) { return (random_bits() >> 32) * limit >> 32; }

static float random_share(void) { return (random_bits() >> 40) * 0x1p-24f; }

static void shuffle(uint8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = random_below(last + 1);
        uint8_t item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}
