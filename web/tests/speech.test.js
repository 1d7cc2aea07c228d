import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { activate, click, press, pressKeyed, useBrowser, waitForStatus } from "./game.js";
import { lastSaid, standInForVoices } from "./voices.js";

const open = useBrowser();
const [WINDOWS, LINUX, ANDROID] = ["Windows NT 10.0", "X11; Linux x86_64", "Linux; Android 15"].map((system) => `Mozilla/5.0 (${system}) Chrome/140.0`);
const LOCAL = [["Local", "en-US", true]];

test("it speaks with a voice on the device alone, new speech cuts off the old, and mute silences it", async (t) => {
  const page = await open(t, "?game=3-4-5&opponent=human", { prepare: standInForVoices, userAgent: WINDOWS });
  const remote = [["Server", "en-US", false], ["Serveur", "fr-FR", false]];
  await page.evaluate((voices) => window.install(voices), remote);
  await activate(page, "Menu", "Settings");
  await page.getByText("no voice for English").waitFor();
  await activate(page, "Done", "Keep playing");
  await button(page, "Menu").waitFor();
  assert.equal(await button(page, "Read aloud").count(), 0);

  await page.evaluate((voices) => window.install(voices), [...remote, ["Phone", "eng-US", true], ["Handy", "deu-DEU-f00", true]]);
  await click(page, "Read aloud");
  await lastSaid(page, "Phone: Whoever takes the last coin loses. On your turn");
  await pressKeyed(page, "menu", "settings");
  await page.getByRole("switch", { name: "Always read aloud" }).dispatchEvent("click");
  await pressKeyed(page, "language", "language-de", "back", "back", "keep-playing");
  await lastSaid(page, "Handy: ");
  await page.evaluate(() => (window.said = []));
  await press(page, "a 2 Enter");
  await lastSaid(page, "Handy: ");
  await press(page, "m b 1 Enter");
  await waitForStatus(page, "B");
  assert.deepEqual((await page.evaluate(() => window.said)).map((line) => line.slice(0, 5)), ["(cut)", "Handy", "(cut)"]);

  await pressKeyed(page, "menu", "settings", "language", "language-fr", "back");
  await page.locator('[data-key="no-voice"]').waitFor();
});

test("on Linux it asks for voices only once the offer is taken up", async (t) => {
  const page = await open(t, "?journey=first-coins", { prepare: standInForVoices, userAgent: LINUX });
  await click(page, /^Row A, coin 1 of/);
  await button(page, "Take 1 coin").waitFor();
  assert.equal(await page.evaluate(() => window.wasAskedForVoices), undefined);
  await page.evaluate((voices) => window.install(voices), LOCAL);
  await click(page, "Read to me");
  await page.waitForFunction(() => window.wasAskedForVoices);
  // The stand-in wants a gesture once it has voices, as only iOS really does.
  await press(page, "Shift");
  await lastSaid(page, "Local: ");
});

for (const [userAgent, name] of [[WINDOWS, "Zoë"], [ANDROID, "Fox"]]) {
  test(`a player is spoken of as ${name} on ${userAgent}`, async (t) => {
    const save = JSON.parse(readFileSync(new URL("../../tests/saves/version-1.json", import.meta.url), "utf8"));
    Object.assign(save.settings, { muted: false, reads_aloud: true });
    save.family.nights.at(-1).date = new Date().toLocaleDateString("sv");
    const store = (page) => page.addInitScript((text) => localStorage.setItem("nim-night.save", text), JSON.stringify(save));
    const page = await open(t, "", { prepare: (page) => standInForVoices(page).then(() => store(page)), userAgent });
    await page.evaluate((voices) => window.install(voices), LOCAL);
    await press(page, "Shift");
    await pressKeyed(page, "continue");
    await page.waitForFunction((name) => window.said.join().includes(name), name);
    assert.equal(await page.evaluate(() => window.said.join().includes("Zoë")), name === "Zoë");
  });
}
