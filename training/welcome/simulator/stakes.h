// What a score is worth if either seat is as likely to run, and to live as to die.
#pragma once
#include "rules.h"

static double even_prospects(int own, int rival);

static double stake(int own, int rival, bool runs, bool survives) {
    int mark = survives ? SUCCESS : FAILURE;
    if ((runs ? own : rival) & mark) return runs == survives;
    return runs ? even_prospects(own | mark, rival) : even_prospects(own, rival | mark);
}

static double even_prospects(int own, int rival) {
    static double cache[SCORES][SCORES];
    if (!cache[own][rival]) {
        for (int end = 0; end < 4; end++) {
            cache[own][rival] += stake(own, rival, end / 2, end % 2) / 4;
        }
    }
    return cache[own][rival];
}

// About how far a round moves the chance of winning, either way.
static double swing(int own, int rival) {
    double good = stake(own, rival, true, true) + stake(own, rival, false, false);
    double bad = stake(own, rival, true, false) + stake(own, rival, false, true);
    return (good - bad) / 4;
}
