// A network with two hidden layers.
// Most inputs and units are 0, so a layer keeps a list of the others and skips the rest.
#pragma once
#include <stdbool.h>
#ifdef __AVX512F__
#include <immintrin.h>
#endif

// The sizes INPUTS, FIRST, SECOND and OUTPUTS come from `_computer/network.py`.

enum { LANES = 16 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));

// A row for each unit that feeds a layer. The inputs come last, so that the rows of the secret
// ones can be cut off the end.
typedef struct {
    Lanes to_outputs[(SECOND + 1) * OUTPUTS / LANES];
    Lanes to_second[(FIRST + 1) * SECOND / LANES];
    Lanes to_first[INPUTS * FIRST / LANES];
} Network;

// The units of a layer that are not 0.
typedef struct {
    int count;
    int width;
    unsigned units[FIRST + 1];
    float values[FIRST + 1];
} Signal;

#define LAYER __attribute__((aligned(sizeof(Lanes))))

typedef struct {
    Signal inputs;
    Signal first;
    Signal second;
    float outputs[OUTPUTS] LAYER;
} Thought;

// Inlined, a layer's width is a constant, and a whole row stays in the processor's registers.
#define UNROLLED static inline __attribute__((always_inline))

UNROLLED void feed(float *sums, const Signal *from, const Lanes *weights, int width) {
    int parts = width / LANES;
    Lanes totals[FIRST / LANES] = {0};
    for (int each = 0; each < from->count; each++) {
        const Lanes *row = weights + from->units[each] * parts;
        for (int part = 0; part < parts; part++) totals[part] += from->values[each] * row[part];
    }
    for (int part = 0; part < parts; part++) ((Lanes *)sums)[part] = totals[part];
}

UNROLLED void rectify(Signal *signal, const float *sums, int width) {
    int count = 0;
#ifdef __AVX512F__  // This saves a tenth of the training's time.
    __m512i units = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (int part = 0; part < width / LANES; part++) {
        Lanes values = ((const Lanes *)sums)[part];
        __mmask16 active = _mm512_cmplt_ps_mask(_mm512_setzero_ps(), values);
        _mm512_storeu_si512(signal->units + count, _mm512_maskz_compress_epi32(active, units));
        _mm512_storeu_ps(signal->values + count, _mm512_maskz_compress_ps(active, values));
        units = _mm512_add_epi32(units, _mm512_set1_epi32(LANES));
        count += __builtin_popcount(active);
    }
#else
    for (int unit = 0; unit < width; unit++) {
        signal->units[count] = unit;
        signal->values[count] = sums[unit];
        count += sums[unit] > 0;
    }
#endif
    signal->units[count] = width;  // For the bias.
    signal->values[count] = 1;
    signal->count = count + 1;
}

static void think(const Network *network, Thought *thought) {
    float sums[FIRST] LAYER;
    feed(sums, &thought->inputs, network->to_first, FIRST);
    rectify(&thought->first, sums, FIRST);
    feed(sums, &thought->first, network->to_second, SECOND);
    rectify(&thought->second, sums, SECOND);
    feed(thought->outputs, &thought->second, network->to_outputs, OUTPUTS);
}
