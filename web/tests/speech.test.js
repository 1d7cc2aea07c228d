import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { activate, click, press, pressKeyed, useBrowser, waitForStatus } from "./game.js";

const open = useBrowser();

/** Its voices come late, as Chrome's do, and like iOS it is silent unless its first utterance is in a gesture. */
function standIn(page) {
  return page.addInitScript(() => {
    let [voices, isUnlocked] = [[], false];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      cancel: () => window.said.at(-1) === "(cut)" || window.said.push("(cut)"),
      speak({ text, voice }) {
        isUnlocked ||= Boolean(window.event?.isTrusted && /click|key|touch/.test(window.event.type));
        if (isUnlocked && text) window.said.push(`${voice.name}: ${text}`);
      },
    });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.install = (more) => {
      voices = more.map(([name, lang, localService]) => ({ name, lang, localService, voiceURI: name, default: false }));
      synthesis.dispatchEvent(new Event("voiceschanged"));
    };
  });
}

const lastSaid = (page, start) => page.waitForFunction((start) => window.said.at(-1)?.startsWith(start), start);

test("it speaks with a voice on the device alone, new speech cuts off the old, and mute silences it", async (t) => {
  const page = await open(t, "?game=3-4-5&opponent=human", { prepare: standIn });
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
