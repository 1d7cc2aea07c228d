// Notes what a page gives to Web Audio, from outside its code.

/** @typedef {{ context?: AudioContext, speaker?: AnalyserNode, started: { lead: number, seconds: number }[] }} Listener */

/**
 * Leaves a `Listener` in `window.listener`. A sound's `lead` is how many seconds before its time it was handed over.
 * @param {import("playwright-core").Page} page before it loads
 * @returns {Promise<unknown>}
 */
export function attachListener(page) {
  return page.addInitScript(() => {
    /** @type {Listener} */
    const listener = { started: [] };
    Object.assign(window, { listener });
    window.AudioContext = class extends AudioContext {
      /** @param {AudioContextOptions} [options] */
      constructor(options) {
        super(options);
        const speaker = new AnalyserNode(this, { fftSize: 32768 });
        speaker.connect(this.destination);
        Object.defineProperty(this, "destination", { value: speaker });
        Object.assign(listener, { context: this, speaker });
      }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      listener.started.push({ lead: when - this.context.currentTime, seconds: this.buffer?.duration ?? 0 });
      start.call(this, when);
    };
  });
}

/**
 * Waits until the speaker has been sent a sample this loud, from 0 to 1.
 * @param {import("./browser.js").Game} game
 * @param {number} level
 * @returns {Promise<unknown>}
 */
export function waitForSound(game, level) {
  const isHeard = (/** @type {number} */ level) => {
    const { context, speaker } = /** @type {Listener} */ (Reflect.get(window, "listener"));
    const samples = new Float32Array(speaker?.fftSize ?? 0);
    speaker?.getFloatTimeDomainData(samples);
    return context?.state === "running" && samples.some((sample) => sample > level);
  };
  return game.waitForFunction(isHeard, level, { polling: 100 });
}
