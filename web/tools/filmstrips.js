// Scripts that show one movement frame by frame, for screenshots.js.

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */
/** @typedef {(name: string) => Promise<void>} Shoot */
/** @typedef {(studio: Studio, shoot: Shoot) => Promise<void>} Script */

const PHONE = { width: 360, height: 640 };
const PHONE_WIDE = { width: 640, height: 360 };

/**
 * @param {Studio} studio
 * @param {Shoot} shoot
 * @param {number} frames
 * @param {number} seconds between them
 * @returns {Promise<void>}
 */
async function roll({ pass }, shoot, frames, seconds) {
  for (let frame = 1; frame <= frames; frame++) {
    await pass(seconds);
    await shoot(`${Math.round(frame * seconds * 1000)}ms`);
  }
}

/**
 * Presses the mouse on an object and moves it towards the first player's dish, in a slight curve.
 * @param {Studio} studio
 * @param {string} key of the object
 * @param {number[]} parts of the way, one for each step
 * @param {() => Promise<void>} afterEachStep
 * @returns {Promise<void>}
 */
export async function carry({ page, place, pass }, key, parts, afterEachStep) {
  const [[x, y], [dishX, dishY]] = [await place(key), await place("dish-home")];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await pass(0.02);
  for (const part of parts) {
    const bow = parts.includes(1) ? 0.22 * Math.sin(Math.PI * part) : 0;
    await page.mouse.move(x + (dishX - x) * part - (dishY - y) * bow, y + (dishY - y) * part + (dishX - x) * bow);
    await afterEachStep();
  }
}

/** @type {(objects: string) => Script} */
const takeButton = (objects) => async (studio, shoot) => {
  await studio.open(`game=3-4-5+A2+B1&opponent=human&objects=${objects}&seed=5`);
  await studio.pass(2.4);
  await studio.click(/^Row C, \w+ 2 of/, /^Row C, \w+ 3 of/, /^Row C, \w+ 4 of/);
  await roll(studio, shoot, 1, 0.2);
  await studio.click(/^Take/);
  await roll(studio, shoot, 11, 0.08);
};

/** @type {(objects: string, isFlick: boolean) => Script} */
const byHand = (objects, isFlick) => async (studio, shoot) => {
  await studio.open(`game=4-4-5+A1+B1&opponent=human&objects=${objects}&seed=5`);
  await studio.pass(2.4);
  await studio.type("c 2");
  await roll(studio, shoot, 1, 0.3);
  const parts = isFlick ? [0.15, 0.35, 0.58] : [0.08, 0.25, 0.5, 0.75, 0.93, 1];
  await carry(studio, isFlick ? "object-c-1" : "object-c-4", parts, () => roll(studio, shoot, 1, isFlick ? 0.02 : 0.1));
  await studio.page.mouse.up();
  await roll(studio, shoot, isFlick ? 8 : 5, isFlick ? 0.08 : 0.12);
};

/** @type {(level: string) => Script} */
const opponent = (level) => async (studio, shoot) => {
  await studio.open(`game=2-1-4+normal&opponent=${level}&seed=6`);
  await roll(studio, shoot, 1, 2.4);
  await studio.type("a 2 Enter");
  await studio.pass(0.4);
  await roll(studio, shoot, 11, level === "expert" ? 0.32 : 0.2);
};

/** @type {(game: string, keys: string) => Script} */
const cousin = (game, keys) => async (studio, shoot) => {
  await studio.open(`game=${game}&opponent=perfect&seed=5`);
  await studio.pass(2.6);
  await studio.type(keys);
  await roll(studio, shoot, 1, 0.4);
  await studio.type("Enter");
  await roll(studio, shoot, 9, 0.12);
  await roll(studio, shoot, 8, 0.3);
};

/** @type {Script} */
const toysAndScreens = async (studio, shoot) => {
  const { page, open, place, pass, click } = studio;
  await open("seed=3");
  await pass(1);
  const [x, y] = await place("play");
  await page.mouse.move(x, y - 150);
  await page.mouse.down();
  for (const [right, up] of [[30, 120], [90, 10], [60, 70], [20, 130]]) {
    await page.mouse.move(x + right, y - up);
    await roll(studio, shoot, 1, 0.06);
  }
  await page.mouse.up();
  await roll(studio, shoot, 4, 0.2);
  await click("More");
  await roll(studio, shoot, 4, 0.05);
};

/** A greeting, a poke, the wait, a win and a loss. @type {(level: string) => Script} */
const acts = (level) => async (studio, shoot) => {
  await studio.open(`game=1-1+normal&opponent=${level}&seed=6`);
  await roll(studio, shoot, 2, 0.4);
  await roll(studio, shoot, 1, 2.6);
  await studio.press("opponent");
  await roll(studio, shoot, 1, 0.3);
  await studio.type("a 1");
  await roll(studio, shoot, 1, 0.8);
  await studio.type("Enter");
  await roll(studio, shoot, 1, 0.4);
  while (await studio.page.locator('#game[data-turn="computer"]').count()) await studio.pass(0.2);
  await studio.pass(1);
  await roll(studio, shoot, 2, 0.45);
  await studio.open(`game=2+normal&opponent=${level}&seed=6`);
  await studio.type("2 Enter");
  await studio.pass(0.8);
  await roll(studio, shoot, 4, 0.6);
};

/** @type {(table: string) => Script} */
const deal = (table) => async (studio, shoot) => {
  await studio.open("seed=3");
  await studio.press("choose-a-game", `table-${table}`, "level-casual");
  await roll(studio, shoot, 12, 0.085);
};

/** A row closes over what was taken from its middle. @type {(game: string, objects: string) => Script} */
const shove = (game, objects) => async (studio, shoot) => {
  await studio.open(`game=${game}&opponent=human&objects=${objects}&seed=5`);
  await studio.pass(2.4);
  await studio.press("object-a-2", "object-a-3", "object-a-4", "take");
  await studio.pass(0.2);
  await roll(studio, shoot, 12, 0.05);
};

export const FILMSTRIPS = [
  ...["marienbad", "classic", "twenty-one"].map((name, nth) => ({ name: `deal-${name}`, size: [PHONE_WIDE, PHONE][nth % 2], script: deal(name) })),
  { name: "shove-coins", size: PHONE, script: shove("13-2", "coins") },
  { name: "shove-matchsticks", size: PHONE_WIDE, script: shove("9-2", "matchsticks") },
  ...["coins", "matchsticks", "pebbles", "counters", "skittles"].flatMap((name) => [
    { name, size: PHONE_WIDE, script: takeButton(name) },
    { name: `drag-${name}`, size: PHONE, script: byHand(name, false) },
    { name: `flick-${name}`, size: PHONE_WIDE, script: byHand(name, true) },
  ]),
  ...["beginner", "casual", "clever", "expert", "perfect"].map((name, nth) => ({ name, size: [PHONE, PHONE_WIDE][nth % 2], script: opponent(name) })),
  ...["beginner", "casual", "clever", "expert", "perfect"].map((name) => ({ name: `acts-${name}`, size: { width: 390, height: 760 }, script: acts(name) })),
  { name: "wythoff", size: PHONE, script: cousin("5-8+wythoff", "a 2 b 2") },
  { name: "fibonacci", size: PHONE, script: cousin("12+fibonacci", "2") },
  { name: "kayles", size: PHONE, script: cousin("3-4-5+kayles", "b ArrowRight ArrowRight ArrowRight ArrowRight") },
  { name: "toys", size: PHONE, script: toysAndScreens },
];
