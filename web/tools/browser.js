// Opens the built game in the system's Chromium, for the browser tests and the screenshot tools.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { serveLikeItch, unpackUpload } from "./itch.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Page | import("playwright-core").Frame} Game the game's own document, framed or not */

/** @returns {string} */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/**
 * @param {number} [pixelRatio] given to the browser itself: taps land off target under Playwright's emulated one (Bevy issue 24325)
 * @param {string} [folder] what to serve
 */
export async function launch(pixelRatio = 1, folder = unpackUpload()) {
  const server = await serveLikeItch(folder);
  // SwiftShader gives WebGL2 with no graphics card.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${pixelRatio}`];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return {
    ...server,
    folder,
    /**
     * @param {import("playwright-core").BrowserContextOptions} options
     * @returns {Promise<Page>}
     */
    async newPage(options) {
      const context = await browser.newContext({ deviceScaleFactor: pixelRatio, locale: "en-US", serviceWorkers: "block", ...options });
      context.setDefaultTimeout(60_000);
      return context.newPage();
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * @param {Game} page
 * @returns {Promise<void>}
 */
export async function waitUntilDrawn(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
}

/**
 * @param {Game} page
 * @param {string | RegExp} name
 * @returns {import("playwright-core").Locator}
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/**
 * Where a control is drawn, by its twin.
 * @param {import("playwright-core").Locator} twin
 * @returns {Promise<[x: number, y: number]>}
 */
export async function centreOf(twin) {
  const box = await twin.boundingBox();
  if (!box) throw new Error(`${twin} is not on the screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}
