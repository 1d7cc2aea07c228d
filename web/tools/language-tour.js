// The main screens in one language, and names in other scripts, for scripts/screenshots.

import { playOut } from "./journey-tour.js";
import { faces, lineUp } from "./night-steps.js";

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */
/** @typedef {(studio: Studio, shoot: (name: string) => Promise<void>) => Promise<void>} Tour */

const NAMES = { fox: "محمد علي", owl: "さくら🌸", bear: "प्रिया", cat: "김민준", frog: "สมชาย", rabbit: "שרה", panda: "王小明", penguin: "Zoë 👩‍👩‍👧‍👦" };

/**
 * @param {Studio} studio
 * @param {(name: string) => Promise<void>} shoot
 * @returns {(name: string, keys?: string, seconds?: number) => Promise<void>} presses the keyed buttons, then takes a picture
 */
function visitor({ press, pass }, shoot) {
  return async (name, keys = "", seconds = 0.4) => {
    await press(...keys.split(" ").filter(Boolean));
    await pass(seconds);
    await shoot(name);
  };
}

/** @type {(tag: string) => Tour} */
export const languageScreens = (tag) => async (studio, shoot) => {
  const visit = visitor(studio, shoot);
  await studio.open(`lang=${tag}&seed=3`);
  await visit("title");
  await visit("settings", "more settings");
  await visit("languages", "language");
  await visit("set-up", "back back choose-a-game");
  await visit("night", "back game-night animal-fox animal-owl");
  await visit("learn", "back more learn");
  await visit("house", "back scene-journey", 5);
  await visit("table", "play", 1.6);
  await studio.type("a 1");
  await visit("picked");
  await studio.type("? ? ? x");
  await visit("hint", "", 0.8);
  await studio.type("x a 0");
  await playOut(studio, true);
  await shoot("result");
  await studio.open(`lang=${tag}&lesson=8`);
  await visit("lesson", "", 1.4);
};

/** @type {Tour} */
export async function nameScreens(studio, shoot) {
  const visit = visitor(studio, shoot);
  await studio.open("seed=3");
  await studio.press("game-night", ...faces(Object.keys(NAMES)), "names");
  for (const [animal, name] of Object.entries(NAMES)) {
    await studio.press(`animal-${animal}`);
    await studio.page.getByRole("textbox").fill(name);
    await studio.pass(0.1);
  }
  await visit("names");
  await visit("players", "done");
  await visit("ages", "start", 0.8);
  await studio.press(...lineUp(Object.keys(NAMES)), "format-one-to-one");
  await visit("table", "", 4);
  await visit("standings", "menu standings");
}
