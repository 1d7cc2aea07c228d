// Plays the built game through the page's promised hooks alone.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { button, centreOf, launch, waitUntilDrawn } from "../tools/browser.js";

/** Small, because software rendering is slow. */
export const PHONE = { width: 360, height: 640 };

export function useBrowser(pixelRatio = 1) {
  let browser;
  before(async () => (browser = await launch(pixelRatio)));
  after(() => browser.close());

  /** When the test ends, the page must have logged no error and called no other host. */
  async function visit(test, url, { prepare, mayFail, ...options }) {
    const page = await browser.newPage({ viewport: PHONE, ...options });
    const problems = [];
    const isOurs = (other) => [browser.url, url.replace(/[?#].*/, ""), "blob:", "data:"].some((own) => other.startsWith(own));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("request", (request) => isOurs(request.url()) || problems.push(request.url()));
    test.after(async () => {
      await page.context().close();
      if (!mayFail) assert.deepEqual(problems, []);
    });
    await prepare?.(page);
    await page.goto(url);
    return page;
  }

  /** Opens the game by itself, as a link does. */
  async function open(test, address, options = {}) {
    const page = await visit(test, new URL(address, browser.url).href, options);
    if (!options.mayFail) await waitUntilDrawn(page);
    return page;
  }

  /** Opens it in another site's frame, as itch.io does. */
  open.framed = async (test, options = {}) => {
    const page = await visit(test, browser.hostUrl, options);
    const game = await (await page.waitForSelector("iframe")).contentFrame();
    if (!options.mayFail) await waitUntilDrawn(game);
    return { page, game };
  };
  open.server = () => browser;
  return open;
}

function pageOf(game) {
  return game.page?.() ?? game;
}

export function state(game) {
  return game.locator("#game").evaluate((element) => ({ ...element.dataset }));
}

export function waitFor(game, code, turn) {
  return game.locator(`#game[data-code="${code}"][data-turn="${turn}"]`).waitFor();
}

export function waitForStatus(game, words) {
  return game.getByRole("status").filter({ hasText: words }).waitFor({ state: "attached" });
}

export async function press(game, keys) {
  for (const key of keys.split(" ")) await pageOf(game).keyboard.press(key);
}

export async function tap(game, ...names) {
  for (const name of names) await pageOf(game).touchscreen.tap(...(await centreOf(button(game, name))));
}

export async function click(game, ...names) {
  for (const name of names) await pageOf(game).mouse.click(...(await centreOf(button(game, name))));
}

/** As a screen reader does: by role and name, with no pointer and no key. */
export async function activate(game, ...names) {
  for (const name of names) await button(game, name).dispatchEvent("click");
}

export function letPressTakeEffect(game) {
  return game.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Activates by `data-key`, which is alike in every language. Each waits until the one before has had its effect. */
export async function pressKeyed(game, ...keys) {
  for (const key of keys) {
    await game.locator(`button[data-key="${key}"]`).dispatchEvent("click");
    await letPressTakeEffect(game);
  }
}

export function rowsOf(code) {
  const rows = code.split(" ")[0].split("-").map(Number);
  for (const [, letter, count] of code.matchAll(/([A-H])(\d+)/g)) rows["ABCDEFGH".indexOf(letter)] -= Number(count);
  return rows;
}

/** A winning move, by plain search, so that the tests do not lean on the game's solver. */
export function winningMove(rows, limit = Infinity, lastWins = false, known = new Map()) {
  const key = rows.join();
  if (!known.has(key)) {
    const moves = rows.flatMap((size, row) => Array.from({ length: Math.min(size, limit) }, (_, nth) => [row, nth + 1]));
    const wins = ([row, count]) => {
      const next = rows.with(row, rows[row] - count);
      return next.some((size) => size > 0) ? !winningMove(next, limit, lastWins, known) : lastWins;
    };
    known.set(key, moves.find(wins));
  }
  return known.get(key);
}

/** Wins the game on the table. `take` makes one move: a row's letter, how many, and the row's size. */
export async function win(game, take, limit) {
  for (let code = ""; ; ) {
    await game.locator(`#game:is([data-turn="human"], [data-turn="over"]):not([data-code="${code}"])`).waitFor();
    const now = await state(game);
    if (now.turn === "over") return waitForStatus(game, "You win!");
    code = now.code;
    const [row, count] = winningMove(rowsOf(code), limit, code.includes("normal"));
    await take("ABCDEFGH"[row], count, rowsOf(code)[row]);
  }
}

/** A `take` that presses each coin and then Take. */
export function byButtons(game, pressAll) {
  return (row, count, size) => {
    const coins = Array.from({ length: count }, (_, nth) => `Row ${row}, coin ${nth + 1} of ${size}`);
    return pressAll(game, ...coins, new RegExp(`^Take ${count} coin`));
  };
}

export function byKeys(game) {
  return (row, count) => press(game, `${row.toLowerCase()} ${count} Enter`);
}

export function blockStorage(page) {
  return page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
}
