import assert from "node:assert/strict";
import { test } from "node:test";
import { button, centreOf } from "../tools/browser.js";
import { byKeys, state, useBrowser, waitFor, waitForStatus, win } from "./game.js";

const open = useBrowser();

for (const [name, first, limit] of [["1-3-5-7", "opponent", 7], ["3-4-5", "you", 5], ["21 game", "opponent", 3]]) {
  test(`${name} is won against perfect with real key presses`, async (t) => {
    const page = await open(t, `?${new URLSearchParams({ game: name, opponent: "perfect", first, seed: 7 })}`);
    await win(page, byKeys(page), limit);
    await waitForStatus(page, /You win! Sage took the last \w+, and the last one loses/);
    await button(page, "Rematch").waitFor();
  });
}

test("the mouse starts a game, sweeps along a row and takes", async (t) => {
  const page = await open(t, "?opponent=human");
  assert.deepEqual(await state(page), { code: "", turn: "none" });
  await page.mouse.click(...(await centreOf(button(page, "Play"))));
  await page.mouse.move(...(await centreOf(button(page, "Row C, coin 2 of 5"))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(button(page, "Row C, coin 4 of 5"))));
  await page.mouse.up();
  await page.mouse.click(...(await centreOf(button(page, "Take 3 coins"))));
  // Moving on at once must not cost the click.
  await page.mouse.move(0, 0);
  await waitFor(page, "3-4-5 misere C3", "human");
  await waitForStatus(page, "Fox took 3 coins from row C. Owl’s turn.");
});

test("the same seed gives the same computer moves as on the desktop", async (t) => {
  const page = await open(t, "?game=9-10-11-12&first=opponent&opponent=beginner&seed=7");
  // tests/rules/levels.rs expects this move of the native build.
  await waitFor(page, "9-10-11-12 misere A3", "human");
});
