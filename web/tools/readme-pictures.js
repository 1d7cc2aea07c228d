// The README's animation and stills, from the real game. Run it through scripts/screenshots --readme.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "./browser.js";
import { carry } from "./filmstrips.js";
import { openStudio } from "./studio.js";

const FRAMES_A_SECOND = 20;
const folder = process.argv[2];
const scratch = mkdtempSync(join(tmpdir(), "nim-night-"));
const browser = await launch();

const film = await openStudio(browser, { width: 760, height: 450 });
/** @type {string[]} */
const frames = [];
/** @param {number} seconds */
async function roll(seconds) {
  for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
    await film.pass(1 / FRAMES_A_SECOND);
    const path = join(scratch, `${frames.length}.png`);
    await film.page.screenshot({ path });
    frames.push(path);
  }
}
await film.open("game=3-4-5+normal+A1+C1&opponent=casual&seed=2");
await film.pass(2);
await roll(0.3);
for (const coin of ["Row C, coin 2 of 4", "Row C, coin 3 of 4"]) {
  await film.click(coin);
  await roll(0.25);
}
const eased = Array.from({ length: 18 }, (_, step) => (1 - Math.cos((Math.PI * (step + 1)) / 18)) / 2);
await carry(film, "object-c-4", eased, () => roll(1 / FRAMES_A_SECOND));
await roll(0.2);
await film.page.mouse.up();
await roll(3.6);
const gif = join(scratch, "game.gif");
// One palette for all frames and no dithering, so that only what moves is stored.
execFileSync("convert", [frames[0], frames[20], frames[frames.length - 1], "-append", "-colors", "255", "-unique-colors", join(scratch, "palette.png")]);
execFileSync("convert", ["-delay", `1x${FRAMES_A_SECOND}`, ...frames, "+dither", "-remap", join(scratch, "palette.png"), gif]);
execFileSync("gifsicle", ["-O3", "--lossy=30", gif, "-o", join(folder, "game.gif")]);

const phone = await openStudio(browser, { width: 390, height: 780 });
/** @type {string[]} */
const stills = [];
async function still() {
  await phone.pass(1);
  stills.push(join(scratch, `still-${stills.length}.png`));
  await phone.page.screenshot({ path: stills.at(-1) });
}
await phone.open("");
await still();
await phone.click("Journey");
await still();
await phone.open("game=1-3-5-7+C2+B1&opponent=clever&seed=1");
await phone.pass(1.6);
await phone.click("Row D, matchstick 6 of 7", "Row D, matchstick 7 of 7");
await still();
execFileSync("montage", [...stills, "-tile", "3x", "-geometry", "+6+0", "-quality", "86", join(folder, "phone.jpg")]);

await browser.close();
rmSync(scratch, { recursive: true });
