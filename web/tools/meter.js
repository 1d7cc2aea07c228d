// Counts frames and memory in any page that draws with WebGL 2, from outside its code.

import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ frames: number, firstFullFrame: number, onFirstFullFrame?: (gl: WebGL2RenderingContext) => void, onFrame?: (gl: WebGL2RenderingContext) => void, memories: WebAssembly.Memory[] }} Meter */

/**
 * @param {Page} page before it loads
 * @returns {Promise<unknown>}
 */
export function attachMeter(page) {
  return page.addInitScript(() => {
    /** @type {Meter} */
    const meter = { frames: 0, firstFullFrame: 0, memories: [] };
    Object.assign(window, { meter });
    const gl = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (WebGL2RenderingContext.prototype));
    let draws = 0;
    // A frame's draws all come within one task.
    /** @param {WebGL2RenderingContext} context */
    const endFrame = (context) => {
      meter.frames++;
      meter.onFrame?.(context);
      // The floor needs four: its squares, its label, and two passes that put them on the canvas.
      if (draws >= 4 && !meter.firstFullFrame) {
        meter.firstFullFrame = performance.now();
        meter.onFirstFullFrame?.(context);
      }
      draws = 0;
    };
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      const draw = gl[name];
      gl[name] = /** @this {WebGL2RenderingContext} */ function (/** @type {unknown[]} */ ...values) {
        if (draws++ === 0) queueMicrotask(() => endFrame(this));
        return draw.apply(this, values);
      };
    }
    const wasm = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (WebAssembly));
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = wasm[name];
      wasm[name] = async (/** @type {unknown[]} */ ...values) => {
        const made = await instantiate(...values);
        meter.memories.push((made.instance ?? made).exports.memory);
        return made;
      };
    }
  });
}

/**
 * @param {Page} page
 * @returns {Promise<{ frames: number, firstFullFrame: number, bytes: number }>}
 */
export function readMeter(page) {
  return page.evaluate(() => {
    const { frames, firstFullFrame, memories } = /** @type {Meter} */ (Reflect.get(window, "meter"));
    return { frames, firstFullFrame, bytes: memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) };
  });
}

/**
 * @param {Page} page
 * @param {number} seconds
 * @returns {Promise<number>}
 */
export async function framesIn(page, seconds) {
  const before = await readMeter(page);
  await sleep(1000 * seconds);
  return (await readMeter(page)).frames - before.frames;
}

/**
 * Waits until animations have ended. The pause before Take pulses is shorter than the quiet it waits for.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function waitForRest(page) {
  for (let tries = 0; (await framesIn(page, 2.5)) > 0; tries++) {
    if (tries > 24) throw new Error("the game never stops drawing");
  }
}
