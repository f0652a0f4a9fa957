// A network in training: its gradient, Adam, and an average of its past selves.
#pragma once
#include <math.h>

#include "luck.h"
#include "network.h"

enum { WEIGHTS = sizeof(Network) / sizeof(float) };

typedef struct {
    Network network;
    Network average;
    Network gradient;
    Network mean;
    Network square;
    int steps;
    int averaged;  // How many steps the average covers.
} Student;

UNROLLED void credit(Lanes *gradient, const Signal *from, const float *slopes, int width) {
    int parts = width / LANES;
    Lanes held[FIRST / LANES];
    for (int part = 0; part < parts; part++) held[part] = ((const Lanes *)slopes)[part];
    for (int each = 0; each < from->count; each++) {
        Lanes *row = gradient + from->units[each] * parts;
        float value = from->values[each];
        for (int part = 0; part < parts; part++) row[part] += value * held[part];
    }
}

UNROLLED float total(Lanes lanes) {
    typedef float Quarter __attribute__((vector_size(sizeof(Lanes) / 4), may_alias));
    const Quarter *quarters = (const Quarter *)&lanes;
    Quarter sums = (quarters[0] + quarters[1]) + (quarters[2] + quarters[3]);
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

UNROLLED void pass_back(
    float *earlier, const Signal *from, const Lanes *weights, const float *slopes, int width
) {
    int parts = width / LANES;
    for (int each = 0; each < from->count - 1; each++) {
        const Lanes *row = weights + from->units[each] * parts;
        Lanes products = {0};
        for (int part = 0; part < parts; part++) {
            products += row[part] * ((const Lanes *)slopes)[part];
        }
        earlier[from->units[each]] = total(products);
    }
}

// Most slopes are gentle. Skipping those by lot, and scaling up the ones that are kept, saves much
// time and leaves the expected gradient as it is.
static bool worth_following(float *slopes, float gentle) {
    float squares = 0;
    for (int unit = 0; unit < OUTPUTS; unit++) squares += slopes[unit] * slopes[unit];
    float share = sqrtf(squares) / gentle;
    if (share >= 1) return true;
    if (random_share() >= share) return false;
    for (int unit = 0; unit < OUTPUTS; unit++) slopes[unit] /= share;
    return true;
}

// Add to the gradient, given how much the objective gains from each output.
static void backpropagate(Student *student, const Thought *thought, float *slopes, float gentle) {
    if (!worth_following(slopes, gentle)) return;
    const Network *network = &student->network;
    Network *gradient = &student->gradient;
    float second[SECOND] LAYER = {0};
    float first[FIRST] LAYER = {0};
    credit(gradient->to_outputs, &thought->second, slopes, OUTPUTS);
    pass_back(second, &thought->second, network->to_outputs, slopes, OUTPUTS);
    credit(gradient->to_second, &thought->first, second, SECOND);
    pass_back(first, &thought->first, network->to_second, second, SECOND);
    credit(gradient->to_first, &thought->inputs, first, FIRST);
}

// Keeps the averages of an unused weight from fading into subnormal numbers, which are slow.
static const float TINY = 1e-15;

static void climb(Student *student, float rate) {
    float *weights = (float *)&student->network;
    float *gradient = (float *)&student->gradient;
    float *mean = (float *)&student->mean;
    float *square = (float *)&student->square;
    student->steps++;
    rate *= sqrtf(1 - powf(0.995f, student->steps));
    for (int each = 0; each < WEIGHTS; each++) {
        float slope = gradient[each] + TINY;
        mean[each] += 0.2f * (slope - mean[each]);
        square[each] += 0.005f * (slope * slope - square[each]);
        weights[each] += rate * mean[each] / (sqrtf(square[each]) + 1e-3f);
        gradient[each] = 0;
    }
}

// The average reaches back over about this share of the steps so far.
static void update_average(Student *student, float memory) {
    const float *latest = (const float *)&student->network;
    float *average = (float *)&student->average;
    float share = 1 / (1 + memory * student->averaged);
    student->averaged++;
    for (int each = 0; each < WEIGHTS; each++) {
        average[each] += share * (latest[each] - average[each]);
    }
}
