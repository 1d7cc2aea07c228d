// A family of four at a game night in each of its three forms, for screenshots.js.

import { movesOf } from "./journey-tour.js";
import { classicNight, faces, lineUp } from "./night-steps.js";
import { attachPad, pressPad, setPlugged } from "./pad.js";

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */
/** @typedef {(name: string) => Promise<void>} Shoot */
/** @typedef {(studio: Studio, shoot: Shoot) => Promise<void>} Tour */

/** Youngest first. */
const FAMILY = ["fox", "owl", "bear", "cat"];
const SAVE = { version: 5, settings: { has_moved: true, speed: "fast" }, family: { people: [], ages: [], nights: [], stars: [] } };

/**
 * Opens the title.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
async function arrive({ page, open, press, type, pass }, shoot) {
  await page.addInitScript((text) => localStorage.setItem("nim-night.save", text), JSON.stringify(SAVE));
  await attachPad(page);
  await open("seed=3");

  /** @param {string} key */
  const has = async (key) => (await page.locator(`button[data-key="${key}"]`).count()) > 0;

  /** @type {(name: string, keys?: string, seconds?: number) => Promise<void>} */
  const visit = async (name, keys = "", seconds = 0.4) => {
    await press(...keys.split(" ").filter(Boolean));
    await pass(seconds);
    await shoot(name);
  };

  /** Waits for a person's turn, or for the end. */
  const table = async () => {
    for (let waits = 0; waits < 100; waits++) {
      const { code = "", turn } = await page.locator("#game").evaluate((game) => ({ ...game.dataset }));
      if (turn === "human" || turn === "over") return { code, isOver: turn === "over" };
      await pass(0.2);
    }
    throw new Error("nobody's turn comes");
  };

  /** @param {...string} moves keys, parted by spaces */
  const play = async (...moves) => {
    for (const keys of moves) {
      await table();
      await type(keys);
    }
  };

  /** Takes the winning seat, which a helping hand does not question. */
  const choose = async () => press(movesOf((await table()).code).some(({ wins }) => wins) ? "go-first" : "go-second");

  /**
   * Everyone plays well, so nobody is asked "Sure?", and takes much, so it is soon over.
   * @param {number} [most] moves by people
   */
  const playWell = async (most = 60) => {
    for (let made = 0; made < most; made++) {
      const { code, isOver } = await table();
      if (isOver) return;
      const moves = movesOf(code).reverse();
      await type((moves.find(({ wins }) => wins) ?? moves[0]).keys);
    }
    await table();
  };
  return { has, visit, play, choose, playWell };
}

/** @type {Tour} */
async function allOfUs(studio, shoot) {
  const { press } = studio;
  const { has, visit, choose, playWell } = await arrive(studio, shoot);
  await visit("who-is-playing", ["game-night", ...faces(FAMILY)].join(" "));
  const line = lineUp(FAMILY);
  await visit("line-up", ["start", ...line.slice(0, 2)].join(" "));
  await visit("formats", line.slice(2).join(" "));
  await visit("options-tables", "options", 0.2);
  await visit("options-turns", "tab-turns", 0.2);
  await visit("options-extras", "tab-extras", 0.2);
  await visit("warm-up", "done format-all-of-us", 2);
  await press("menu", "skip-warm-up");
  await choose();
  await playWell(2);
  await visit("all-of-us", "", 1);
  // A small window has no room for the button by the table.
  if (!(await has("ask-the-family"))) await press("menu");
  await press("ask-the-family");
  await visit("ask-the-family", "tip-a tip-b");
  await press("done");
  await playWell();
  await visit("all-of-us-result", "", 2.4);
  await visit("ladder", "standings");
  await visit("all-of-us-podium", "finish-now yes-finish", 1.6);
  await sharedPicture(studio, shoot);
}

/** @type {Tour} */
async function oneToOne(studio, shoot) {
  const { page, press, pass } = studio;
  const { has, visit, play, choose, playWell } = await arrive(studio, shoot);
  await press(...classicNight(FAMILY, "one-to-one"));
  await pass(1.6);
  const bets = ["bear-backs-animal-owl", "cat-backs-animal-fox"];
  // A small window has no room for the backers by the table.
  await press(...((await has(bets[0])) ? bets : ["menu", "standings", ...bets, "continue"]));
  await visit("backers", "", 0.8);
  await visit("seat-advice", "go-second");
  await visit("token", "go-first token");
  await play("a 3 Enter", "c 3 Enter");
  await visit("one-to-one", "", 0.8);
  await play("c 1 Enter");
  await visit("sure", "", 0.6);
  await press("sure-yes");
  await playWell();
  await visit("right-bet", "", 2);
  await visit("race", "who-is-next", 1.2);

  // The other two play, which leaves two winners level.
  await press("play");
  await choose();
  await playWell();
  await pass(1);
  await visit("play-off-offer", "finish-now yes-finish");
  await press("play-off");
  await choose();
  await playWell(1);
  await setPlugged(page, true);
  await pressPad(page, "down right");
  await visit("gamepad", "", 1.2);
  await pressPad(page, "south");
  await pass(0.8);
  await setPlugged(page, false);
  await playWell();
  await pass(1);
  await visit("podium", "to-the-podium", 1.6);
  await visit("shelf", "done game-night record");
  await visit("head-to-head", "head-to-head", 0.2);
}

/** @type {Tour} */
async function teams(studio, shoot) {
  const { press, click, pass } = studio;
  const { visit, choose, playWell } = await arrive(studio, shoot);
  await visit("teams", classicNight(FAMILY, "teams").join(" "));
  await press("play");
  await choose();
  await playWell();
  await visit("team-win", "", 2);
  await visit("new-rule", "menu standings join-or-leave options rule-normal done done play", 1.6);
  await press("play");
  await choose();
  await pass(0.6);
  await click("Menu", "Face to face");
  await visit("teams-across", "", 1.4);
}

/**
 * Shows the picture that the podium shares, over the game.
 * @type {Tour}
 */
async function sharedPicture({ page, click }, shoot) {
  await page.evaluate(() => {
    /** @param {{ files: File[] }} data */
    const share = async ({ files }) => {
      const style = "position: fixed; inset: 0; width: 100%; height: 100%; object-fit: contain; background: black";
      document.body.append(Object.assign(new Image(), { src: URL.createObjectURL(files[0]), style }));
    };
    Object.assign(navigator, { canShare: () => true, share });
  });
  await click("Share a picture");
  await page.locator("body > img").evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  await shoot("shared-picture");
}

export const NIGHT_SCREENS = [allOfUs, oneToOne, teams];
