// A network with two hidden layers, its gradient, and Adam.
// Most inputs and units are 0, so a layer keeps a list of the others and skips the rest.
#pragma once
#include <math.h>
#include <stdbool.h>

#include "luck.h"

enum { INPUTS = 442, FIRST = 128, SECOND = 64, OUTPUTS = 32 };

// Eight of these fit in the processor's registers, and keep its multipliers busy.
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
enum { LANES = 8, PARTS = 8 };

// A row for each unit that feeds a layer. The inputs come last, so that the rows of those
// which only a critic is shown can be cut off the end.
typedef struct {
    float to_outputs[(SECOND + 1) * OUTPUTS];
    float to_second[(FIRST + 1) * SECOND];
    float to_first[INPUTS * FIRST];
} __attribute__((aligned(64))) Network;

enum { WEIGHTS = sizeof(Network) / sizeof(float) };

// The units of a layer that are not 0.
typedef struct {
    int count;
    int width;
    int units[FIRST + 1];
    float values[FIRST + 1];
} Signal;

typedef struct {
    Signal inputs;
    Signal first;
    Signal second;
    float outputs[OUTPUTS];
} Thought;

typedef struct {
    float gradient[WEIGHTS];
    float mean[WEIGHTS];
    float square[WEIGHTS];
    int steps;
} __attribute__((aligned(64))) Adam;

static void append(Signal *signal, int unit, float value) {
    signal->units[signal->count] = unit;
    signal->values[signal->count] = value;
    signal->count++;
}

// Inlined, a layer's width is a constant, and the loops over a block unroll.
#define UNROLLED static inline __attribute__((always_inline))

UNROLLED int parts_of(int width) { return width < PARTS * LANES ? width / LANES : PARTS; }

UNROLLED void feed(float *sums, const Signal *from, const float *weights, int width) {
    int parts = parts_of(width);
    for (int start = 0; start < width; start += parts * LANES) {
        Lanes block[PARTS] = {0};
        for (int each = 0; each < from->count; each++) {
            const Lanes *row = (const Lanes *)(weights + from->units[each] * width + start);
            for (int part = 0; part < parts; part++) block[part] += from->values[each] * row[part];
        }
        for (int part = 0; part < parts; part++) ((Lanes *)(sums + start))[part] = block[part];
    }
}

static void rectify(Signal *signal, const float *sums, int width) {
    int count = 0;
    for (int unit = 0; unit < width; unit++) {
        signal->units[count] = unit;
        signal->values[count] = sums[unit];
        count += sums[unit] > 0;
    }
    signal->count = count;
    append(signal, width, 1);  // For the bias.
}

static void think(const Network *network, Thought *thought) {
    float sums[FIRST];
    feed(sums, &thought->inputs, network->to_first, FIRST);
    rectify(&thought->first, sums, FIRST);
    feed(sums, &thought->first, network->to_second, SECOND);
    rectify(&thought->second, sums, SECOND);
    feed(thought->outputs, &thought->second, network->to_outputs, OUTPUTS);
}

UNROLLED void credit(
    float *restrict gradient, const Signal *from, const float *restrict slopes, int width
) {
    for (int each = 0; each < from->count; each++) {
        float *row = gradient + from->units[each] * width;
        float value = from->values[each];
        for (int unit = 0; unit < width; unit++) row[unit] += value * slopes[unit];
    }
}

UNROLLED void pass_back(
    float *earlier, const Signal *from, const float *weights, const float *slopes, int width
) {
    for (int each = 0; each < from->count; each++) {
        const float *row = weights + from->units[each] * width;
        float sum = 0;
        for (int unit = 0; unit < width; unit++) sum += row[unit] * slopes[unit];
        earlier[from->units[each]] = sum;
    }
}

// Most slopes are gentle. Skipping those by lot, and scaling up the ones that are kept, saves much
// time and leaves the expected gradient as it is.
static bool worth_following(float *slopes, float gentle) {
    float squares = 0;
    for (int unit = 0; unit < OUTPUTS; unit++) squares += slopes[unit] * slopes[unit];
    float share = fminf(1, sqrtf(squares) / gentle);
    if (random_share() >= share) return false;
    for (int unit = 0; unit < OUTPUTS; unit++) slopes[unit] /= share;
    return true;
}

// Add to the gradient, given how much the objective gains from each output.
static void backpropagate(
    const Network *network, Adam *adam, const Thought *thought, const float *slopes
) {
    Network *gradient = (Network *)adam->gradient;
    float second[SECOND + 1] = {0};
    float first[FIRST + 1] = {0};
    credit(gradient->to_outputs, &thought->second, slopes, OUTPUTS);
    pass_back(second, &thought->second, network->to_outputs, slopes, OUTPUTS);
    credit(gradient->to_second, &thought->first, second, SECOND);
    pass_back(first, &thought->first, network->to_second, second, SECOND);
    credit(gradient->to_first, &thought->inputs, first, FIRST);
}

// Keeps the averages of an unused weight from fading into subnormal numbers, which are slow.
static const float TINY = 1e-15;

static void climb(Network *network, Adam *adam, float rate) {
    float *weights = (float *)network;
    adam->steps++;
    rate *= sqrtf(1 - powf(0.995f, adam->steps));
    for (int each = 0; each < WEIGHTS; each++) {
        float slope = adam->gradient[each] + TINY;
        adam->mean[each] += 0.2f * (slope - adam->mean[each]);
        adam->square[each] += 0.005f * (slope * slope - adam->square[each]);
        weights[each] += rate * adam->mean[each] / (sqrtf(adam->square[each]) + 1e-3f);
        adam->gradient[each] = 0;
    }
}

static void blend(Network *average, const Network *latest, float share) {
    float *weights = (float *)average;
    for (int each = 0; each < WEIGHTS; each++) {
        weights[each] += share * (((const float *)latest)[each] - weights[each]);
    }
}

static void scatter(float *weights, int count, float limit) {
    for (int each = 0; each < count; each++) weights[each] = limit * (2 * random_share() - 1);
}

static void randomise(Network *network) {
    scatter(network->to_first, INPUTS * FIRST, 0.15);
    scatter(network->to_second, FIRST * SECOND, 0.15);
    scatter(network->to_outputs, SECOND * OUTPUTS, 0.01);
}
