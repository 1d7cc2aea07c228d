import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { activate, click, press, pressKeyed, useBrowser, waitForStatus } from "./game.js";
import { lastSaid, standInForVoices } from "./voices.js";

const open = useBrowser();

test("it speaks with a voice on the device alone, new speech cuts off the old, and mute silences it", async (t) => {
  const page = await open(t, "?game=3-4-5&opponent=human", { prepare: standInForVoices });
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
