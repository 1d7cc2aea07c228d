import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { attachListener, waitForSound } from "../tools/listener.js";
import { attachMeter, readMeter, waitForRest } from "../tools/meter.js";
import { press, useBrowser, waitFor } from "./game.js";

const open = useBrowser();
const TABLE = "?game=9-9+normal&opponent=human";
const prepare = (page) => attachMeter(page).then(() => attachListener(page));
const started = (page) => page.evaluate(() => window.listener.started.length);
const waitForContext = (page, state) => page.waitForFunction((state) => window.listener.context?.state === state, state, { polling: 100 });

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("the music plays on with no frames, and a muted or hidden page does no audio work", async (t) => {
  const page = await open(t, TABLE, { prepare });
  assert.equal(await page.evaluate(() => window.listener.context), undefined, "it waits for a gesture");
  await press(page, "a 1 Enter");
  await waitForSound(page, 0.02);
  await waitForRest(page);
  const [{ frames }, before] = [await readMeter(page), await started(page)];
  await page.waitForFunction((before) => window.listener.started.length > before + 5, before, { polling: 100 });
  await waitForSound(page, 0.01);
  assert.ok((await readMeter(page)).frames <= frames + 3);

  for (const [nth, turn] of [() => press(page, "m"), (off) => setHidden(page, off)].entries()) {
    await turn(true);
    await waitForContext(page, "suspended");
    const count = await started(page);
    await press(page, "a 1 Enter");
    await waitFor(page, `9-9 normal${" A1".repeat(nth + 2)}`, "human");
    await sleep(2500);
    assert.deepEqual([await started(page), await page.evaluate(() => window.listener.context.state)], [count, "suspended"]);
    await turn(false);
    await page.waitForFunction((count) => window.listener.started.length > count, count, { polling: 100 });
    await waitForContext(page, "running");
  }
});

test("a silent link never opens the sound device", async (t) => {
  const page = await open(t, `${TABLE}&sound=off`, { prepare });
  await press(page, "m a 1 Enter m b 1 Enter");
  await waitFor(page, "9-9 normal A1 B1", "human");
  assert.equal(await page.evaluate(() => window.listener.context), undefined);
});
