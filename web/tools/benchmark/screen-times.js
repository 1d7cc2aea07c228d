// How long the first frames of each screen and mode take, for the benchmark.

import { setTimeout as sleep } from "node:timers/promises";
import { waitUntilDrawn } from "../browser.js";
import { saveHavingWon } from "../journey-tour.js";
import { classicNight } from "../night-steps.js";

/** Each is a link, and the keys of the buttons that are pressed from there. A word with a + is pressed but not timed. */
const WALKS = [
  ["", "more settings volume +done accessibility keys-and-buttons +done +done saved-games +done +done language +done"],
  ["", "+more learn +more how-to-play +done for-a-class +back history +back sheets +back +back +more by-message enter-code"],
  ["", "choose-a-game trophies +back more-tables cousins +game-mixed +done table-own +done next level-perfect go-first x-ray menu"],
  ["", "scene-journey room-attic scene-book +done gifts +done zoom room-observatory play"],
  ["", `${classicNight(["fox", "owl", "bear", "cat"], "one-to-one").join(" ")} go-first +menu standings finish-now yes-finish`],
  ["", "todays-table +menu calendar"],
  ["riddle=2026-12-20", "go-first"],
  ["lesson=17&step=2", "worth-1"],
  ["game=40-20-12-9-7-6-4-2&opponent=human", "object-a-1 x-ray hint"],
  ["game=3-4-5+normal+A1+A1+C5+B3+A1+B1&opponent=clever", "review review-key"],
];

/**
 * @param {import("playwright-core").Page} page before it loads
 * @returns {Promise<unknown>}
 */
export function watchLongestFrame(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        const start = performance.now();
        frame(time);
        Object.assign(window, { longest: Math.max(Reflect.get(window, "longest") ?? 0, performance.now() - start) });
      });
  });
}

/**
 * @param {import("playwright-core").Page} page with the game open
 * @param {string} url
 * @returns {Promise<Map<string, number>>} in milliseconds, the longest frame after each press
 */
export async function timeScreens(page, url) {
  /** @type {Map<string, number>} */
  const times = new Map();
  await watchLongestFrame(page);
  for (const [link, keys] of WALKS) {
    await page.evaluate((text) => localStorage.setItem("nim-night.save", text), saveHavingWon(40));
    await page.goto(`${url}?seed=3&${link}`);
    await waitUntilDrawn(page);
    await sleep(1000);
    for (const key of keys.split(" ")) {
      const twin = page.locator(`button[data-key="${key.replace("+", "")}"]`);
      await twin.waitFor({ state: "attached" });
      await page.evaluate("longest = 0");
      await twin.dispatchEvent("click");
      await sleep(500);
      if (!key.startsWith("+")) times.set(`${link.split(/[=&]/)[0]} ${key}`.trim(), Number(await page.evaluate("longest")));
    }
  }
  return times;
}
