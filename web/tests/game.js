// Plays the built game through the page's promised hooks alone.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch, waitUntilDrawn } from "../tools/browser.js";

/** Small, because software rendering is slow. */
const PHONE = { width: 360, height: 640 };

export function useBrowser(pixelRatio = 1) {
  let browser;
  before(async () => (browser = await launch(pixelRatio)));
  after(() => browser.close());

  /** Opens the game. When the test ends, it must have logged no error and called no other host. */
  return async function open(test, address, { prepare, mayFail, ...options } = {}) {
    const page = await browser.newPage({ viewport: PHONE, ...options });
    const problems = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("request", (request) => request.url().startsWith(browser.url) || problems.push(request.url()));
    test.after(async () => {
      await page.context().close();
      if (!mayFail) assert.deepEqual(problems, []);
    });
    await prepare?.(page);
    await page.goto(browser.url + address);
    if (!mayFail) await waitUntilDrawn(page);
    return page;
  };
}

export function state(page) {
  return page.locator("#game").evaluate((game) => ({ ...game.dataset }));
}

export function waitFor(page, code, turn) {
  return page.locator(`#game[data-code="${code}"][data-turn="${turn}"]`).waitFor();
}

export function waitForStatus(page, words) {
  return page.getByRole("status").filter({ hasText: words }).waitFor({ state: "attached" });
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
