// The README's animation and stills, from the real game. Run it through scripts/screenshots --readme.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "./browser.js";
import { filmAMove } from "./film.js";
import { openHavingWon } from "./journey-tour.js";
import { openStudio } from "./studio.js";

const folder = process.argv[2];
const scratch = mkdtempSync(join(tmpdir(), "nim-night-"));
const browser = await launch();

const film = await openStudio(browser, { width: 800, height: 540 });
await film.open("game=3-4-5+normal+A1+C1&opponent=casual&seed=2");
await film.pass(2);
await filmAMove(film, join(folder, "game.gif"));

const phone = await openStudio(browser, { width: 390, height: 780 });
/** @type {string[]} */
const stills = [];
async function still() {
  await phone.pass(1);
  stills.push(join(scratch, `still-${stills.length}.png`));
  await phone.page.screenshot({ path: stills.at(-1) });
}
await phone.open("");
await phone.pass(1);
await still();
await openHavingWon(phone, 16, "journey=house");
await still();
await phone.open("game=1-3-5-7+C2+B1&opponent=clever&seed=1");
await phone.pass(1.6);
await phone.click("Row D, matchstick 6 of 7", "Row D, matchstick 7 of 7");
await still();
execFileSync("montage", [...stills, "-tile", "3x", "-geometry", "+6+0", "-quality", "86", join(folder, "phone.jpg")]);

await browser.close();
rmSync(scratch, { recursive: true });
