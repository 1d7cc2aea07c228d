import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf } from "../tools/browser.js";
import { attachMeter, framesIn, waitForRest } from "../tools/meter.js";
import { state, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();
const TABLE = "?game=3-4-5&opponent=human";

function place(page, key) {
  return centreOf(page.locator(`[data-key="${key}"]`));
}

/** Playwright's touchscreen can only tap. */
async function touchStroke(page, from, to, ending) {
  const session = await page.context().newCDPSession(page);
  const [[x, y], [endX, endY]] = [await place(page, from), await place(page, to)];
  for (let step = 0; step <= 5; step++) {
    const point = { x: x + ((endX - x) * step) / 5, y: y + ((endY - y) * step) / 5 };
    await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
}

test("on a phone, a finger moves by dragging and by tapping its dish, and feels it", async (t) => {
  const prepare = (page) => page.addInitScript(() => (navigator.vibrate = (length) => (window.felt ??= []).push(length)));
  const page = await open(t, TABLE, { hasTouch: true, prepare });
  await touchStroke(page, "object-c-2", "dish-home", "touchCancel");
  await touchStroke(page, "object-c-2", "dish-guest", "touchEnd");
  await waitForStatus(page, "That is Owl’s dish");
  assert.equal((await state(page)).code, "3-4-5 misere");

  await touchStroke(page, "object-c-2", "dish-home", "touchEnd");
  await waitFor(page, "3-4-5 misere C1", "human");
  for (const key of ["object-b-1", "object-b-4", "dish-guest"]) await page.touchscreen.tap(...(await place(page, key)));
  await waitFor(page, "3-4-5 misere C1 B2", "human");
  await page.waitForFunction(() => window.felt?.length >= 2);
});

test("on a desktop, the mouse moves by dragging and by clicking its dish, and a still drag draws nothing", async (t) => {
  const page = await open(t, TABLE, { viewport: { width: 960, height: 600 }, prepare: attachMeter });
  await page.mouse.move(...(await place(page, "object-c-3")));
  await page.mouse.down();
  await page.mouse.move(...(await place(page, "dish-home")), { steps: 6 });
  await waitForRest(page);
  assert.equal(await framesIn(page, 3), 0);
  await page.mouse.up();
  await waitFor(page, "3-4-5 misere C1", "human");
  for (const key of ["object-a-1", "object-a-2", "dish-guest"]) await page.mouse.click(...(await place(page, key)));
  await waitFor(page, "3-4-5 misere C1 A2", "human");
});
