import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { blockStorage, press, state, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();
const TWO_PEOPLE = "?game=3-4-5+normal&opponent=human";

test("a reload returns to the same move with storage blocked", async (t) => {
  const page = await open(t, `${TWO_PEOPLE}&first=opponent&objects=pebbles`, { prepare: blockStorage });
  await press(page, "b 3 Enter");
  await waitFor(page, "3-4-5 normal B3", "human");
  await page.reload();
  await waitFor(page, "3-4-5 normal B3", "human");
  await waitForStatus(page, "Owl took 3 pebbles from row B. Fox’s turn.");
  await press(page, "Control+z");
  await waitFor(page, "3-4-5 normal", "human");
});

test("a bad link shows its cause on the title screen, as text", async (t) => {
  const page = await open(t, `?${new URLSearchParams({ game: "3-4-5", opponent: "<img src=x>" })}`);
  await waitForStatus(page, "opponent cannot be “<img src=x>”");
  assert.equal((await state(page)).turn, "none");
  await button(page, "Play").press("Enter");
  await waitForStatus(page, "Your turn");
});

test("twins can be focused and activated, and pass the table's keys on", async (t) => {
  const page = await open(t, TWO_PEOPLE);
  await button(page, "Row B, coin 2 of 4").press("Space");
  await press(page, "Tab Space");
  await button(page, "Row B, coin 4 of 4").dispatchEvent("click");
  await button(page, "Take 3 coins").waitFor();
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 3);
  assert.equal(await page.getByRole("button", { name: /^Take/ }).count(), 1);
  await press(page, "Enter");
  await waitFor(page, "3-4-5 normal B3", "human");
  await button(page, "Undo").press("Enter");
  await waitFor(page, "3-4-5 normal", "human");
  await press(page, "c 5 Enter");
  await waitFor(page, "3-4-5 normal C5", "human");
});

test("a game code is typed into a real input", async (t) => {
  const page = await open(t, "?opponent=human");
  for (const name of ["Choose a game", "More tables", "Your own"]) await button(page, name).press("Enter");
  const field = page.locator("input").and(page.getByRole("textbox", { name: "Game code" }));
  await field.click();
  await field.fill("2, 3 b4");
  await waitForStatus(page, "row B has only 3 left");
  await press(page, "Backspace 1 Enter");
  for (const name of ["Next", "A friend"]) await button(page, name).press("Enter");
  await waitFor(page, "2-3 misere B1", "human");
});

test("a press that comes in the same frame as typed text acts on that text", async (t) => {
  const page = await open(t, "?opponent=human");
  for (const name of ["Choose a game", "More tables", "Your own"]) await button(page, name).press("Enter");
  await page.getByRole("textbox").evaluate((field) => {
    field.value = "1-2";
    field.dispatchEvent(new Event("input"));
    document.querySelector('[data-key="rows-less"]').click();
  });
  for (const name of ["Done", "Next", "A friend"]) await button(page, name).press("Enter");
  await page.locator('#game[data-turn="human"]').waitFor();
  assert.equal((await state(page)).code, "1 misere");
});

test("motion is reduced where the browser asks for it", async (t) => {
  const page = await open(t, "", { reducedMotion: "reduce" });
  for (const name of ["More", "Settings"]) await button(page, name).press("Enter");
  await page.getByRole("switch", { name: "Reduced motion", checked: true }).waitFor();
});
