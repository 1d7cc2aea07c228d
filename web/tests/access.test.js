import assert from "node:assert/strict";
import axe from "axe-core";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { activate, letPressTakeEffect, press, useBrowser, waitForStatus } from "./game.js";

const open = useBrowser();

async function assertNoViolation(game, screen) {
  if (await game.evaluate(() => !window.axe)) await game.evaluate(axe.source);
  const { violations } = await game.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], screen);
}

/** Checks the screen on which each button appears, then presses it. */
async function walk(game, ...names) {
  for (const name of names) {
    await button(game, name).waitFor();
    await assertNoViolation(game, `before ${name}`);
    await activate(game, name);
    // The next screen may have a button of the same name as this one.
    await letPressTakeEffect(game);
  }
}

test("axe finds no violation on any screen", async (t) => {
  const { game } = await open.framed(t, { reducedMotion: "reduce" });
  await walk(game, "Journey", /^Kitchen/, "Gifts", "Done", "Playing: Fox", "Done", /^Book/, "Done", "Play", "Menu", "Main menu");
  await walk(game, "Today’s table", "Menu", "Calendar", "Previous month", "Back");
  await walk(game, "Language", "Done", "More", "By message", "Enter a code", "Back", "Back");
  await walk(game, "More", "Settings", "Volume", "Done", "Accessibility", "Keys and buttons", "Back", "Back", "Credits", "Done", "Saved games", "Delete everything", "No, keep it", "Export to a file", "Back");
  await walk(game, "Fast", "Back", "More", "Learn the secret", "More", "How to play", "Done", "For a class", "Class link", "Back", "Back", "Learning: Fox", "Cat", "Done", "Print sheets", "Worksheet", "Hard", "Back");
  await walk(game, "History", "Next page", "Play Nimatron", "Menu", "Learn the secret", "Lessons", "Lesson 3: The 21 Game", "I cannot");
  await walk(game, "Menu", "Game code", "Copy the code", "Back", "Main menu", "Choose a game", "Trophies", "Back", "More tables", "Your own");
  await game.getByRole("textbox").fill("1-2");
  await walk(game, "Rows: less", "Done", "Next", "Choose animals", "Done", "Beginner", "I go first", "Hint", "Hint", "X-ray", "More", "Coin 1 of 1", "Take 1 coin", "Review", "Next move");
  await walk(game, "Menu", "Main menu", "Game night", "Fox", "Owl", "Names", "Always", "Done", "Options", "3-4-5", "Turns", "Best of 1", "More", "Done");
  await walk(game, "Record", "Head to head", "Done", "Start", "Fox", "Done", "One to one", "I go first", "Menu", "Standings", "Continue");
  for (const keys of ["a 3", "b 4", "c 4", "c 1"]) {
    await game.locator('#game[data-turn="human"]').waitFor();
    const code = await game.locator("#game").getAttribute("data-code");
    await press(game, `${keys} Enter`);
    await game.locator(`#game:not([data-code="${code}"])`).waitFor();
  }
  await walk(game, "To the podium", "Done");
});

test("axe finds no violation while loading or after a failure", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const hold = (page) => page.route("**/*.wasm*", (route) => held.then(() => route.abort()));
  const page = await open(t, "", { mayFail: true, prepare: hold });
  await page.getByRole("progressbar").waitFor();
  await assertNoViolation(page, "loading");
  release();
  await page.getByRole("alert").waitFor();
  await assertNoViolation(page, "failure");
});

test("a new screen takes the focus to its heading, and Tab goes on from there", async (t) => {
  const page = await open(t, "");
  for (const name of ["More", "Settings"]) await button(page, name).press("Enter");
  await waitForStatus(page, "Settings");
  await page.locator("h1:focus", { hasText: "Settings" }).waitFor();
  await press(page, "Tab");
  await page.locator("button:focus", { hasText: "Back" }).waitFor();
});

test("every twin has its own key, and a move can be made by keys alone", async (t) => {
  const page = await open(t, "");
  for (const key of ["choose-a-game", "table-classic", "level-human", "go-first", "object-b-2", "object-b-4", "take"]) {
    const control = page.locator(`[data-key="${key}"]`);
    await control.waitFor();
    const keys = await control.evaluate((twin) => [...twin.parentElement.children].map((other) => other.dataset.key));
    assert.ok(keys.every(Boolean) && new Set(keys).size === keys.length, keys.join(" "));
    await control.dispatchEvent("click");
  }
  await waitForStatus(page, "Fox took 2 coins from row B");
});
