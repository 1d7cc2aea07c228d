// Casual play on the three classic tables, for screenshots.js.

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */

/**
 * @param {Studio} studio
 * @param {(name: string) => Promise<void>} shoot
 * @returns {Promise<void>}
 */
export async function classicScreens({ page, open, press, type, pass }, shoot) {
  /** @type {(name: string, keys: string, seconds?: number) => Promise<void>} */
  const visit = async (name, keys, seconds = 0.6) => {
    await press(...keys.split(" ").filter(Boolean));
    await pass(seconds);
    await shoot(name);
  };
  /** @type {(...moves: string[]) => Promise<void>} */
  const play = async (...moves) => {
    for (const keys of moves) {
      while (await page.locator('#game[data-turn="computer"]').count()) await pass(0.2);
      await type(`${keys} Enter`);
    }
    while (await page.locator('#game[data-turn="computer"]').count()) await pass(0.2);
  };
  const stars = [["1-3-5-7", "beginner"], ["1-3-5-7", "casual"], ["3-4-5", "beginner"], ["21 max3", "clever"]];
  const latest = { table: "1-3-5-7 misere", objects: "matchsticks", winner: "guest", date: "2026-12-22" };
  const save = {
    version: 5,
    settings: { has_moved: true },
    family: { people: [], ages: [], nights: [], stars: stars.map(([table, level]) => ({ table, level, by: "fox" })) },
    rivalries: [{ player: "fox", rival: "perfect", wins: [0, 2], latest }],
  };
  await open("");
  await page.evaluate((text) => localStorage.setItem("nim-night.save", text), JSON.stringify(save));
  await open("seed=3");
  await visit("title", "");
  await visit("which-table", "choose-a-game");
  await visit("trophies", "trophies");
  await visit("more-tables", "back more-tables");
  await visit("against-whom", "back table-marienbad");
  await visit("first-or-second", "level-perfect", 1.4);
  await press("go-first");
  await play("d 7", "a 1", "b 1", "c 1", "b 1", "c 1");
  await visit("wrong-seat", "", 2);
  await press("new-game", "table-twenty-one", "level-perfect", "go-second");
  for (let four = 4; four <= 20; four += 4) {
    await play();
    const moves = (await page.locator("#game").getAttribute("data-code"))?.match(/(?<=A)\d/g) ?? [];
    await type(String(four - moves.reduce((sum, count) => sum + Number(count), 0)));
    if (four === 12) await visit("counting", "");
    await type("Enter");
  }
  await play();
  await visit("trophy", "", 2.6);
  await visit("friends", "menu new-game table-classic level-human", 1.4);
  await press("go-first");
  await play("a 3", "b 4", "c 5");
  await visit("score", "", 2);
  await open("game=20+kayles+A2@3&opponent=human&seed=3");
  await visit("winding", "", 2.6);
}
