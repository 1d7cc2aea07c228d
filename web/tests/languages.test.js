import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../tools/serve.js";
import { activate, press, pressKeyed, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();
const OTHERS = LANGUAGES.filter((tag) => tag !== "en");
const TABLE = "game=3-4-5&opponent=human";

const shownIn = (page, tag) => page.locator(`html[lang="${tag}"]`).waitFor({ state: "attached" });
const twins = (page) =>
  page.locator("#twins > *").evaluateAll((all) => all.map((twin) => [twin.dataset.key, twin.textContent]));

function noteFetches(names) {
  return (page) => page.on("request", (request) => /(words|font)-/.test(request.url()) && names.push(request.url().replace(/.*\/|\..*/g, "")));
}

test("a link opens a table in each language, with the same keys, no English, and no other language fetched", async (t) => {
  const fetched = [];
  const page = await open(t, `?${TABLE}`, { prepare: noteFetches(fetched) });
  const english = new Map(await twins(page));
  assert.deepEqual(fetched, []);
  for (const tag of OTHERS) {
    await page.goto(`${open.server().url}?${TABLE}&lang=${tag}`);
    await waitFor(page, "3-4-5 misere", "human");
    await shownIn(page, tag);
    const own = await twins(page);
    assert.deepEqual(own.map(([key]) => key), [...english.keys()], tag);
    // French and Portuguese have the word "menu" too.
    assert.deepEqual(own.filter(([key, name]) => name === english.get(key) && key !== "menu"), [], tag);
    assert.doesNotMatch(`${own.map(([, name]) => name)} ${await page.getByRole("status").textContent()}`, /\b(the|row|coins?|takes?|turn|dish)\b/i);
    assert.deepEqual(fetched.splice(0).sort(), tag === "ja" ? ["font-ja", "words-ja"] : [`words-${tag}`]);
  }
});

test("it follows the browser, changes in mid-game, and a pick outlives the link and a reload", async (t) => {
  const page = await open(t, "", { locale: "es-MX" });
  await shownIn(page, "es");
  await page.goto(`${open.server().url}?${TABLE}&lang=fr`);
  await waitFor(page, "3-4-5 misere", "human");
  await press(page, "a 1 Enter b 2");
  const { traffic } = open.server();
  traffic.bytes = 0;
  await pressKeyed(page, "menu", "settings", "language", "language-ja");
  await shownIn(page, "ja");
  t.diagnostic(`Japanese adds ${traffic.bytes} bytes`);
  assert.ok(traffic.bytes > 0 && traffic.bytes <= 300_000);
  await pressKeyed(page, "back", "back", "keep-playing", "take");
  await waitFor(page, "3-4-5 misere A1 B2", "human");
  await page.reload();
  await waitFor(page, "3-4-5 misere A1 B2", "human");
  assert.match(await page.getByRole("status").textContent(), /\p{Script=Hiragana}/u);
});

test("a language that fails to arrive says so, leaves the game playable, and can be tried again", async (t) => {
  const portal = (route) => route.fulfill({ contentType: "text/html", body: "<h1>Please log in</h1>" });
  const page = await open(t, `?${TABLE}&lang=de`, { mayFail: true, prepare: (page) => page.route("**/words-*", (route) => route.abort()) });
  await waitForStatus(page, "could not be loaded: Deutsch");
  await press(page, "a 1 Enter");
  await waitFor(page, "3-4-5 misere A1", "human");
  await page.route("**/words-*", portal);
  await pressKeyed(page, "menu", "settings", "language", "language-ru");
  await waitForStatus(page, "could not be loaded: Русский");
  await shownIn(page, "en");
  await page.unrouteAll();
  await pressKeyed(page, "language-ru");
  await shownIn(page, "ru");
});

for (const [ending, end, check] of [
  ["changes over when it arrives", (route) => route.continue(), (page) => shownIn(page, "de")],
  ["says so when it fails", (route) => route.abort(), (page) => waitForStatus(page, "could not be loaded: Deutsch")],
]) {
  test(`with a language that stalls, the game starts in English and ${ending}`, async (t) => {
    const held = [];
    const prepare = (page) => page.route("**/words-*", (route) => held.push(route));
    const page = await open(t, `?${TABLE}`, { locale: "de", mayFail: true, prepare });
    await waitFor(page, "3-4-5 misere", "human");
    await shownIn(page, "en");
    assert.equal(held.length, 1, "it waited until the first request was given up");
    await end(held[0]);
    await check(page);
  });
}

test("the page's own messages are in the language, and an unknown one names those that there are", async (t) => {
  const page = await open(t, "?lang=ru", { mayFail: true, prepare: (page) => page.route("**/*.wasm*", (route) => route.abort()) });
  await page.getByRole("alert").filter({ hasText: /^[^a-z]+$/i }).waitFor();
  await page.unrouteAll();
  await page.goto(`${open.server().url}?lang=klingon`);
  await waitForStatus(page, `choose from en, ${OTHERS.join(", ")}`);
});

test("a name is composed with an input method, whose Enter does not end it, and is painted by the browser", async (t) => {
  const notePaint = (page) =>
    page.addInitScript(() => {
      const fill = CanvasRenderingContext2D.prototype.fillText;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.painted = text;
        return fill.call(this, text, ...place);
      };
    });
  const page = await open(t, "", { prepare: notePaint });
  await activate(page, "Game night", "Fox", "Owl", "Names");
  const [field, method] = [page.getByRole("textbox"), await page.context().newCDPSession(page)];
  await field.focus();
  for (const text of ["s", "さ", "さくら"]) await method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await method.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await method.send("Input.insertText", { text: "桜🌸" });
  assert.equal(await field.inputValue(), "桜🌸");
  await activate(page, "Done");
  await page.waitForFunction(() => window.painted === "桜🌸");
});
