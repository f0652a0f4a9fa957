/** Sounds, made on the spot from tones and hiss. */

import { readStored, store } from "./stored.js";

/** @import {Note, Sound} from "./types.js" */

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  tap: [["sine", 0, 0.06, 0.12, 520, 300]],
  card: [["hiss", 0, 0.12, 0.25, 1400, 3200]],
  flip: [
    ["hiss", 0, 0.05, 0.25, 3000],
    ["sine", 0.05, 0.07, 0.12, 240, 160],
  ],
  hit: [
    ["triangle", 0, 0.22, 0.35, 150, 45],
    ["hiss", 0, 0.12, 0.3, 900, 300],
  ],
  block: [
    ["triangle", 0, 0.25, 0.1, 1180],
    ["sine", 0, 0.35, 0.08, 1790],
    ["hiss", 0, 0.04, 0.2, 4000],
  ],
  heal: tune("sine", 0.07, [523, 659, 880]),
  turn: tune("sine", 0.12, [587, 880]),
  talk: [["sine", 0, 0.1, 0.1, 660, 990]],
  win: tune("triangle", 0.13, [392, 523, 659, 784, 659, 1047]),
  lose: tune("triangle", 0.22, [392, 349, 311, 262]),
};

let muted = Boolean(readStored("muted"));
/** @type {AudioContext | null} A browser allows one only after a gesture. */
let audio = null;

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);

export function isMuted() {
  return muted;
}

export function toggleMute() {
  muted = !muted;
  store("muted", muted ? "yes" : "");
  wake();
  sound("tap");
}

/** @param {Sound | Note[]} wanted */
export function sound(wanted) {
  if (muted || audio?.state !== "running") return;
  for (const note of Array.isArray(wanted) ? wanted : SOUNDS[wanted]) play(audio, note);
}

function wake() {
  if (muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // There may be no loudspeaker.
}

/**
 * @param {OscillatorType} wave
 * @param {number} beat
 * @param {number[]} pitches
 * @returns {Note[]}
 */
function tune(wave, beat, pitches) {
  return pitches.map((hertz, place) => [wave, place * beat, beat * 4, 0.14, hertz]);
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function play(context, [wave, delay, seconds, loudness, hertz, finalHertz = hertz]) {
  const start = context.currentTime + delay;
  const end = start + seconds;
  const tone = wave === "hiss" ? null : new OscillatorNode(context, { type: wave });
  const source = tone ?? hiss(context, seconds);
  const pitched = tone ?? new BiquadFilterNode(context, { type: "bandpass" });
  if (!tone) source.connect(pitched);
  pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(finalHertz, end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {AudioContext} context
 * @param {number} seconds
 */
function hiss(context, seconds) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(context, { buffer });
}
