// The size of the two modules' memory.

import { setTimeout as sleep } from "node:timers/promises";
import { button, launch } from "../browser.js";
import { wholeJourney } from "../journey-tour.js";
import { attachMeter, readMeter, waitForRest } from "../meter.js";
import { openStudio } from "../studio.js";
import { PHONE, TINY, report, type, visit } from "./visits.js";

/** @type {import("./visits.js").Measures} */
export const MEMORY = {
  async memory() {
    const floor = await visit(null, { viewport: PHONE }, (page) => sleep(10_000).then(() => readMeter(page)));
    await visit("opponent=human", { viewport: PHONE }, async (page) => {
      for (const name of ["Choose a game", "3-4-5", "A friend", "I go first", "X-ray"]) await button(page, name).press("Enter");
      await type(page, "a 3 Enter b 4 Enter c 5 Enter");
      await button(page, "Rematch").waitFor();
      await waitForRest(page);
      report("Memory after set-up and a game on a phone, MB", (await readMeter(page)).bytes / 1e6, floor.bytes / 1e6);
    });
  },

  async journey() {
    const floor = await visit(null, { viewport: PHONE }, (page) => sleep(10_000).then(() => readMeter(page)));
    const browser = await launch();
    const studio = await openStudio(browser, PHONE);
    await attachMeter(studio.page);
    await wholeJourney(studio, async () => {});
    const won = await studio.page.evaluate('Object.keys(JSON.parse(localStorage["nim-night.save"]).travels.travellers[0].stars).length');
    report(`Memory after a Journey of ${won} tables, MB`, (await readMeter(studio.page)).bytes / 1e6, floor.bytes / 1e6);
    await browser.close();
  },

  async growth() {
    await visit("game=1-3-5-7&opponent=human", { viewport: TINY }, async (page) => {
      let early = 0;
      for (let games = 1; games <= 200; games++) {
        await type(page, "a 1 Enter b 3 Enter c 5 Enter d 7 Enter");
        await button(page, "Rematch").dispatchEvent("click");
        await button(page, "I go first").dispatchEvent("click");
        await page.locator('[data-key="take"]').waitFor();
        if (games === 20) early = (await readMeter(page)).bytes / 1e6;
      }
      report("Memory after 200 games, beside 20, MB", (await readMeter(page)).bytes / 1e6, early);
    });
  },
};
