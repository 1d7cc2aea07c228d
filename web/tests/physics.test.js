import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf } from "../tools/browser.js";
import { attachMeter, waitForRest } from "../tools/meter.js";
import { activate, useBrowser, waitFor } from "./game.js";

const open = useBrowser();
const TABLE = "?game=3-4-5+C3&opponent=human";
const PHYSICS = "**/physics_bg.*";

/** Whether a tap in the dish leaves its coins lying differently. */
async function isStirred(page) {
  const dish = page.locator('[data-key="dish-home"]');
  const tap = async (x, y) => {
    await page.mouse.click(x, y);
    await page.mouse.move(0, 0);
    await waitForRest(page);
    return page.screenshot({ clip: await dish.boundingBox() });
  };
  const [x, y] = await centreOf(dish);
  return !(await tap(x - 4, y)).equals(await tap(x + 4, y + 3));
}

test("the game does not wait for the dishes' physics, which starts when it comes", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => attachMeter(page).then(() => page.route(PHYSICS, (route) => held.then(() => route.continue())));
  const page = await open(t, TABLE, { prepare });
  assert.equal(await isStirred(page), false);
  release();
  await page.waitForEvent("requestfinished", (request) => request.url().includes("physics"));
  assert.equal(await isStirred(page), true);
});

test("where something else comes in its place the game plays on, and asks again later", async (t) => {
  const prepare = (page) => attachMeter(page).then(() => page.route(PHYSICS, (route) => route.fulfill({ body: "<p>Log in" }), { times: 1 }));
  const page = await open(t, TABLE, { prepare });
  const askedAgain = page.waitForEvent("response", async (response) => response.url().includes("physics") && (await response.body()).length > 100);
  await activate(page, "Row A, coin 1 of 3", "Take 1 coin");
  await waitFor(page, "3-4-5 misere C3 A1", "human");
  // Only a frame asks.
  let nudges = 0;
  const nudging = setInterval(() => page.mouse.move(1 + (nudges++ % 2), 1).catch(() => {}), 500);
  await askedAgain.finally(() => clearInterval(nudging));
  assert.equal(await isStirred(page), true);
});
