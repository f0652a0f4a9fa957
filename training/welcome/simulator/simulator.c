// What Python calls. A call plays one adventurer's rounds, so the four can run side by side.
#include "lesson.h"

static void study(Lesson *lesson, Student *student, int rounds) {
    const Pace *pace = lesson->pace;
    luck_state = lesson->match->seed;
    for (; rounds > 0; rounds -= pace->batch) {
        for (int each = 0; each < pace->batch; each++) {
            Round round;
            lesson->opening = draw_opening(lesson->match);
            deal(&round, lesson->match, lesson->opening);
            follow(lesson, &round, (Reach){1, 1, 1, 1});
        }
        climb(lesson->critic, pace->rate);
        climb(student, pace->rate);
        update_average(student, pace->memory);
    }
}

void train_actor(const Match *match, Student *actor, Student *critic, Pace *pace, int rounds) {
    study(&(Lesson){match, pace, critic, .actor = actor}, actor, rounds);
}

void train_judge(const Match *match, Student *judge, Student *critic, Pace *pace, int rounds) {
    study(&(Lesson){match, pace, critic, .judge = judge}, judge, rounds);
}

// Play each opening this many times, and count who runs and whether they survive.
void count_endings(const Match *match, int rounds, int (*endings)[SEATS][2]) {
    luck_state = match->seed;
    for (int each = 0; each < match->count; each++) {
        const Opening *opening = &match->openings[each];
        for (int played = 0; played < rounds; played++) {
            Round round;
            deal(&round, match, opening);
            while (round.phase <= NAME) {
                Mix mix;
                Thought thought;
                weigh_moves(&mix, &thought, match, opening, &round);
                apply(&round, draw_lots(&mix));
            }
            endings[each][round.turn][run_survives(&round)]++;
        }
    }
}
