// Calls the page's scripts as the game would, with no game, to see just what crosses between them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../tools/serve.js";
import { useBrowser } from "./game.js";
import { lastSaid, standInForVoices } from "./voices.js";

const open = useBrowser();
const sources = await serve(0, fileURLToPath(new URL("../src/", import.meta.url)));
after(sources.close);

const PAGE = readFileSync(new URL("../index.html", import.meta.url), "utf8").replace(/<(script|link|img) .*/g, "");
const MOST_BYTES = 64 * 1024;
const FIELD = { id: "1", key: "code", role: "textbox", name: "Code", value: "", pressed: null, area: [0, 0, 200, 40] };
const TAKE = { id: "2", key: "take", role: "button", name: "Take", description: "Ends your turn", pressed: null, area: [0, 50, 200, 40] };

function loadBridge(page) {
  return page.evaluate(async () => {
    Object.assign(window, { BUILD: "test", LANGUAGES: ["en"], LANGUAGES_WITH_FONTS: [] });
    const bridge = (window.bridge = await import("./bridge.js"));
    window.show = (state) => bridge.endFrame(JSON.stringify({ code: "", turn: "none", link: [], depth: 0, twins: [], status: "", focus: "", ...state }));
    window.taken = () => JSON.parse(bridge.takeActions());
    bridge.firstFrameDrawn();
  });
}

async function openBridge(t, address = "", prepare) {
  const servePage = (page) => page.route(({ pathname }) => !pathname.endsWith(".js"), (route) => route.fulfill({ contentType: "text/html", body: PAGE }));
  const page = await open(t, sources.url + address, { mayFail: true, prepare: (page) => Promise.all([servePage(page), prepare?.(page)]) });
  page.setDefaultTimeout(5000);
  await loadBridge(page);
  return page;
}

async function openWithVoices(t) {
  const page = await openBridge(t, "", standInForVoices);
  await page.evaluate(() => window.install([["Phone", "en-US", true], ["Telefono", "it-IT", true]]));
  await page.evaluate(() => window.bridge.findVoice(true));
  return page;
}

test("speech begins within the first gesture, and what follows a cut is not cut with it", async (t) => {
  const page = await openWithVoices(t);
  await page.evaluate(() => window.bridge.speak("One", 1));
  await page.keyboard.press("Shift");
  await lastSaid(page, "Phone: One");
  await page.evaluate(() => ["Two", "Three"].forEach((text) => window.bridge.speak(text, 1)));
  await lastSaid(page, "Phone: Three");
  await page.evaluate(() => (window.bridge.speak("Four", 1), window.bridge.hush()));
  await page.waitForTimeout(400);
  assert.deepEqual(await page.evaluate(() => window.said), ["Phone: One", "(cut)", "Phone: Three", "(cut)"]);
});

test("a translator does not change the voice", async (t) => {
  const page = await openWithVoices(t);
  await page.evaluate(() => ((document.documentElement.lang = "it"), window.bridge.speak("Your turn", 1)));
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => window.said.some((line) => line.includes("Your turn")));
  assert.equal(await page.evaluate(() => window.said.at(-1)), "Phone: Your turn");
});

test("what a translator has rewritten is written again only when the game changes it", async (t) => {
  const page = await openBridge(t);
  const [changes, status] = await page.evaluate((twins) => {
    window.show({ twins, status: "Your turn" });
    const [field, take, status] = document.querySelectorAll("#twins > *, #status");
    [field.ariaLabel, take.textContent, take.ariaDescription, status.textContent] = ["Codice", "Prendi", "Finisce il turno", "Tocca a te"];
    const observer = new MutationObserver(() => {});
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-label", "aria-description"] });
    window.show({ twins, status: "Your turn", focus: "2" });
    const changes = observer.takeRecords().length;
    window.show({ twins, status: "You win!" });
    return [changes, status.textContent];
  }, [FIELD, TAKE]);
  assert.deepEqual([changes, status], [0, "You win!"]);
});

test("the game hears when the share sheet is closed on a text, and not when it is used or already open", async (t) => {
  const page = await openBridge(t);
  const share = (name) =>
    page.evaluate(async (name) => {
      navigator.share = async () => name && Promise.reject(new DOMException("", name));
      window.bridge.openShareSheet("Your move");
      await new Promise((later) => setTimeout(later));
      return window.taken();
    }, name);
  assert.deepEqual(await share("AbortError"), [{ twin: "", kind: "share-closed" }]);
  assert.deepEqual([await share(""), await share("InvalidStateError")], [[], []]);
  assert.deepEqual(await share("NotAllowedError"), [{ twin: "", kind: "share", text: "Your move" }]);
});

test("of a huge paste the game gets just enough to refuse it, and never half a character", async (t) => {
  const page = await openBridge(t);
  await page.evaluate((field) => window.show({ twins: [field] }), FIELD);
  const field = page.getByRole("textbox");
  const handed = async (text) => {
    await field.selectText();
    await page.keyboard.insertText(text);
    return page.evaluate(() => window.taken().at(-1).text);
  };
  for (const text of ["a".repeat(300_000), `\ufeff${"a".repeat(300_000)}`, `${"a".repeat(MOST_BYTES)}🌸🌸`, "é".repeat(80_000)]) {
    const bytes = Buffer.byteLength(await handed(text));
    assert.ok(bytes > MOST_BYTES && bytes <= MOST_BYTES + 4, `${bytes} bytes`);
    assert.ok((await field.inputValue()).length < 2 * MOST_BYTES);
  }
  assert.ok((await handed("a".repeat(MOST_BYTES))) === "a".repeat(MOST_BYTES));
  await field.evaluate((input) => Object.assign(input, { value: "a\ud83c" }).dispatchEvent(new Event("input")));
  assert.equal(await page.evaluate(() => window.taken().at(-1).text), "a\ufffd");
});

test("behind the alert the address still follows the game, which does not hear Back", async (t) => {
  const page = await openBridge(t);
  await page.evaluate(() => {
    window.show({ link: [["game", "3"]], depth: 1 });
    window.bridge.crashed("on purpose");
    window.show({ link: [["game", "3 A1"]], depth: 1 });
  });
  assert.equal(await page.evaluate(() => location.hash), "#game=3+A1");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => history.state.depth === 0 && location.hash === "#game=3+A1");
  assert.deepEqual(await page.evaluate(() => window.taken()), []);
  assert.ok(await page.getByRole("alert").isVisible());
});

test("a chosen file arrives whole, or empty if it is not valid text", async (t) => {
  const page = await openBridge(t);
  const read = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.evaluate(() => window.bridge.chooseFile(1000))]);
    await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer });
    return (await (await page.waitForFunction(() => [window.bridge.takeChosenFile()].filter((text) => text !== undefined).map((text) => ({ text }))[0])).jsonValue()).text;
  };
  const text = '{"Zoë 🌸 \ufffd"}';
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const valid of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(text), utf16(text).swap16()]) assert.equal(await read(valid), text);
  for (const invalid of [Buffer.from('{"Zoë"}', "latin1"), utf16("{\ud83c}"), utf16(text).subarray(0, -1), Buffer.alloc(0)]) assert.equal(await read(invalid), "");
});

test("`kept` is passed on only from a fragment that the page wrote itself", async (t) => {
  const page = await openBridge(t, "?game=3&kept=1");
  const names = () => page.evaluate(() => JSON.parse(window.bridge.launchDetails()).parameters.map(([name]) => name));
  const reload = () => page.reload().then(() => loadBridge(page));
  assert.deepEqual(await names(), ["game"]);

  await page.goto(`${sources.url}#game=4&kept=1`).then(() => loadBridge(page));
  assert.deepEqual(await names(), ["game"]);
  await page.evaluate(() => window.show({ link: [["game", "4 A1"], ["kept", "1"]], depth: 1 }));
  await reload();
  assert.deepEqual(await names(), ["game", "kept"]);

  // The copied address is still in the history, in an entry that is now the page's own.
  await page.goBack();
  await reload();
  assert.deepEqual(await names(), ["game"]);
});
