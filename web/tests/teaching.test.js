import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { activate, byKeys, click, press, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();

test("lesson 1 is opened by a link, slipped on, reloaded, and finished", async (t) => {
  const page = await open(t, "?lesson=1");
  await press(page, "3 Enter");
  await activate(page, "Next");
  await waitFor(page, "1-2 normal", "human");
  await press(page, "a 1 Enter");
  await waitForStatus(page, "Sage got the last coin");
  await activate(page, "Try again");
  await waitFor(page, "1-2 normal", "human");
  await page.reload();
  for (const [table, row, count, then] of [["1-2", "B", 1, "Next"], ["4-1", "A", 3, "Done"]]) {
    await waitFor(page, `${table} normal`, "human");
    await byKeys(page)(row, count);
    await page.locator(`#game[data-code^="${table} normal ${row}${count} "][data-turn="human"]`).waitFor();
    await press(page, "1 Enter");
    await activate(page, then);
  }
  await button(page, "Lesson 2").waitFor();
});

test("a hint, the X-ray and a review", async (t) => {
  const page = await open(t, "?game=2-3+normal&opponent=perfect");
  await click(page, "Hint");
  await waitForStatus(page, "earns no star");
  await activate(page, "Hint", "More");
  await waitForStatus(page, "Look at row B");
  await press(page, "? x b 3");
  await waitForStatus(page, "One bundle has no partner. Then the other side could win.");
  await press(page, "Enter");
  await click(page, "Review");
  await waitForStatus(page, "That gave the win away! Better: 1 from row B.");
  await click(page, "Next move");
  await waitFor(page, "2-3 normal B3", "human");
  await click(page, "Key move", "Try from here");
  await button(page, "Row B, coin 1 of 3").waitFor();
  await waitFor(page, "2-3 normal", "human");
});

test("inside the frame a sheet prints and saves, and each fills one page of A4 and of Letter", async (t) => {
  const notePrints = (page) => page.addInitScript(() => (window.print = () => (parent.printed = document.title)));
  const { page, game } = await open.framed(t, { prepare: notePrints });
  await activate(game, "More", "Learn the secret", "More", "Print sheets", "Print");
  await game.waitForFunction(() => window.printed === "The rules of Nim");

  const paper = await page.context().newPage();
  for (const choice of ["Rules", "Worksheet", "Answer key", "Hard", "Worksheet"]) {
    await page.bringToFront();
    const [download] = await Promise.all([page.waitForEvent("download"), activate(game, choice, "Save as a file")]);
    await paper.setContent(await readFile(await download.path(), "utf8"));
    for (const format of ["A4", "Letter"]) {
      const pages = (await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
      assert.equal(pages.length, 1, `${download.suggestedFilename()} on ${format}`);
    }
  }
});
