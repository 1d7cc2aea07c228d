// What real browsers, keyboards and phones do to the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, centreOf, waitUntilDrawn } from "../tools/browser.js";
import { activate, press, pressKeyed, tap, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();

function heading(game, name) {
  return game.getByRole("heading", { name, exact: true }).waitFor();
}

function goBack(page) {
  return page.evaluate(() => history.back());
}

function rangeOfGreen(page, picture) {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const greens = context.getImageData(0, 0, image.width, image.height).data.filter((_, nth) => nth % 4 === 1);
    return Math.max(...greens) - Math.min(...greens);
  }, [...picture]);
}

test("Back goes back one screen, also after the game's own Back and a reload, and leaves only from the title", async (t) => {
  const page = await open(t, "", { prepare: (page) => page.goto("data:text/html,before") });
  await pressKeyed(page, "more", "learn", "back", "more", "settings", "saved-games");
  await heading(page, "Saved games");
  for (const name of ["Settings", "Nim Night"]) {
    await goBack(page);
    await heading(page, name);
  }
  await activate(page, "Choose a game", "3-4-5", "A friend", "I go first", "Row A, coin 1 of 3", "Take 1 coin", "Menu");
  await heading(page, "Menu");
  await goBack(page);
  await waitFor(page, "3-4-5 misere A1", "human");
  await page.reload();
  await waitFor(page, "3-4-5 misere A1", "human");
  await goBack(page);
  await button(page, "Continue").waitFor();
  await goBack(page);
  await page.waitForURL(/^data:/);
});

test("Back works inside another site's frame, and a pasted fragment still opens its game", async (t) => {
  const { page, game } = await open.framed(t);
  await activate(game, "More", "Settings");
  await heading(game, "Settings");
  await goBack(page);
  await heading(game, "Nim Night");
  await game.evaluate(() => (location.hash = "game=2-7+normal+A2."));
  await game.locator('#game[data-code^="2-7 normal A2"]').waitFor();
});

test("a double tap on Done does not press Next, and a held Enter presses one button", async (t) => {
  const page = await open(t, "", { hasTouch: true });
  await tap(page, "Choose a game", "More tables", "Your own");
  const done = await centreOf(button(page, "Done"));
  await Promise.all([page.touchscreen.tap(...done), page.touchscreen.tap(...done)]);
  await tap(page, "Your own");
  await heading(page, "Your own table");
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("Enter");
    await heading(page, "More tables");
  }
  await page.keyboard.up("Enter");
  await activate(page, "Your own");
  await heading(page, "Your own table");
});

test("the digit row of a French keyboard counts, and Ctrl+Z works on a Russian one", async (t) => {
  const page = await open(t, "?game=9-9&opponent=human");
  const input = await page.context().newCDPSession(page);
  const type = (key, code, modifiers = 0) => input.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  await type("a", "KeyQ");
  await type("-", "Digit6");
  await press(page, "Enter");
  await waitFor(page, "9-9 misere A6", "human");
  await type("я", "KeyZ", 2);
  await waitFor(page, "9-9 misere", "human");
  await type("?", "Digit7", 8);
  await waitForStatus(page, "No move wins");
});

test("a name can be read in automatic dark mode, and while a phone's keyboard shrinks the page", async (t) => {
  const page = await open(t, "");
  await activate(page, "Game night", "Fox", "Names");
  const field = page.getByRole("textbox", { name: "Name" });
  await field.fill("WWWWWW");
  await button(page, "WWWWWW").waitFor();
  const box = await field.boundingBox();
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const text = await page.screenshot({ clip: { x: box.x + 14, y: box.y + 10, width: 80, height: box.height - 20 } });
    assert.ok((await rangeOfGreen(page, text)) > 150, `the text is faint where the system is ${colorScheme}`);
  }

  await page.setViewportSize({ width: 360, height: 330 });
  await field.fill("Zoë");
  await button(page, "Zoë").waitFor();
  const shrunk = await field.boundingBox();
  assert.deepEqual([shrunk.width, shrunk.height], [box.width, box.height]);
  assert.ok(shrunk.y >= 0 && shrunk.y + shrunk.height <= 330, `the field is at ${shrunk.y}`);
});

test("a lesson's link is copied from the game, and hides hints for the whole visit", async (t) => {
  const page = await open(t, "?lesson=4");
  await activate(page, "Menu", "Lesson link");
  await page.getByRole("switch", { name: "Hints and X-ray" }).dispatchEvent("click");
  await page.getByRole("switch", { checked: false }).waitFor();
  const link = await page.getByRole("textbox").inputValue();
  assert.equal(link, new URL("?lesson=4&hints=off", page.url()).href);
  await page.goto(link);
  await activate(page, "Menu", "Main menu", "Choose a game", "3-4-5", "Beginner", "I go first");
  await waitFor(page, "3-4-5 misere", "human");
  await page.reload();
  await waitUntilDrawn(page);
  await press(page, "?");
  await waitForStatus(page, "Hints and X-ray are off");
});
