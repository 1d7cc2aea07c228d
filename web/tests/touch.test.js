import assert from "node:assert/strict";
import { test } from "node:test";
import { button, centreOf } from "../tools/browser.js";
import { useBrowser, waitFor } from "./game.js";

const open = useBrowser(2);

test("a finger plays a whole game on a high-density screen", async (t) => {
  const page = await open(t, "?game=1-2+normal&opponent=human&objects=matchsticks", { hasTouch: true });
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 720);
  const tap = async (name) => page.touchscreen.tap(...(await centreOf(button(page, name))));
  for (const name of ["Row B, matchstick 1 of 2", "Row B, matchstick 2 of 2", "Take 2 matchsticks"]) await tap(name);
  await waitFor(page, "1-2 normal B2", "human");
  for (const name of ["Row A, matchstick 1 of 1", "Take 1 matchstick"]) await tap(name);
  await waitFor(page, "1-2 normal B2 A1", "over");
  await tap("Rematch");
  await waitFor(page, "1-2 normal", "human");
});
