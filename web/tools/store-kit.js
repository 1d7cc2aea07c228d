// The itch.io page's cover, banner and screenshots, from the real game. Run it through scripts/screenshots --store.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./browser.js";
import { filmAMove } from "./film.js";
import { openHavingWon } from "./journey-tour.js";
import { classicNight } from "./night-steps.js";
import { openStudio } from "./studio.js";

const folder = process.argv[2];
const browser = await launch();

const LEVELS = ["beginner", "casual", "clever", "expert", "perfect"];

/**
 * Lays the game's name over the page.
 * @param {import("playwright-core").Page} page
 * @param {string} style CSS
 * @param {string} [below] HTML
 * @returns {Promise<void>}
 */
function addName(page, style, below = "") {
  const html = `<div style="position: fixed; display: grid; place-content: center; justify-items: center; gap: 36px; pointer-events: none;
    font: 92px/1 Rounded; color: #ffc94a; text-shadow: 3px 5px 0 #000a; ${style}">Nim Night${below}</div>`;
  return page.evaluate(async (html) => {
    document.body.insertAdjacentHTML("beforeend", html);
    await document.fonts.load("92px Rounded");
  }, html);
}

/** @returns {string} HTML */
function happyFaces() {
  const faces = LEVELS.map((level) => readFileSync(new URL(`../../assets/art/levels/${level}.svg`, import.meta.url), "utf8"));
  return `<style>#faces > svg { width: 76px; padding: 4px; border-radius: 50%; background: #fff6e3 } #faces g[class] { display: none } #faces g.happy { display: inline }</style>
    <div id="faces" style="display: flex; gap: 8px">${faces.join("")}</div>`;
}

// The cover is a table in a narrow window, with the lit house and the game's name laid beside it.
const house = await openStudio(browser, { width: 360, height: 640 });
await openHavingWon(house, Infinity, "journey=house");
const housePicture = await house.page.screenshot({ clip: { x: 0, y: 54, width: 360, height: 522 } });
await house.page.close();
const cover = await openStudio(browser, { width: 630, height: 690 });
await cover.page.addInitScript(() => addEventListener("DOMContentLoaded", () => document.getElementById("game")?.setAttribute("style", "position: fixed; inset: 0 0 0 300px; width: auto")));
await openHavingWon(cover, 3, "game=3-4-5+normal+A1+C1&opponent=casual&seed=2");
await cover.pass(1.4);
const scenery = `background: url(data:image/png;base64,${housePicture.toString("base64")}) center / cover; box-shadow: 4px 0 #ffc94a`;
await addName(cover.page, `inset: 76px auto auto 0; width: 300px; height: 500px; place-content: end center; font-size: 58px; line-height: 1.5; text-shadow: 0 0 6px #000, 0 0 14px #000, 2px 4px 0 #000; ${scenery}`);
await filmAMove(cover, join(folder, "cover.gif"), { x: 0, y: 76, width: 630, height: 500 });
await cover.page.close();

// The banner is the whole house. The name and the opponents lie on a night sky that hides its buttons.
const banner = await openStudio(browser, { width: 960, height: 400 });
await openHavingWon(banner, Infinity, "journey=house");
const sky = "background: linear-gradient(90deg, transparent, #1c1a4e 70px)";
await addName(banner.page, `inset: 0 0 0 auto; width: 490px; padding-left: 40px; font-size: 84px; ${sky}`, happyFaces());
await banner.page.screenshot({ path: join(folder, "banner.png") });
await banner.page.close();

const studio = await openStudio(browser, { width: 1280, height: 720 });
const { page, open, click, press, type, pass } = studio;
let taken = 0;
/** @param {string} name */
const shoot = (name) => page.screenshot({ path: join(folder, `${++taken}-${name}.png`) });
await openHavingWon(studio, 3, "game=3-4-5+A1+C1&opponent=casual&seed=2");
await pass(1);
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
await press(...classicNight(["fox", "panda"], "one-to-one"));
await pass(1.6);
await shoot("game-night");
await click("Menu", "Main menu", "Choose a game");
await pass(0.4);
await shoot("set-up");
await openHavingWon(studio, 16, "journey=house");
await shoot("journey");
await press("room-parlour");
await pass(2.4);
await shoot("room");
await browser.close();
