// The itch.io page's cover, banner and screenshots, from the real game. Run it through scripts/screenshots --store.

import { join } from "node:path";
import { launch } from "./browser.js";
import { filmAMove } from "./film.js";
import { openStudio } from "./studio.js";

const folder = process.argv[2];
const browser = await launch();

/**
 * Lays the game's name over the page.
 * @param {import("playwright-core").Page} page
 * @param {string} place CSS
 * @returns {Promise<void>}
 */
function addName(page, place) {
  return page.evaluate(async (place) => {
    const name = Object.assign(document.createElement("div"), { textContent: "Nim Night" });
    name.style.cssText = `position: fixed; ${place}; display: grid; place-content: center; pointer-events: none; font: 96px/1 Rounded;
      color: #ffc94a; text-shadow: 3px 5px 0 #000a; background: #0f3e2e; border-radius: 14px`;
    document.body.append(name);
    await document.fonts.load("96px Rounded");
  }, place);
}

// The cover is the players and the mat of a taller window, with the game's name over an emptied row.
const cover = await openStudio(browser, { width: 630, height: 722 });
await cover.open("game=6-4-5+normal+A6+C1&opponent=casual&seed=2");
await cover.pass(2.4);
const mat = await cover.page.getByRole("heading").boundingBox();
await addName(cover.page, `inset: ${(mat?.y ?? 0) + 14}px 19px auto; height: 124px`);
await filmAMove(cover, join(folder, "cover.gif"), { x: 0, y: 57, width: 630, height: 500 });
await cover.page.close();

// The banner is the middle of a wide title screen: its dish of toys, and the name in place of its buttons.
const banner = await openStudio(browser, { width: 960, height: 400 });
await banner.open("seed=3");
await banner.pass(2.4);
await addName(banner.page, "inset: 22px auto 22px 22px; width: 500px");
await banner.page.screenshot({ path: join(folder, "banner.png") });
await banner.page.close();

const { page, open, click, type, pass } = await openStudio(browser, { width: 1280, height: 720 });
let taken = 0;
/** @param {string} name */
const shoot = (name) => page.screenshot({ path: join(folder, `${++taken}-${name}.png`) });
await open("game=3-4-5+A1+C1&opponent=casual&seed=2");
await pass(2);
await click("Row C, coin 3 of 4", "Row C, coin 4 of 4");
await pass(0.4);
await shoot("coins");
await open("game=1-3-5-7+C2+B1&opponent=clever&seed=1");
await pass(2);
await type("d 3 Enter");
await pass(0.3);
await shoot("matchsticks");
await open("lesson=9");
await pass(1.6);
await shoot("x-ray");
await open("seed=3");
await click("Game night", "Fox", "Panda", "Start");
await pass(0.6);
await click("Fox");
await pass(1.6);
await shoot("game-night");
await click("Menu", "Main menu", "Choose a game", "Clever");
await pass(0.4);
await shoot("set-up");
await click("Back", "Journey");
await pass(0.6);
await shoot("journey");
await browser.close();
