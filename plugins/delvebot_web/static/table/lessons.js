/** The sheets with what the coach says to this player. */

import { button, element, styled } from "../elements.js";
import { closeSheet, openSheet } from "../sheet.js";
import { word } from "../words.js";
import { lessonMark } from "./chart.js";

/** @import {Coaching, Lesson} from "../types.js" */

/**
 * @param {Coaching} coaching
 * @param {(moves: number) => void} goTo
 */
export function openReview({ lessons = [], remark }, goTo) {
  const sections = lessons.map((lesson) => {
    const show = () => {
      closeSheet();
      goTo(lesson.moves);
    };
    const heading = element("h3", lessonMark(lesson), lesson.title);
    return element("section.lesson", heading, text(lesson), button(word("showMoment"), show));
  });
  const notes = [remark && element("p", remark), lessons.length > 0 && aboutChart()];
  openSheet({ title: word("review"), content: [...sections, ...notes] });
}

/** @param {Lesson} lesson */
export function openLesson(lesson) {
  openSheet({
    title: lesson.title,
    content: [element("section.lesson", text(lesson)), aboutChart()],
  });
}

function aboutChart() {
  return element("p.lesson-note", word("chartKnowsMore"));
}

/** @param {Lesson} lesson */
function text({ words }) {
  return element("p", ...styled(words));
}
