// Plays the game's clips. Browsers keep sound off until a gesture, and phones turn it off again after an interruption.

import { hasFailed } from "./page.js";

/**
 * @typedef {object} Channel
 * @property {GainNode} level
 * @property {GainNode} fader for the sources that were started since the last stop
 * @property {Set<AudioBufferSourceNode>} sources
 */

/** A context takes a moment to start, and sounds may wait that long for it. Any more would all burst out at once. */
const STARTS_WITHIN_MS = 400;
/** In seconds. The usual buffer is a third as long, and waking for it costs more than the mixing. */
const LATENCY = 0.03;
/** In seconds. Any quicker would click. */
const LAST_FADE = 0.03;

/** @type {AudioContext | undefined} */
let context;
/** @type {Channel[]} */
let channels = [];
/** @type {AudioBuffer[]} */
const clips = [];
const levels = [0, 0, 0];
let isOpen = false;
let hasHadGesture = false;
let startedAt = -Infinity;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;
let ring = () => {};

/**
 * For each gesture. Before the first, making a context would only hold up the first frame.
 * @returns {void}
 */
export function resumeSound() {
  hasHadGesture = true;
  if (!isOpen || !window.AudioContext) return;
  if (!context) {
    const made = (context = new AudioContext({ latencyHint: LATENCY }));
    channels = levels.map((gain) => {
      const [level, fader] = [new GainNode(made, { gain }), new GainNode(made)];
      fader.connect(level).connect(made.destination);
      return { level, fader, sources: new Set() };
    });
  }
  if (context.state === "running") return;
  startedAt = performance.now();
  // A refusal only means that this gesture did not count; the next one tries again.
  context.resume().catch(() => {});
}

/** @returns {void} */
export function openSound() {
  isOpen = true;
  if (hasHadGesture) resumeSound();
}

/** @returns {void} */
export function closeSound() {
  isOpen = false;
  channels.forEach((_, channel) => stopSound(channel, LAST_FADE));
  setTimeout(() => isOpen || context?.suspend().catch(() => {}), 3000 * LAST_FADE);
}

/** @returns {boolean} */
export function soundIsAllowed() {
  return context?.state === "running" || performance.now() < startedAt + STARTS_WITHIN_MS;
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @returns {void}
 */
export function addClip(samples, sampleRate) {
  const clip = new AudioBuffer({ length: samples.length, sampleRate });
  clip.getChannelData(0).set(samples);
  clips.push(clip);
}

/**
 * @param {number} channel
 * @param {number} clip
 * @param {number} delay in seconds
 * @param {number} gain
 * @param {number} playbackRate
 * @returns {void}
 */
export function playClip(channel, clip, delay, gain, playbackRate) {
  if (!context) return;
  const { fader, sources } = channels[channel];
  const source = new AudioBufferSourceNode(context, { buffer: clips[clip], playbackRate });
  const strength = new GainNode(context, { gain });
  source.connect(strength).connect(fader);
  source.onended = () => {
    sources.delete(source);
    strength.disconnect();
  };
  sources.add(source);
  source.start(context.currentTime + delay);
}

/**
 * @param {GainNode} node
 * @param {number} gain
 * @param {number} seconds after which it is within a hundredth of the way
 * @returns {void}
 */
function glide(node, gain, seconds) {
  node.gain.setTargetAtTime(gain, node.context.currentTime, seconds / 5);
}

/**
 * @param {number} channel
 * @param {number} level
 * @param {number} seconds
 * @returns {void}
 */
export function setSoundLevel(channel, level, seconds) {
  levels[channel] = level;
  if (context) glide(channels[channel].level, level, seconds);
}

/**
 * @param {number} channel
 * @param {number} seconds
 * @returns {void}
 */
export function stopSound(channel, seconds) {
  if (!context || channels[channel].sources.size === 0) return;
  const { level, fader, sources } = channels[channel];
  glide(fader, 0, seconds);
  for (const source of sources) source.stop(context.currentTime + 1.5 * seconds);
  channels[channel] = { level, fader: new GainNode(context), sources: new Set() };
  channels[channel].fader.connect(level);
}

/**
 * @param {(isHidden: boolean) => void} conduct called at each alarm, and when the page is hidden or shown
 * @returns {void}
 */
export function onSoundAlarm(conduct) {
  // A game that has stopped must not be called again.
  ring = () => (hasFailed() ? closeSound() : conduct(document.hidden));
  document.addEventListener("visibilitychange", ring);
  queueMicrotask(ring);
}

/**
 * @param {number | undefined} seconds nothing for no alarm
 * @returns {void}
 */
export function setSoundAlarm(seconds) {
  clearTimeout(alarm);
  if (seconds !== undefined) alarm = setTimeout(ring, Math.ceil(1000 * seconds));
}

for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) window.addEventListener(gesture, resumeSound, { capture: true });
