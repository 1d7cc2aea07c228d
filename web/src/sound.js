// Browsers keep sound off until a gesture, and phones turn it off again after an interruption.

/** @type {AudioContext[]} */
const contexts = [];

/**
 * Must run before the game does: kira makes its own AudioContext and never resumes it.
 * @returns {void}
 */
export function watchAudioContexts() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  for (const gesture of ["pointerdown", "pointerup", "keydown", "click", "visibilitychange"]) {
    window.addEventListener(gesture, resumeSound, { capture: true });
  }
}

/** @returns {void} */
export function resumeSound() {
  for (const context of contexts) {
    // A refusal only means that this gesture did not count; the next one tries again.
    if (context.state !== "running") context.resume().catch(() => {});
  }
}

/** @returns {boolean} */
export function soundIsRunning() {
  return contexts.some((context) => context.state === "running");
}
