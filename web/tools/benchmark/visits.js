// What the measures share: visits to the game and to the floor, and the results.

import { setTimeout as sleep } from "node:timers/promises";
import { launch, waitUntilDrawn } from "../browser.js";
import { attachListener } from "../listener.js";
import { attachMeter } from "../meter.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<typeof launch>>} Browser */
/** @typedef {Record<string, () => Promise<void>>} Measures by the names that scripts/benchmark takes */

const floorFolder = process.argv[2];
export const PHONE = { width: 360, height: 640 };
/** A phone's layout on so few pixels that software rendering holds no frame back. */
export const TINY = { width: 90, height: 160 };
/** A player's browser is already running. One that has just started holds up WebGL for half a second, now and then. */
const BROWSER_SETTLES_MS = 1500;

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
/** By measure, one for each run. @type {Map<string, { game: number, other?: number }[]>} */
export const results = new Map();
/** `other` is what the game is compared with: the floor, unless the measure's name says otherwise. @type {(measure: string, game: number, other?: number) => void} */
export const report = (measure, game, other) => void results.set(measure, [...(results.get(measure) ?? []), { game, other }]);
/** @type {(page: Page, keys: string) => Promise<void>} */
export const type = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

/**
 * Each visit has a new browser, so that nothing is cached.
 * @template T
 * @param {string | null} query null for the floor
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page, browser: Browser) => Promise<T>} measure
 * @param {(page: Page) => Promise<unknown>} [prepare] before it loads
 * @returns {Promise<T>}
 */
export async function visit(query, options, measure, prepare) {
  const browser = await (query === null ? launch(1, floorFolder) : launch());
  await sleep(BROWSER_SETTLES_MS);
  const page = await browser.newPage(options);
  await attachMeter(page);
  await attachListener(page);
  await prepare?.(page);
  await page.addInitScript(() => {
    // Reading a pixel back waits until the frame has been rasterised.
    Reflect.get(window, "meter").onFirstFullFrame = (/** @type {WebGL2RenderingContext} */ gl) => {
      if (document.querySelector("#cover:not([hidden])")) throw new Error("the first frame is still covered");
      const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
      Object.assign(window, { rasterisedAt: performance.now() });
    };
  });
  await page.goto(`${browser.url}?${query ?? ""}`);
  await (query === null ? page.waitForFunction("meter.firstFullFrame") : waitUntilDrawn(page));
  const result = await measure(page, browser);
  await browser.close();
  return result;
}
