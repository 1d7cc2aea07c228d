// Pictures of every screen at nine sizes, and the filmstrips.
// Run it through scripts/screenshots.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./browser.js";
import { classicScreens } from "./classics-tour.js";
import { cousinScreens } from "./cousins-tour.js";
import { FILMSTRIPS } from "./filmstrips.js";
import { firstMinute, journeyScreens, wholeJourney } from "./journey-tour.js";
import { languageScreens, nameScreens } from "./language-tour.js";
import { mixedScreens } from "./mixed-tour.js";
import { NIGHT_SCREENS } from "./night-tour.js";
import { LANGUAGES } from "./serve.js";
import { openStudio } from "./studio.js";
import { faceToFaceScreens, messageScreens } from "./together-tour.js";

const [folder, ...only] = process.argv.slice(2);
const SIZES = {
  phone: { width: 360, height: 640 },
  "phone-wide": { width: 640, height: 360 },
  "phone-large": { width: 390, height: 760 },
  "phone-small": { width: 320, height: 568 },
  "phone-small-wide": { width: 568, height: 320 },
  tablet: { width: 768, height: 1024 },
  itch: { width: 960, height: 600 },
  desktop: { width: 1280, height: 720 },
  tv: { width: 1920, height: 1080 },
};

/** @typedef {Awaited<ReturnType<typeof openStudio>>} Studio */
/** @typedef {(name: string) => Promise<void>} Shoot */

/**
 * @param {Pick<Studio, "click" | "pass">} studio
 * @param {Shoot} shoot
 * @returns {(name: string, ...buttons: string[]) => Promise<void>} presses the buttons, then takes a picture
 */
function visitor({ click, pass }, shoot) {
  return async (name, ...buttons) => {
    await click(...buttons);
    await pass(0.25);
    await shoot(name);
  };
}

/**
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
async function everyScreen({ page, open, click, type, pass }, shoot) {
  const visit = visitor({ click, pass }, shoot);
  await open("seed=3");
  await pass(1);
  await shoot("title");
  await visit("how-to-play", "More", "Learn the secret", "More", "How to play");
  await visit("settings", "Back", "Back", "More", "Settings");
  await visit("saved-games", "Saved games");
  await click("Delete everything");
  await pass(0.6);
  await visit("confirm");
  await visit("which-table", "No, keep it", "Back", "Back", "Choose a game");
  await visit("own-table", "More tables", "Your own");
  await click("Back", "Next", "Beginner");
  await pass(1.2);
  await visit("deal", "I go first");
  await pass(3);
  await shoot("ghost-hand");
  await visit("coins", "Row A, coin 1 of 3", "Row C, coin 4 of 5", "Row C, coin 5 of 5");
  await visit("menu", "Menu");
  await page.evaluate(() => localStorage.setItem("nim-night.save", "{"));
  await open("seed=3");
  await pass(0.4);
  await shoot("notice");

  await open("game=1-3-5-7+D3+C2+B1&opponent=human&seed=3");
  await pass(2.4);
  await visit("matchsticks", "Row D, matchstick 2 of 4");
  await open("game=21+game+A2&opponent=expert&first=opponent&objects=pebbles&seed=3");
  await pass(1.6);
  await type("3 4");
  await pass(0.6);
  await shoot("21-game");
  await open("game=40-20-12-9-7-6-4-2+A30+B12&opponent=perfect&objects=counters&seed=3");
  await pass(2);
  await shoot("largest");
  await open("game=13+max2+normal&opponent=clever&first=flip&seed=3");
  await pass(1.6);
  await shoot("toss");
  await open("game=3-4-5+normal+C5+B4+A1+A1&opponent=casual&seed=3");
  await pass(2);
  await shoot("last-object");
  await type("1 Enter");
  await pass(0.6);
  await shoot("finale");
  await pass(1);
  await shoot("result");
  await open("game=3-4-5+normal+A1+A1+C5+B3+A1+B1&opponent=clever&seed=3");
  await pass(2);
  await shoot("turning-point");
}

/**
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
async function learning({ open, click, type, pass }, shoot) {
  const visit = visitor({ click, pass }, shoot);
  /** @type {(name: string, keys: string, seconds?: number) => Promise<void>} */
  const after = async (name, keys, seconds = 0.8) => {
    await type(keys);
    await pass(seconds);
    await shoot(name);
  };
  await open("seed=3");
  await visit("learn", "More", "Learn the secret");
  await visit("learn-more", "More");
  await visit("class", "For a class");
  await visit("learner", "Back", "Learning: Fox");
  await visit("sheets", "Back", "Print sheets", "Worksheet");
  await visit("history", "Back", "History", "Next page", "Next page");
  await click("Play Nimrod");
  await after("lamps", "b 1");
  await after("working", "Enter");

  await open("lesson=3");
  for (const answer of ["I cannot", "I can win", "I can win", "I can win", "I can win"]) {
    await pass(0.6);
    await click(answer);
  }
  await pass(1);
  await shoot("chart");
  await open("lesson=8");
  await pass(1.4);
  await shoot("bundles");
  await after("slip", "c 1 Enter", 3);

  await open("game=3-4-5+normal&opponent=human&seed=3");
  await after("hint", "? ? ?", 1.4);
  await after("x-ray", "x c 2");
  await open("game=3-4-5+normal&opponent=human&seed=3");
  await type("x");
  await click("More");
  await after("binary", "a 2");
  await open("game=marienbad&opponent=human&seed=3");
  await after("x-ray-matchsticks", "x", 1.6);
  await open("game=21+game+A2&objects=numbers&opponent=human&seed=3");
  await after("counting", "2", 1.6);
  await after("x-ray-limit", "x");
  await open("game=3-4-5+normal+A2+C1+B1+A1+C1+B3+C3&opponent=clever&seed=3");
  await pass(2);
  await click("Review", "Key move");
  await pass(1);
  await shoot("review");
  await visit("game-code", "Menu", "Game code");
}

/**
 * What is seen only with a long record, a large table, a lost game or no storage.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
async function rareScreens({ page, open, click, type, pass }, shoot) {
  const visit = visitor({ click, pass }, shoot);
  const save = JSON.parse(readFileSync(new URL("../../tests/saves/version-3.json", import.meta.url), "utf8"));
  const [past, tonight] = save.family.nights;
  const years = Array.from({ length: 90 }, (_, id) => ({ ...past, id, date: `${2024 + Math.floor(id / 30)}-06-${1 + (id % 30)}`, last_day: null }));
  Object.assign(save.settings, { large_text: false, hides_hints: false, speed: "normal" });
  save.family.people[0].name = "Maximiliane";
  save.family.nights = [...years, { ...past, id: 90 }, { ...tonight, date: "2020-01-03" }];
  await open("");
  await page.evaluate((text) => localStorage.setItem("nim-night.save", text), JSON.stringify(save));
  await open("seed=3");
  await visit("continue");
  await visit("own-card", "Choose a game", "More tables");
  await visit("left-open", "Back", "Back", "Game night");
  await visit("years", "Carry on", "Join or leave", "Record");
  await click(/^18 Dec/);
  await pass(1);
  await visit("deleted-players");
  await click("Back", "Back", "Back", "Continue");
  await pass(1.4);
  await visit("long-name");

  await open("game=40-20-12-9-7-6-4-2&opponent=human&seed=3");
  await pass(2.4);
  await visit("other-game-kept");
  await click("X-ray");
  await type("b 3");
  await pass(1.2);
  await visit("tiles");
  await visit("binary-tiles", "More");
  await open("game=4-7+max3&opponent=human&seed=3");
  await type("x ? ? ? b 2");
  await pass(1.6);
  await visit("hint-under-x-ray");
  await open("game=2-2+normal+A2+B2&opponent=perfect&seed=3");
  await pass(2);
  await click("Review");
  await pass(1);
  await visit("wrong-seat");
  await open("lesson=4&step=2");
  await pass(1.4);
  await visit("reading");
  await visit("lesson-menu", "Menu");
  await visit("lesson-link", "Lesson link");

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null }));
  await open("game=21+game&seed=3");
  await pass(2.4);
  await visit("cannot-save");
  await pass(8);
  await type("1");
  await visit("unsaved");
  await visit("why-unsaved", "Not saved");
  await visit("unsaved-title", "Back", "Menu", "Main menu");
}

const TOURS = {
  "": everyScreen,
  "classics-": classicScreens,
  "first-": firstMinute,
  "night-": NIGHT_SCREENS,
  "learn-": learning,
  "rare-": rareScreens,
  "journey-": journeyScreens,
  "cousins-": cousinScreens,
  "mixed-": mixedScreens,
  "across-": faceToFaceScreens,
  "messages-": messageScreens,
  "names-": nameScreens,
  ...Object.fromEntries(LANGUAGES.map((tag) => [`${tag}-`, languageScreens(tag)])),
};
const shoots = [
  ...Object.entries(TOURS).flatMap(([tour, script]) => Object.entries(SIZES).map(([name, size]) => ({ name: tour + name, size, script }))),
  { name: "whole-journey", size: SIZES.phone, script: wholeJourney },
  ...FILMSTRIPS,
];
const browser = await launch();
for (const { name, size, script } of shoots.filter(({ name }) => only.length === 0 || only.includes(name))) {
  mkdirSync(join(folder, name), { recursive: true });
  /** @type {string[]} */
  const files = [];
  // Each part of a tour has a page of its own, so one that fails costs no other its pictures.
  for (const part of [script].flat()) {
    const studio = await openStudio(browser, size);
    /** @type {Shoot} */
    const shoot = async (picture) => {
      const path = join(folder, name, `${String(files.length).padStart(2, "0")}-${picture}.png`);
      await studio.page.screenshot({ path });
      files.push(path);
    };
    try {
      await part(studio, shoot);
    } catch (error) {
      console.error(`${name} failed:`, error);
      process.exitCode = 1;
      await shoot("failed");
    }
    await studio.page.close();
  }
  const layout = size.width > size.height ? ["-tile", "3x", "-geometry", "640x+4+4"] : ["-tile", "6x", "-geometry", "360x+4+4"];
  execFileSync("montage", [...files, ...layout, "-background", "black", join(folder, `${name}.png`)]);
  console.log(join(folder, `${name}.png`));
}
await browser.close();
