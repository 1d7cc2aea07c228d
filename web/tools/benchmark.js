// Measures the release game beside the floor five times, and prints each median. Run it through scripts/benchmark.

import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { button, centreOf, launch, waitUntilDrawn } from "./browser.js";
import { saveHavingWon, wholeJourney } from "./journey-tour.js";
import { attachListener } from "./listener.js";
import { attachMeter, framesIn, readMeter, waitForRest } from "./meter.js";
import { attachPad, setPlugged } from "./pad.js";
import { timeScreens, watchLongestFrame } from "./screen-times.js";
import { openStudio } from "./studio.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<typeof launch>>} Browser */

const [floorFolder, ...only] = process.argv.slice(2);
const PHONE = { width: 360, height: 640 };
/** A phone's layout on so few pixels that software rendering holds no frame back. */
const TINY = { width: 90, height: 160 };
const RUNS = Number(process.env.RUNS ?? 5);
const STARTS = 3;
const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 1.5e6 / 8, uploadThroughput: 0.75e6 / 8 };
/** A player's browser is already running. One that has just started holds up WebGL for half a second, now and then. */
const BROWSER_SETTLES_MS = 1500;

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
/** By measure, one for each run. @type {Map<string, { game: number, other?: number }[]>} */
const results = new Map();
/** `other` is what the game is compared with: the floor, unless the measure's name says otherwise. @type {(measure: string, game: number, other?: number) => void} */
const report = (measure, game, other) => void results.set(measure, [...(results.get(measure) ?? []), { game, other }]);
/** @type {(page: Page, keys: string) => Promise<void>} */
const type = async (page, keys) => {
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
async function visit(query, options, measure, prepare) {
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

/**
 * The main thread's CPU time over the frames drawn: game, sound, twins and GL calls, but no rasterising.
 * @param {Page} page
 * @param {() => Promise<unknown>} move about a second of activity
 * @returns {Promise<number>} milliseconds
 */
async function frameCost(page, move) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return [metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN, (await readMeter(page)).frames];
  };
  const costs = [];
  for (let round = 0; round < 10; round++) {
    const [time, frames] = await read();
    await move();
    const [timeAfter, framesAfter] = await read();
    costs.push((1000 * (timeAfter - time)) / (framesAfter - frames));
  }
  // The first rounds warm the compiler up.
  return median(costs.slice(5));
}

/**
 * @param {{ family: { nights: object[] } }} save whose first night is repeated
 * @param {number} count of nights
 * @returns {Promise<number>} milliseconds, the median over the moves of one game
 */
function longestFrameOfAMove(save, count) {
  const nights = Array.from({ length: count }, (_, id) => ({ ...save.family.nights[0], id }));
  const stored = JSON.stringify({ ...save, family: { ...save.family, nights } });
  return visit("", { viewport: TINY }, async (page, { url }) => {
    await page.evaluate((text) => localStorage.setItem("nim-night.save", text), stored);
    await watchLongestFrame(page);
    await page.goto(`${url}?game=30&opponent=human`);
    await waitUntilDrawn(page);
    const longest = [];
    for (let move = 0; move < 25; move++) {
      await page.evaluate("longest = 0");
      await type(page, "1 Enter");
      await sleep(500);
      longest.push(Number(await page.evaluate("longest")));
    }
    // The first moves warm the compiler up.
    return median(longest.slice(6));
  });
}

/**
 * Of all the browser's processes together, since sound is mixed outside the page's.
 * @param {Page} page
 * @param {number} seconds
 * @returns {Promise<number>} percent
 */
async function shareOfACore(page, seconds) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const read = async () => (await session?.send("SystemInfo.getProcessInfo"))?.processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) ?? NaN;
  const before = await read();
  await sleep(1000 * seconds);
  return (100 * ((await read()) - before)) / seconds;
}

/**
 * Presses on a coin and lifts it out of its row.
 * @param {Page} page
 * @returns {Promise<(key: string) => Promise<[x: number, y: number]>>} finds a twin's centre
 */
async function beginDrag(page) {
  const place = (/** @type {string} */ key) => centreOf(page.locator(`[data-key="${key}"]`));
  await waitForRest(page);
  await page.mouse.move(...(await place("object-c-3")));
  await page.mouse.down();
  await page.mouse.move(...(await place("object-a-2")), { steps: 4 });
  return place;
}

/**
 * Runs in the page. Counts the frames after the next pointer move that do not yet show gold under the pointer.
 * @returns {void}
 */
function watchForGold() {
  const meter = Reflect.get(window, "meter");
  const lag = new Promise((resolve) => {
    const watch = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      let behind = 0;
      meter.onFrame = (/** @type {WebGL2RenderingContext} */ gl) => {
        const [bound, pixel] = [gl.getParameter(gl.READ_FRAMEBUFFER_BINDING), new Uint8Array(4)];
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
        gl.readPixels(clientX, gl.drawingBufferHeight - clientY, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
        if (pixel[0] <= pixel[1] && ++behind < 10) return;
        meter.onFrame = undefined;
        resolve(behind);
      };
    };
    window.addEventListener("pointermove", watch, { once: true, capture: true });
  });
  Object.assign(window, { lag });
}

/**
 * @param {string} folder
 * @returns {Promise<number>} the size of the rooms' art, the physics, the text fields' font and the home screen's icon
 */
async function lateBytes(folder) {
  const names = (await readdir(folder)).filter((name) => /^(art-|physics|font\.|icon\.)/.test(name));
  return (await Promise.all(names.map((name) => stat(join(folder, name))))).reduce((sum, { size }) => sum + size, 0);
}

/** @type {Record<string, () => Promise<void>>} */
const MEASURES = {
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

  async screens() {
    const times = await visit("", { viewport: PHONE }, (page, { url }) => timeScreens(page, url));
    for (const [key, time] of times) report(`Longest frame after ${key}, ms`, time);
  },

  async idle() {
    await visit("opponent=beginner", { viewport: PHONE, hasTouch: true }, async (page) => {
      for (const name of ["Play", /^Row A, coin 1 of/, "X-ray", "Menu"]) {
        await waitForRest(page);
        report(`Frames in 10 idle seconds, before a tap on ${name}`, await framesIn(page, 10));
        await page.evaluate(`{
          // A button acts when the finger lifts.
          let before = meter.frames;
          addEventListener("pointerup", () => (before = meter.frames), { once: true, capture: true });
          const status = document.querySelector("[role=status]");
          window.answer = new Promise((resolve) => {
            // The frame that is ending is counted in a microtask of its own.
            new MutationObserver(() => queueMicrotask(() => resolve(meter.frames - before))).observe(status, { childList: true });
          });
          null;
        }`);
        await page.touchscreen.tap(...(await centreOf(button(page, name))));
        report(`Frames from a tap on ${name} to its answer`, Number(await page.evaluate("answer")));
      }
    });
  },

  async frames() {
    const floor = await visit(null, { viewport: TINY }, (page) => page.mouse.click(9, 9).then(() => frameCost(page, () => sleep(1000))));
    for (const [table, keys] of [["1-3-5-7", "d 7 Enter"], ["40-40-20", "a 4 0 Enter"], ["7-9t134-5k+mixed", "b 4 Enter"]]) {
      const cost = await visit(`game=${table}&opponent=beginner&seed=3`, { viewport: TINY }, (page) =>
        frameCost(page, async () => {
          await type(page, keys);
          await page.locator('#game[data-turn="computer"]').waitFor();
          await page.locator('#game[data-turn="human"]').waitFor();
          await type(page, "u");
          await sleep(300);
        }),
      );
      report(`CPU time of a frame in a move and its answer on ${table}, ms`, cost, floor);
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
    /** @type {(page: Page, x: number, y: number) => Promise<void>} */
    const circle = async (page, x, y) => {
      for (let step = 0; step < 40; step++) await page.mouse.move(x + 24 * Math.sin(step / 3.2), y + 20 * Math.cos(step / 3.2));
    };
    const floor = await visit(null, { viewport: TINY }, (page) => page.mouse.click(9, 9).then(() => frameCost(page, () => circle(page, 45, 80))));
    const game = await visit("game=3-4-5&opponent=human", { viewport: TINY }, async (page) => {
      const [x, y] = await (await beginDrag(page))("object-b-2");
      return frameCost(page, () => circle(page, x, y));
    });
    report("CPU time of a frame in mid-drag, ms", game, floor);
  },

  async house() {
    const floor = await visit(null, { viewport: TINY }, (page) => page.mouse.click(9, 9).then(() => frameCost(page, () => sleep(1000))));
    const game = await visit("", { viewport: TINY }, async (page, { url }) => {
      await page.evaluate((text) => localStorage.setItem("nim-night.save", text), saveHavingWon(Infinity));
      await page.goto(`${url}?journey=house`);
      const rooms = ["attic", "kitchen", "lawn", "parlour", "treehouse"];
      let visits = 0;
      return frameCost(page, async () => {
        for (const key of [`room-${rooms[visits++ % rooms.length]}`, "zoom"]) {
          await page.locator(`button[data-key="${key}"]`).dispatchEvent("click");
          await sleep(900);
        }
      });
    });
    report("CPU time of a frame while moving about the lit house, ms", game, floor);
  },

  async music() {
    await visit("game=3-4-5&opponent=human", { viewport: TINY }, async (page) => {
      await setPlugged(page, true);
      await type(page, "a");
      await waitForRest(page);
      const { frames } = await readMeter(page);
      const playing = await shareOfACore(page, 25);
      report("Frames in 25 s of music, with a gamepad", (await readMeter(page)).frames - frames);
      const lead = await page.evaluate(async () => {
        const { started } = /** @type {import("./listener.js").Listener} */ (Reflect.get(window, "listener"));
        started.length = 0;
        for (let frame = 0; frame < 150; frame++) {
          await new Promise(requestAnimationFrame);
          for (const end = performance.now() + 100; performance.now() < end; );
        }
        return Math.min(...started.map(({ lead }) => 1000 * lead));
      });
      report("Least time to spare for a note while every frame takes 100 ms, ms", lead);
      await type(page, "m");
      await waitForRest(page);
      report("Share of a core that music takes beyond silence, %", playing - (await shareOfACore(page, 10)));
    }, attachPad);
  },

  async lag() {
    await visit("game=3-4-5&opponent=human", { viewport: PHONE }, async (page) => {
      const [x, y] = await (await beginDrag(page))("object-a-2");
      const lags = [];
      for (let jump = 0; jump < 12; jump++) {
        // The bare felt at each end of the top row. Every third jump starts from rest.
        if (jump % 3 === 0) await waitForRest(page);
        await page.evaluate(watchForGold);
        await page.mouse.move(x + (jump % 2 ? 135 : -135), y);
        lags.push(Number(await page.evaluate("lag")));
      }
      report("Most frames that a held coin is behind the pointer", Math.max(...lags));
    });
  },

  async record() {
    const save = JSON.parse(await readFile(new URL("../../tests/saves/version-1.json", import.meta.url), "utf8"));
    report("Longest frame of a move after 500 nights, beside 50, ms", await longestFrameOfAMove(save, 500), await longestFrameOfAMove(save, 50));
  },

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

/** @type {(values: number[]) => string} */
const summary = (values) => `${+median(values).toFixed(3)} (${+Math.min(...values).toFixed(3)} to ${+Math.max(...values).toFixed(3)})`;

for (const [name, measure] of Object.entries(MEASURES)) {
  if (only.length > 0 && !only.includes(name)) continue;
  // Memory does not depend on how busy the machine is, and these two take minutes.
  for (let run = 0; run < (["growth", "journey"].includes(name) ? 1 : RUNS); run++) await measure();
  for (const [title, runs] of results) {
    const ratios = runs.flatMap(({ game, other }) => (other === undefined ? [] : [game / other]));
    const beside = ratios.length > 0 ? `, beside ${summary(runs.map(({ other }) => other ?? NaN))}, ratio ${summary(ratios)}` : "";
    console.log(`${title}: ${summary(runs.map(({ game }) => game))}${beside}`);
  }
  results.clear();
}
