// Mixed tables, their room and lesson, and Sage's riddle, for scripts/screenshots.

import { openHavingWon, saveHavingWon } from "./journey-tour.js";

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */

/**
 * @param {Studio} studio
 * @param {(name: string) => Promise<void>} shoot
 */
export async function mixedScreens(studio, shoot) {
  const { page, open, press, type, pass } = studio;
  /** @type {(name: string, seconds?: number) => Promise<void>} */
  const look = async (name, seconds = 0.6) => {
    await pass(seconds);
    await shoot(name);
  };
  await openHavingWon(studio, 42, "journey=house");
  await shoot("house");
  await press("room-observatory");
  await look("observatory", 2.4);
  await open("journey=skittles-too&seed=2");
  await look("values-on-the-cloth", 2);
  await open("game=7-9t134-5k+mixed+C1@2&opponent=clever&first=opponent&seed=3");
  await pass(1.6);
  await press("object-b-1", "object-b-2");
  await look("forbidden");
  await type("Escape x");
  await look("turning", 1.1);
  await look("x-ray", 1.6);
  await open("lesson=17&step=2");
  for (const value of [1, 0, 1, 2, 3, 2, 0, 1]) {
    await pass(0.6);
    await press(`worth-${value}`);
  }
  await look("strip");
  await open("lesson=17&step=4");
  await look("strip-in-play", 1.4);
  await open("riddle=2027-01-03");
  await look("riddle", 1.6);

  const save = JSON.parse(saveHavingWon(3));
  const [today, yesterday] = [0, 1].map((days) => new Date(Date.now() - days * 864e5).toLocaleDateString("sv"));
  const won = { kept: 6, moves: 6 };
  Object.assign(save.travels.travellers[0], { days: { [yesterday]: won, [today]: won }, riddles: { [today]: won } });
  await open("");
  await page.evaluate((text) => localStorage.setItem("nim-night.save", text), JSON.stringify(save));
  await open("");
  await press("todays-table");
  await look("calendar");
  await press("back", "choose-a-game", "more-tables", "cousins", "game-mixed");
  await look("cousins");
  await press("done", "table-own");
  await look("own-table");
}
