import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { activate, byKeys, click, rowsOf, state, useBrowser, waitFor, waitForStatus, win, winningMove } from "./game.js";

const open = useBrowser();
/** What the desktop deals: tests/rules/daily.rs holds it to the same file. */
const PINNED = new Map(
  readFileSync(new URL("../../tests/daily-2027.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => [line.slice(0, 10), line.slice(11)]),
);
const MONDAY = "2027-01-04";

function onDay(moment, more) {
  return async (page) => {
    await page.addInitScript((now) => {
      window.Date = class extends Date {
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [now]));
        }
      };
    }, moment);
    if (more) await page.addInitScript(more);
  };
}

async function winMonday(game) {
  await activate(game, "Today’s table");
  await waitFor(game, PINNED.get(MONDAY), "human");
  const goesFirst = winningMove(rowsOf(PINNED.get(MONDAY)), Infinity, true);
  await activate(game, goesFirst ? "I go first" : "I go second");
  await waitForStatus(game, "Your turn");
  await win(game, byKeys(game));
}

test("the browser deals each day of a fortnight as the desktop does", async (t) => {
  const page = await open(t, "?daily=31.12.2027.", { reducedMotion: "reduce", prepare: onDay("2028-01-05T12:00Z") });
  await waitFor(page, PINNED.get("2027-12-31"), "human");
  for (let day = 17; day < 31; day++) {
    await activate(page, "Menu", "Calendar");
    await page.locator(`[data-key="day-${day}"]`).dispatchEvent("click");
    await page.locator(`[data-key="day-${day}"][aria-pressed="true"]`).waitFor();
    await activate(page, "Play");
    await waitFor(page, PINNED.get(`2027-12-${day}`), "human");
  }
});

test("the browser deals riddles as the desktop does", async (t) => {
  const pinned = readFileSync(new URL("../../tests/riddles-2027.txt", import.meta.url), "utf8").split("\n").slice(3, 10);
  for (const line of [pinned[0], pinned[3], pinned[6]]) await waitFor(await open(t, `?riddle=${line.slice(0, 10)}`), line.slice(11), "human");
});

test("today is the local day", async (t) => {
  for (const [timezoneId, day] of [["Pacific/Auckland", "2027-01-05"], ["America/Los_Angeles", MONDAY]]) {
    const page = await open(t, "?daily=today", { timezoneId, prepare: onDay("2027-01-04T20:00Z") });
    await waitFor(page, PINNED.get(day), "human");
  }
});

test("a date that does not exist, or is ambiguous, is named on the title", async (t) => {
  for (const [date, cause] of [["2027-02-30", "February 2027 has 28 days"], ["3/4/2027", "is ambiguous"]]) {
    await waitForStatus(await open(t, `?daily=${date}`), cause);
  }
});

test("a result outlasts a reload, and goes to the share sheet", async (t) => {
  const withSheet = () => Object.assign(navigator, { share: async ({ text }) => (window.shared = text) });
  const page = await open(t, "", { timezoneId: "UTC", prepare: onDay(`${MONDAY}T12:00Z`, withSheet) });
  await winMonday(page);
  const { code } = await state(page);
  await page.reload();
  await waitUntilDrawn(page);
  await waitFor(page, code, "over");
  await click(page, "Share");
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  assert.match(shared, /^Nim Night 4 Jan 2027\n✅+\nI beat Sage!\nhttp\S+\?daily=2027-01-04$/u);
});

test("in a frame that refuses the sheet it is copied, and failing that it can be selected", async (t) => {
  const refusing = () => Object.assign(navigator, { share: () => Promise.reject(new DOMException("", "NotAllowedError")) });
  const { game } = await open.framed(t, { timezoneId: "UTC", prepare: onDay(`${MONDAY}T12:00Z`, refusing) });
  await winMonday(game);
  await click(game, "Share");
  await waitForStatus(game, "It is copied");
  await game.evaluate(() => void (document.execCommand = () => false));
  await click(game, "Share");
  await waitForStatus(game, "Select it and copy it yourself");
  assert.match(await game.getByRole("textbox").inputValue(), /^Nim Night 4 Jan 2027 ✅+ I beat Sage! nim-night --daily 2027-01-04$/u);
});
