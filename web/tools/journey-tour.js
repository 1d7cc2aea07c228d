// Plays the whole Journey and a day's table, for scripts/screenshots.

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */
/** @typedef {(name: string) => Promise<void>} Shoot */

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
 * Plays the game on the table to its result.
 * @param {Studio} studio
 * @param {boolean} toWin
 */
export async function playOut({ page, click, type, pass }, toWin) {
  for (;;) {
    const { code = "", turn } = await page.locator("#game").evaluate((game) => ({ ...game.dataset }));
    if (turn === "over") return pass(2.6);
    const moves = movesOf(code);
    if (await page.locator('[data-key="go-first"]').count()) {
      await click(moves.some(({ wins }) => wins) ? "I go first" : "I go second");
    } else if (turn === "human") {
      await type((moves.find(({ wins }) => wins === toWin) ?? moves[0]).keys);
    }
    await pass(0.4);
  }
}

/**
 * Each table as it is dealt, and the map before each chapter.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function wholeJourney(studio, shoot) {
  const { page, open, click, type, pass } = studio;
  await open("seed=3");
  await click("More", "Settings", "Fast", "Done", "Play");
  while (!page.url().includes("journey=endless")) {
    await pass(1.4);
    if (await page.locator('[data-key="skip"]').count()) await click("Skip");
    await shoot(new URLSearchParams(page.url().split("#")[1]).get("journey") ?? "");
    await playOut(studio, true);
    if (await page.locator('[data-key="onward"]').count()) {
      await shoot("gift");
      await click("Onward!");
      await pass(0.6);
      await shoot("map");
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
  await after("first-table", 1.8);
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
}

/**
 * The screens round the Journey and the day's table.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function journeyScreens(studio, shoot) {
  const { open, click, pass } = studio;
  /** @type {(name: string, ...buttons: string[]) => Promise<void>} */
  const visit = async (name, ...buttons) => {
    await click(...buttons);
    await pass(0.6);
    await shoot(name);
  };
  await open("seed=3");
  await visit("title");
  await visit("map", "Journey");
  await visit("closed", "Next chapter");
  await click("Previous chapter", "Table 3: Pip’s table", "Play");
  await pass(2);
  await visit("deal");
  await playOut(studio, false);
  await click("Try again");
  await playOut(studio, false);
  await visit("second-loss");
  await click("Try again");
  await playOut(studio, true);
  await visit("stars");
  await visit("gifts", "Use the gift", "Map", "Gifts");
  await visit("travellers", "Done", "Playing: Fox");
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
