/** What lies over a screen, such as a sheet or a replay. Back closes the top one. */

/** @type {Map<string, () => void>} How to close each, the top one last. */
const layers = new Map();
let changed = () => {};

/**
 * @param {string} name
 * @param {boolean} isOpen
 * @param {() => void} close
 */
export function setLayer(name, isOpen, close) {
  if (isOpen === layers.has(name)) return;
  if (isOpen) layers.set(name, close);
  else layers.delete(name);
  changed();
}

export function hasLayer() {
  return layers.size > 0;
}

/** @returns {boolean} Whether there was one. */
export function closeTopLayer() {
  const top = [...layers].at(-1);
  if (!top) return false;
  const [name, close] = top;
  setLayer(name, false, close);
  close();
  return true;
}

export function forgetLayers() {
  layers.clear();
  changed();
}

/** @param {() => void} callback */
export function onLayersChange(callback) {
  changed = callback;
}
