// What a frame costs while things move.

import { setTimeout as sleep } from "node:timers/promises";
import { centreOf } from "../browser.js";
import { saveHavingWon } from "../journey-tour.js";
import { readMeter, waitForRest } from "../meter.js";
import { TINY, median, report, type, visit } from "./visits.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Activity of about a second */

const ROUNDS = 12;
/** These warm the compiler up. */
const UNCOUNTED_ROUNDS = 5;

/**
 * The main thread's CPU time over the frames drawn: game, sound, twins and GL calls, but no rasterising.
 * @param {Page} page
 * @param {Activity} activity
 * @returns {Promise<number>} milliseconds
 */
async function frameCost(page, activity) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return [metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN, (await readMeter(page)).frames];
  };
  await page.evaluate("holdFrames(false)");
  const [time, frames] = await read();
  await activity(page);
  const [timeAfter, framesAfter] = await read();
  await page.evaluate("holdFrames(true)");
  await session.detach();
  return (1000 * (timeAfter - time)) / (framesAfter - frames);
}

/**
 * Runs in the page. `holdFrames(true)` keeps it from drawing while the other page is measured.
 * @returns {void}
 */
function addHold() {
  const request = window.requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const held = [];
  const holdFrames = (/** @type {boolean} */ holds) => {
    window.requestAnimationFrame = holds ? (draw) => -held.push(draw) : request;
    // winit cancels all but its last request.
    if (!holds) held.splice(0).slice(-1).forEach(request);
  };
  Object.assign(window, { holdFrames });
}

/**
 * The game and the floor take turns, because a shared machine's speed can halve from one minute to the next.
 * @param {string} query
 * @param {(page: Page, url: string) => Promise<Activity>} begin gets the game ready, and says what it does in a round
 * @param {Activity} [onTheFloor]
 * @returns {Promise<[game: number, floor: number]>} milliseconds
 */
function besideTheFloor(query, begin, onTheFloor = () => sleep(1000)) {
  return visit(null, { viewport: TINY }, async (floor) => {
    await floor.mouse.click(9, 9);
    await floor.evaluate(addHold);
    await floor.evaluate("holdFrames(true)");
    return visit(query, { viewport: TINY }, async (game, { url }) => {
      const activity = await begin(game, url);
      await game.evaluate(addHold);
      /** @type {[number, number][]} */
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push([await frameCost(game, activity), await frameCost(floor, onTheFloor)]);
      const counted = rounds.slice(UNCOUNTED_ROUNDS);
      return [median(counted.map(([cost]) => cost)), median(counted.map(([, cost]) => cost))];
    });
  });
}

/**
 * Presses on a coin and lifts it out of its row.
 * @param {Page} page
 * @returns {Promise<(key: string) => Promise<[x: number, y: number]>>} finds a twin's centre
 */
export async function beginDrag(page) {
  const place = (/** @type {string} */ key) => centreOf(page.locator(`[data-key="${key}"]`));
  await waitForRest(page);
  await page.mouse.move(...(await place("object-c-3")));
  await page.mouse.down();
  await page.mouse.move(...(await place("object-a-2")), { steps: 4 });
  return place;
}

/** @type {import("./visits.js").Measures} */
export const FRAMES = {
  async frames() {
    let floor = NaN;
    for (const [table, keys] of [["1-3-5-7", "d 7 Enter"], ["40-40-20", "a 4 0 Enter"], ["7-9t134-5k+mixed", "b 4 Enter"]]) {
      const costs = await besideTheFloor(`game=${table}&opponent=beginner&seed=3`, async () => async (page) => {
        await type(page, keys);
        await page.locator('#game[data-turn="computer"]').waitFor();
        await page.locator('#game[data-turn="human"]').waitFor();
        await type(page, "u");
        await sleep(300);
      });
      report(`CPU time of a frame in a move and its answer on ${table}, ms`, ...costs);
      floor = costs[1];
    }
    const slowest = await visit(null, { viewport: TINY }, (page) =>
      page.evaluate(async () => {
        const { instance } = await WebAssembly.instantiate(await (await fetch("decisions.wasm")).arrayBuffer());
        const decide = /** @type {(seed: number) => number} */ (instance.exports.decide);
        /** @type {(seed: number, times: number) => number} */
        const time = (seed, times) => {
          const start = performance.now();
          for (let again = 0; again < times; again++) decide(seed);
          return (performance.now() - start) / times;
        };
        const seeds = Array.from({ length: 3000 }, (_, seed) => [seed, time(seed, 1)]).sort((one, other) => other[1] - one[1]);
        return Math.max(...seeds.slice(0, 100).map(([seed]) => Math.min(time(seed, 5), time(seed, 5))));
      }),
    );
    report("Slowest of 3,000 decisions, beside a floor frame, ms", slowest, floor);
  },

  async drag() {
    /** @type {(x: number, y: number) => Activity} */
    const circle = (x, y) => async (page) => {
      for (let step = 0; step < 40; step++) await page.mouse.move(x + 24 * Math.sin(step / 3.2), y + 20 * Math.cos(step / 3.2));
    };
    /** @type {(page: Page) => Promise<Activity>} */
    const begin = async (page) => circle(...(await (await beginDrag(page))("object-b-2")));
    report("CPU time of a frame in mid-drag, ms", ...(await besideTheFloor("game=3-4-5&opponent=human", begin, circle(45, 80))));
  },

  async house() {
    const rooms = ["attic", "kitchen", "lawn", "parlour", "treehouse"];
    let visits = 0;
    const costs = await besideTheFloor("", async (page, url) => {
      await page.evaluate((text) => localStorage.setItem("nim-night.save", text), saveHavingWon(Infinity));
      await page.goto(`${url}?journey=house`);
      return async () => {
        for (const key of [`room-${rooms[visits++ % rooms.length]}`, "zoom"]) {
          await page.locator(`button[data-key="${key}"]`).dispatchEvent("click");
          await sleep(900);
        }
      };
    });
    report("CPU time of a frame while moving about the lit house, ms", ...costs);
  },
};
