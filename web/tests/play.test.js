import assert from "node:assert/strict";
import { test } from "node:test";
import { button, centreOf } from "../tools/browser.js";
import { press, state, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();

/** A winning move in misère, by plain search, so that the test does not lean on the game's solver. */
function winningMove(rows, limit, known = new Map()) {
  const key = rows.join();
  if (!known.has(key)) {
    const moves = rows.flatMap((size, row) => Array.from({ length: Math.min(size, limit) }, (_, nth) => [row, nth + 1]));
    const wins = ([row, count]) => {
      const next = rows.with(row, rows[row] - count);
      return next.some((size) => size > 0) && !winningMove(next, limit, known);
    };
    known.set(key, moves.find(wins));
  }
  return known.get(key);
}

function rowsOf(code) {
  const rows = code.split(" ")[0].split("-").map(Number);
  for (const [, letter, count] of code.matchAll(/([A-H])(\d+)/g)) rows["ABCDEFGH".indexOf(letter)] -= Number(count);
  return rows;
}

for (const [name, first, limit] of [["1-3-5-7", "opponent", 7], ["3-4-5", "you", 5], ["21 game", "opponent", 3]]) {
  test(`${name} is won against perfect with real key presses`, async (t) => {
    const page = await open(t, `?${new URLSearchParams({ game: name, opponent: "perfect", first, seed: 7 })}`);
    let code = "";
    for (;;) {
      await page.locator(`#game:is([data-turn="human"], [data-turn="over"]):not([data-code="${code}"])`).waitFor();
      const now = await state(page);
      if (now.turn === "over") break;
      code = now.code;
      const [row, count] = winningMove(rowsOf(code), limit);
      await press(page, `${"abcd"[row]} ${count} Enter`);
    }
    await waitForStatus(page, /You win! Perfect took the last \w+, and the last one loses/);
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
