// The download and the start.

import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { PHONE, median, report, visit } from "./visits.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./visits.js").Browser} Browser */

const STARTS = 3;
const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 1.5e6 / 8, uploadThroughput: 0.75e6 / 8 };

/**
 * @param {string} folder
 * @returns {Promise<number>} the size of the rooms' art, the physics, the text fields' font and the home screen's icon
 */
async function lateBytes(folder) {
  const names = (await readdir(folder)).filter((name) => /^(art-|physics|font\.|icon\.)/.test(name));
  return (await Promise.all(names.map((name) => stat(join(folder, name))))).reduce((sum, { size }) => sum + size, 0);
}

/** @type {import("./visits.js").Measures} */
export const LOADING = {
  async start() {
    /** @type {(page: Page, browser: Browser) => Promise<Record<string, number>>} */
    const read = async (page, { traffic, folder }) => ({
      bytes: traffic.bytes / 1e6,
      everything: (traffic.bytes + (await lateBytes(folder))) / 1e6,
      drawn: await page.evaluate("meter.firstFullFrame / 1000"),
      rasterised: await page.evaluate("rasterisedAt / 1000"),
    });
    /** @type {Record<string, number>[][]} */
    const [game, floor] = [[], []];
    for (let run = 0; run < STARTS; run++) {
      game.push(await visit("", { viewport: PHONE }, read));
      floor.push(await visit(null, { viewport: PHONE }, read));
    }
    for (const [key, measure] of [
      ["bytes", "Bytes transferred, MB"],
      ["everything", "With all that English can fetch later, MB"],
      ["drawn", "First playable frame, s"],
      ["rasterised", "The same, once software has rasterised it, s"],
    ]) {
      report(measure, median(game.map((run) => run[key])), median(floor.map((run) => run[key])));
    }
  },

  async line() {
    /** @type {(page: Page) => Promise<void>} */
    const throttle = async (page) => {
      await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINE);
    };
    await visit("", { viewport: PHONE }, async (page) => {
      report("Playable on a 1.5 Mbit/s line, s", await page.evaluate("meter.firstFullFrame / 1000"));
      const shown = await page.evaluate(() => {
        const house = /** @type {PerformanceResourceTiming} */ (performance.getEntriesByType("resource").find(({ name }) => name.includes("/house.")));
        return Math.max(house.responseEnd, performance.getEntriesByName("first-contentful-paint")[0].startTime);
      });
      report("The house and the progress bar on that line, s", shown / 1000);
    }, throttle);
  },
};
