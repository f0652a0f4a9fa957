// Gives each fault of what is on the screen, as "kind: where".
() => {
  const SMALLEST_TEXT = 12;
  const SMALLEST_TARGET = 44;
  /** Pixels that rounding may cost. */
  const SLACK = 1;
  const NEEDED = `#prompt, .foot-part button, #board [data-move], #board [data-confirm], .lobby-actions button,
    .result-actions button, .sheet-controls button`;
  const TARGETS = "button, a[href], input, select, [role=button], [data-move]";

  const faults = new Set();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const { clientWidth, clientHeight } = document.documentElement;
  const screen = { left: 0, top: 0, right: clientWidth, bottom: clientHeight };

  function note(kind, element, detail = "") {
    const name = (e) => e.localName + (e.id ? `#${e.id}` : [...e.classList].map((c) => `.${c}`).join(""));
    const words = (element.textContent || element.ariaLabel || "").trim().slice(0, 40);
    faults.add(`${kind}: ${name(element.parentElement)} > ${name(element)} "${words}" ${detail}`.trim());
  }

  function* lineage(element) {
    for (let each = element; each; each = each.parentElement) yield each;
  }

  /** What is kept for screen readers has a box of one pixel, and is not shown. */
  function isShown(element) {
    const isForReaders = (e) => e.offsetWidth === 1 && e.offsetHeight === 1;
    return (
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      ![...lineage(element)].some(isForReaders)
    );
  }

  function meet(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
  }

  function hasArea({ left, top, right, bottom }) {
    return right - left > SLACK && bottom - top > SLACK;
  }

  function sticksOut(box, frame) {
    return {
      x: box.left < frame.left - SLACK || box.right > frame.right + SLACK,
      y: box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK,
    };
  }

  /** What is in such a window can be panned into view, and out from under whatever lies over it. */
  function panner(element) {
    return element.closest("[data-pans]");
  }

  /** The boxes that cut off what is in this element, from the inside out. */
  function framesOf(element) {
    const frames = [];
    for (const each of lineage(element)) {
      const { overflowX, overflowY, position, display } = getComputedStyle(each);
      if (each === document.body) break;
      if (overflowX + overflowY !== "visiblevisible" && display !== "inline") {
        const pans = each === panner(element);
        frames.push({ box: each.getBoundingClientRect(), scrolls: /auto|scroll/.test(overflowY), pans });
      }
      if (position === "fixed") return [...frames, { box: screen, scrolls: false }];
    }
    const isLocked = (e) => /hidden|clip/.test(getComputedStyle(e).overflowY);
    const scrolls = ![document.documentElement, document.body].some(isLocked);
    return [...frames, { box: screen, scrolls }];
  }

  /** Text that can be scrolled down to is not clipped. */
  function isClipped(box, frames) {
    let canScroll = false;
    const end = frames.findIndex(({ pans }) => pans);
    return frames.slice(0, end < 0 ? undefined : end).some((frame) => {
      canScroll ||= frame.scrolls;
      const { x, y } = sticksOut(box, frame.box);
      return x || (y && !canScroll);
    });
  }

  function isPainted(element) {
    if (element instanceof SVGGeometryElement || element.matches("img, canvas")) return true;
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const alpha = backgroundColor.match(/^rgba\(.*, ([\d.]+)\)|\/ ([\d.]+)\)/);
    return backgroundImage !== "none" || !alpha || Number(alpha[1] ?? alpha[2]) > 0.4;
  }

  function coverOf(element, { left, top, right, bottom }) {
    const inset = Math.min(3, (right - left) / 2);
    for (const x of [left + inset, (left + right) / 2, right - inset]) {
      const stack = document.elementsFromPoint(x, (top + bottom) / 2);
      const own = stack.findIndex((each) => each.contains(element));
      const cover = stack
        .slice(0, Math.max(0, own))
        .filter((each) => panner(element)?.contains(each) ?? true)
        .find((each) => !element.contains(each) && isShown(each) && isPainted(each));
      if (cover) return cover;
    }
    return null;
  }

  function scaleOf(element) {
    let matrix = new DOMMatrix();
    if (element instanceof SVGGraphicsElement) matrix = element.getScreenCTM();
    else {
      for (const each of lineage(element)) {
        const { transform, scale } = getComputedStyle(each);
        const factors = scale === "none" ? [1] : scale.split(" ").map(Number);
        matrix = new DOMMatrix(transform).scale(...factors).multiply(matrix);
      }
    }
    return { x: Math.hypot(matrix.a, matrix.b), y: Math.hypot(matrix.c, matrix.d) };
  }

  /** The boxes of a text's lines, without the room that a font keeps above and below. */
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(hasArea).map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
    });
  }

  function checkLetters(node, element) {
    const scale = scaleOf(element);
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale.y;
    if (size < SMALLEST_TEXT - 0.05) note("small text", element, `${size.toFixed(1)}px`);
    if (scale.x < 0.95 * scale.y || element.hasAttribute("textLength")) note("squeezed", element);
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      const [first, ...rest] = linesOf(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.bottom)) note("squeezed", element, `breaks "${word}"`);
    }
  }

  function checkTexts() {
    const seen = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      checkLetters(node, element);
      const frames = framesOf(element);
      const button = element.closest("button")?.getBoundingClientRect();
      for (const line of linesOf(node)) {
        if (isClipped(line, frames)) note("clipped", element);
        if (button && sticksOut(line, button).x) note("squeezed", element, "out of its button");
        const visible = frames.map(({ box }) => box).reduce(meet, line);
        if (!hasArea(visible)) continue;
        const rivals = seen.filter((other) => other.node !== node && panner(other.element) === panner(element));
        const cover =
          coverOf(element, visible) ??
          rivals.find((other) => hasArea(meet(other.visible, visible)))?.element;
        if (cover) note("covered", element, `by ${cover.localName}.${cover.classList}`);
        seen.push({ node, element, visible });
      }
    }
  }

  function checkNeeded() {
    for (const element of [...scope.querySelectorAll(NEEDED)].filter(isShown)) {
      const box = element.getBoundingClientRect();
      const outside = framesOf(element.parentElement).map((frame) => sticksOut(box, frame.box));
      if (outside.some(({ x, y }) => x || y)) note("out of view", element);
    }
    const prompt = document.querySelector("main[data-screen=table] #prompt");
    if (prompt && !(isShown(prompt) && prompt.textContent)) note("out of view", prompt);
  }

  function checkTargets() {
    for (const element of [...scope.querySelectorAll(TARGETS)].filter(isShown)) {
      const { width, height, left, top } = element.getBoundingClientRect();
      if (Math.min(width, height) < SMALLEST_TARGET - 0.5) {
        note("small target", element, `${Math.round(width)}x${Math.round(height)}`);
      }
      const touched = document.elementFromPoint(left + width / 2, top + height / 2);
      if (element.matches(NEEDED) && touched && !element.contains(touched)) {
        note("covered", element, `by ${touched.localName}.${touched.classList}`);
      }
    }
  }

  if (document.documentElement.scrollWidth > clientWidth) note("too wide", document.body);
  checkNeeded();
  checkTargets();
  // What lets touches through can still hide a text.
  const touchable = new CSSStyleSheet();
  touchable.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [touchable];
  checkTexts();
  document.adoptedStyleSheets = [];
  return [...faults];
}
