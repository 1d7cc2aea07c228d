import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { attachListener, waitForSound } from "../../tools/listener.js";
import { PHONE, activate, click, press, state, tap, useBrowser, waitFor, waitForStatus } from "../game.js";

const open = useBrowser();

function canvasIs(game, { width, height }) {
  return game.waitForFunction((size) => ((canvas) => `${canvas.width}×${canvas.height}`)(document.querySelector("canvas")) === size, `${width}×${height}`);
}

test("after 20 rotations the canvas has its first size, and taps land", async (t) => {
  const { page, game } = await open.framed(t, { hasTouch: true });
  await tap(game, "Choose a game", "3-4-5", "Beginner", "I go first", "Row A, coin 1 of 3");
  for (let turn = 1; turn <= 20; turn++) {
    const size = turn % 2 ? { width: PHONE.height, height: PHONE.width } : PHONE;
    await page.setViewportSize(size);
    await canvasIs(game, size);
  }
  await activate(game, "Row A, coin 2 of 3");
  await waitForStatus(game, "2 of 3 picked up");
  await tap(game, "Take 2 coins");
  await waitForStatus(game, "Beginner took");
});

test("the canvas follows the frame into fullscreen and back", async (t) => {
  const { page, game } = await open.framed(t);
  await page.locator("iframe").evaluate((frame) => (frame.style.height = "400px"));
  await canvasIs(game, { ...PHONE, height: 400 });
  await page.locator("iframe").evaluate((frame) => frame.requestFullscreen());
  await canvasIs(game, await page.evaluate(() => ({ width: innerWidth, height: innerHeight })));
  await page.evaluate(() => document.exitFullscreen());
  await canvasIs(game, { ...PHONE, height: 400 });
});

test("a tab frozen during the computer's turn goes on with exactly one move", async (t) => {
  const page = await open(t, "?game=9-10-11&opponent=perfect&seed=7");
  const tab = await page.context().newCDPSession(page);
  await press(page, "a 1 Enter");
  await waitFor(page, "9-10-11 misere A1", "computer");
  await tab.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(5000);
  await tab.send("Page.setWebLifecycleState", { state: "active" });
  await waitForStatus(page, "Your turn");
  assert.match((await state(page)).code, /^9-10-11 misere A1 [ABC]\d+$/);
});

test("a single tap, and a single activation, count after ten idle seconds", async (t) => {
  const { game } = await open.framed(t, { hasTouch: true });
  await sleep(10_000);
  await tap(game, "More");
  await waitForStatus(game, "More");
  await sleep(10_000);
  await activate(game, "Done");
  await waitForStatus(game, "Nim Night");
});

test("sound returns each time it has been suspended", async (t) => {
  const { game } = await open.framed(t, { prepare: attachListener });
  await click(game, "Choose a game", "3-4-5", "Beginner", "I go first");
  for (const row of ["B", "C"]) {
    await waitForSound(game, 0.01);
    await game.evaluate(() => window.listener.context.suspend());
    await click(game, new RegExp(`^Row ${row}, coin 1 `), new RegExp(`^Row ${row}, coin 2 `));
  }
  await waitForSound(game, 0.01);
});
