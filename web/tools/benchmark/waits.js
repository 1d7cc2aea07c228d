// How long the player waits for an answer, and what the game does while it waits for the player.

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { button, centreOf, waitUntilDrawn } from "../browser.js";
import { framesIn, readMeter, waitForRest } from "../meter.js";
import { attachPad, setPlugged } from "../pad.js";
import { beginDrag } from "./frames.js";
import { timeScreens, watchLongestFrame } from "./screen-times.js";
import { PHONE, TINY, median, report, type, visit } from "./visits.js";

/** @typedef {import("playwright-core").Page} Page */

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

/** @type {import("./visits.js").Measures} */
export const WAITS = {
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

  async music() {
    await visit("game=3-4-5&opponent=human", { viewport: TINY }, async (page) => {
      await setPlugged(page, true);
      await type(page, "a");
      await waitForRest(page);
      const { frames } = await readMeter(page);
      const playing = await shareOfACore(page, 25);
      report("Frames in 25 s of music, with a gamepad", (await readMeter(page)).frames - frames);
      const lead = await page.evaluate(async () => {
        const { started } = /** @type {import("../listener.js").Listener} */ (Reflect.get(window, "listener"));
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
    const save = JSON.parse(await readFile(new URL("../../../tests/saves/version-1.json", import.meta.url), "utf8"));
    report("Longest frame of a move after 500 nights, beside 50, ms", await longestFrameOfAMove(save, 500), await longestFrameOfAMove(save, 50));
  },
};
