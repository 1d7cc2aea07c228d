// Films three coins being dragged to a dish, and the opponent's answer, as an animated GIF.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { carry } from "./filmstrips.js";

const FRAMES_A_SECOND = 20;

/**
 * @param {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} studio open at a table with four coins in row C
 * @param {string} file
 * @param {{ x: number, y: number, width: number, height: number }} [clip]
 * @returns {Promise<void>}
 */
export async function filmAMove(studio, file, clip) {
  const scratch = mkdtempSync(join(tmpdir(), "nim-night-"));
  /** @type {string[]} */
  const frames = [];
  /** @param {number} seconds */
  async function roll(seconds) {
    for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
      await studio.pass(1 / FRAMES_A_SECOND);
      frames.push(join(scratch, `${frames.length}.png`));
      await studio.page.screenshot({ path: frames.at(-1), clip });
    }
  }
  await roll(0.3);
  for (const coin of ["Row C, coin 2 of 4", "Row C, coin 3 of 4"]) {
    await studio.click(coin);
    await roll(0.25);
  }
  const eased = Array.from({ length: 18 }, (_, step) => (1 - Math.cos((Math.PI * (step + 1)) / 18)) / 2);
  await carry(studio, "object-c-4", eased, () => roll(1 / FRAMES_A_SECOND));
  await roll(0.2);
  await studio.page.mouse.up();
  await roll(3.6);
  const [gif, palette] = ["game.gif", "palette.png"].map((name) => join(scratch, name));
  // One palette for all frames and no dithering, so that only what moves is stored.
  execFileSync("convert", [frames[0], frames[20], frames[frames.length - 1], "-append", "-colors", "255", "-unique-colors", palette]);
  execFileSync("convert", ["-delay", `1x${FRAMES_A_SECOND}`, ...frames, "+dither", "-remap", palette, gif]);
  execFileSync("gifsicle", ["-O3", "--lossy=30", gif, "-o", file]);
  rmSync(scratch, { recursive: true });
}
