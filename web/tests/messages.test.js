import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { activate, click, press, state, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();
const calm = { reducedMotion: "reduce" };

/** Through the browser's real clipboard, which the profiles share as two apps on a phone do. */
async function paste(page, game, text) {
  await page.evaluate(() => document.body.prepend(Object.assign(document.createElement("textarea"), { id: "chat" })));
  await page.locator("#chat").fill(text);
  await press(page, "Control+a Control+c");
  await page.locator("#chat").evaluate((chat) => chat.remove());
  await game.getByRole("textbox").click();
  await press(page, "Control+v");
  await waitForStatus(game, "A game from");
  await press(page, "Enter");
}

async function send(game, name) {
  await game.evaluate(() => Object.assign(navigator, { share: async ({ text }) => (window.sent = text) }));
  await game.evaluate(() => delete window.sent);
  await click(game, `Send to ${name}`);
  const text = await (await game.waitForFunction(() => window.sent)).jsonValue();
  await activate(game, "Done");
  return text;
}

test("two profiles play a whole game by pasted messages, one of them inside another site's frame", async (t) => {
  const child = await open(t, "?game=2-3-1+normal&by=message", calm);
  const { page: host, game: grandparent } = await open.framed(t, calm);
  await waitFor(child, "2-3-1 normal", "human");
  await press(child, "b 1 Enter");
  const first = await send(child, "Owl");
  assert.match(first, /\nhttp\S+\?sent=1&game=2-3-1\+normal\+B1&post=fox-owl-\w{6}\n/);

  await activate(grandparent, "More", "By message", "Enter a code");
  await paste(host, grandparent, `[29/12/2026, 10:15] “${first.replaceAll("-", "–")}”`);
  await activate(grandparent, "I am Owl");
  await waitFor(grandparent, "2-3-1 normal", "computer");
  await waitFor(grandparent, "2-3-1 normal B1", "human");
  await press(grandparent, "c 1 Enter");
  const second = await send(grandparent, "Fox");
  assert.doesNotMatch(second, /http/);

  await activate(child, "Enter a code");
  await paste(child, child, second);
  await waitFor(child, "2-3-1 normal B1 C1", "human");
  await press(child, "a 2 Enter");
  await waitFor(child, "2-3-1 normal B1 C1 A2", "computer");
  await child.reload();
  await waitUntilDrawn(child);
  const third = await send(child, "Owl");

  await activate(grandparent, "Enter a code");
  await paste(host, grandparent, third);
  await waitFor(grandparent, "2-3-1 normal B1 C1 A2", "human");
  await activate(grandparent, "Menu", "Your games");
  for (const [text, why] of [[first, "an old message"], [third, "opened that message before"], [second, "your own message"]]) {
    await activate(grandparent, "Enter a code");
    await paste(host, grandparent, text);
    await waitForStatus(grandparent, why);
    await activate(grandparent, "Back");
  }
  await activate(grandparent, "Your turn against Fox");
  await waitFor(grandparent, "2-3-1 normal B1 C1 A2", "human");
  await press(grandparent, "b 2 Enter");
  const end = await send(grandparent, "Fox");

  await activate(child, "Enter a code");
  await paste(child, child, end);
  await waitForStatus(child, "Owl wins!");
  assert.equal((await state(child)).code, (await state(grandparent)).code);
  await activate(child, "Rematch");
  await waitFor(child, "2-3-1 normal", "computer");
});

test("a message's link opens its game, and a broken one names its cause", async (t) => {
  const page = await open(t, "?game=3-4-5+kayles+normal+C1%402&post=panda-owl-bcdfgh.", calm);
  await activate(page, "I am Fox");
  await waitFor(page, "3-4-5 kayles normal C1@2", "human");
  await waitForStatus(page, "Panda took 1 skittle");
  await waitForStatus(await open(t, "?game=3-4-5+normal&post=panda-owl-bcd"), "cut short");
});

test("the podium is saved as a picture where there is no share sheet", async (t) => {
  const save = readFileSync(new URL("../../tests/saves/version-4.json", import.meta.url), "utf8");
  const prepare = (page) => page.addInitScript((text) => localStorage.setItem("nim-night.save", text), save);
  const page = await open(t, "", { ...calm, prepare });
  await activate(page, "Game night", "Carry on", "Join or leave", "Record", /We beat Pip/);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Share a picture")]);
  const file = readFileSync(await download.path());
  assert.deepEqual([download.suggestedFilename(), file.toString("latin1", 1, 4), file.readUInt32BE(16)], ["nim-night-2026-12-20.png", "PNG", 1080]);
});
