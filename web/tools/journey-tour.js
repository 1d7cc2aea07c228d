// Plays the whole Journey and a day's table, for scripts/screenshots.

import { readFileSync } from "node:fs";

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */
/** @typedef {(name: string) => Promise<void>} Shoot */

/**
 * @param {number} count of the Journey's first tables, each won with three stars
 * @returns {string} a save, in which no scene is waiting
 */
export function saveHavingWon(count) {
  /** @type {{ tables: { key: string }[] }[]} */
  const chapters = JSON.parse(readFileSync(new URL("../../assets/journey.json", import.meta.url), "utf8"));
  const won = chapters.flatMap(({ tables }) => tables).slice(0, count);
  const stars = Object.fromEntries(won.map(({ key }) => [key, 3]));
  const traveller = { animal: "fox", stars, at: null, losses: 0, opens_all: false, best_run: 0, days: {}, attempts: [], has_met_sage: true, seen: ["opening", "ending"] };
  return JSON.stringify({ version: 5, settings: { has_moved: true }, travels: { travellers: [traveller] } });
}

/**
 * @param {Studio} studio
 * @param {number} count of tables won
 * @param {string} query
 */
export async function openHavingWon({ page, open, pass }, count, query) {
  await open("");
  await page.evaluate((text) => localStorage.setItem("nim-night.save", text), saveHavingWon(count));
  await open(query);
  await pass(1);
}

/**
 * @param {string} code
 * @returns {{ keys: string, wins: boolean }[]} every move on that table, and whether it keeps a win
 */
export function movesOf(code) {
  const rows = code.split(" ")[0].split("-").map(Number);
  for (const [, letter, count] of code.matchAll(/([A-H])(\d+)/g)) rows["ABCDEFGH".indexOf(letter)] -= Number(count);
  const limit = Number(code.match(/max(\d+)/)?.[1] ?? 99);
  /** @param {number[]} left */
  const isLost = (left) => {
    const values = left.map((size) => size % (limit + 1));
    return values.reduce((sum, value) => sum ^ value) === Number(code.includes("misere") && Math.max(...values) < 2);
  };
  /** @type {(size: number, row: number) => { keys: string, wins: boolean }[]} */
  const movesIn = (size, row) =>
    Array.from({ length: Math.min(size, limit) }, (_, nth) => ({
      keys: `${"abcdefgh"[row]} ${[...String(nth + 1)].join(" ")} Enter`,
      wins: isLost(rows.map((other, at) => (at === row ? size - nth - 1 : other))),
    }));
  return rows.flatMap(movesIn);
}

/**
 * For the games that `movesOf` does not know.
 * @param {Pick<Studio, "page" | "press" | "type">} studio
 * @returns {Promise<void>}
 */
async function followTheHint({ page, press, type }) {
  for (let asked = 0; asked < 4; asked++) await type("?");
  const hint = (await page.getByRole("status").textContent()) ?? "";
  const [, count, both, row = "A", place = 1] = hint.match(/Take (?:just )?(\d+)(?: from (?:(both) rows|row (\w)))?(?: at place (\d+))?(?:, to leave| to keep)/) ?? [];
  const inRow = (/** @type {string} */ letter) => Array.from({ length: Number(count) }, (_, nth) => `object-${letter}-${Number(place) + nth}`);
  await press(...(both ? ["a", "b"] : [row.toLowerCase()]).flatMap(inRow), "take");
}

/**
 * Plays the game on the table to its result. A cousin is always played to win.
 * @param {Studio} studio
 * @param {boolean} toWin
 */
export async function playOut({ page, press, type, pass }, toWin) {
  const has = (/** @type {string} */ key) => page.locator(`[data-key="${key}"]`).count();
  for (;;) {
    const { code = "", turn } = await page.locator("#game").evaluate((game) => ({ ...game.dataset }));
    if (turn === "over") return pass(2.6);
    const isCousin = /wythoff|fibonacci|kayles|mixed/.test(code);
    const moves = isCousin ? [{ keys: "", wins: true }] : movesOf(code);
    if (await has("put-them-on")) {
      await press("put-them-on");
    } else if (await has("tie-1")) {
      const rows = code.split(" ")[0].split("-").map(Number);
      await press(...rows.flatMap((size) => [4, 2, 1].filter((bundle) => size & bundle).map((bundle) => `tie-${bundle}`)));
    } else if (await has("go-first")) {
      await press(moves.some(({ wins }) => wins) ? "go-first" : "go-second");
    } else if (turn === "human" && isCousin) {
      await followTheHint({ page, press, type });
    } else if (turn === "human") {
      await type((moves.find(({ wins }) => wins === toWin) ?? moves[0]).keys);
    }
    await pass(0.4);
  }
}

/**
 * Each table as it is dealt, and each present.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function wholeJourney(studio, shoot) {
  const { open, press } = studio;
  await open("seed=3");
  await press("more", "settings", "speed-fast", "done", "play");
  await playOn(studio, shoot);
  await press("menu", "journey-house", "zoom", "room-treehouse", "play");
  await playOn(studio, shoot);
}

/**
 * As far as the gold button leads, which is to the endless run.
 * @param {Studio} studio
 * @param {Shoot} shoot
 * @returns {Promise<void>}
 */
async function playOn(studio, shoot) {
  const { page, press, type, pass } = studio;
  await pass(0.2);
  while (!page.url().includes("journey=endless")) {
    await pass(1.4);
    while (await page.locator('[data-key="skip"]').count()) await press("skip");
    await shoot(new URLSearchParams(page.url().split("#")[1]).get("journey") ?? "");
    await playOut(studio, true);
    if (await page.locator('[data-key="open-it"]').count()) {
      await press("open-it");
      await pass(2);
      await shoot("present");
      await press("onward");
      while (await page.locator('[data-key="skip"]').count()) await press("skip");
      await pass(0.6);
    }
    await type("Enter");
  }
  await pass(1.4);
  await shoot("endless");
}

/**
 * From the title, through the first win and Sage's visit, to the first new rule.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function firstMinute(studio, shoot) {
  const { open, press, type, pass } = studio;
  /** @type {(name: string, seconds: number) => Promise<void>} */
  const after = async (name, seconds) => {
    await pass(seconds);
    await shoot(name);
  };
  await open("seed=3");
  await after("title", 1);
  await press("play");
  await after("opening", 1.7);
  await after("first-table", 3.4);
  await type("a 1");
  await after("picked", 0.8);
  await type("Escape");
  await playOut(studio, true);
  await shoot("first-result");
  await press("next-table");
  await after("sage-drops-in", 0.4);
  await after("sage", 1.6);
  await playOut(studio, false);
  await shoot("secret");
  await press("next-table");
  await pass(1);
  await playOut(studio, false);
  await shoot("first-loss");
  await press("try-again");
  await after("hint-handed-over", 1.1);
  await open("journey=short-row&seed=3");
  await after("new-rule", 1.4);
  await type("?");
  await after("cost", 1);
  await open("seed=3");
  await press("more");
  await after("more", 0.6);
  await press("settings", "volume");
  await after("volume", 0.6);
  await press("done");
  await after("settings", 0.6);
  await press("accessibility");
  await after("accessibility", 0.6);
  await press("high-contrast", "keys-and-buttons", "command-hint");
  await after("keys", 0.6);
  await open("game=1-3-5-7&opponent=clever&seed=3");
  await pass(2);
  await type("c 2");
  await after("high-contrast", 0.6);
}

/**
 * The screens round the Journey and the day's table.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function journeyScreens(studio, shoot) {
  const { open, click, press, pass } = studio;
  /** @type {(name: string, seconds: number, ...keys: string[]) => Promise<void>} */
  const after = async (name, seconds, ...keys) => {
    await press(...keys);
    await pass(seconds);
    await shoot(name);
  };
  /** @type {(name: string, ...buttons: string[]) => Promise<void>} */
  const visit = async (name, ...buttons) => {
    await click(...buttons);
    await pass(0.6);
    await shoot(name);
  };
  await openHavingWon(studio, 6, "seed=3");
  await shoot("title");
  await after("house", 1.2, "scene-journey");
  await after("dark-room", 3, "room-attic");
  await after("room", 3, "zoom", "room-hall");
  await after("book", 0.6, "scene-book");
  await after("host-s-table", 2.4, "done", "play");
  await playOut(studio, false);
  await shoot("loss");
  await press("try-again");
  await playOut(studio, true);
  await shoot("stars");
  await after("present", 2, "open-it");
  await after("room-lit", 2.2, "onward");
  await after("gifts", 0.6, "skip", "gifts");
  await openHavingWon(studio, 20, "journey=mending&seed=3");
  await after("spectacles", 1.4);
  await after("bundles", 3.4, "put-them-on");
  await openHavingWon(studio, Infinity, "journey=attic");
  await after("ending", 8, "scene-host", "skip");
  await open("daily=2026-12-21");
  await pass(1);
  await visit("first-or-second");
  await playOut(studio, true);
  await visit("day-won");
  await visit("share", "Share");
  await visit("calendar", "Back", "Calendar");
  await open("daily=2026-12-20");
  await playOut(studio, false);
  await visit("day-lost");
}
