// What the game does differently for Apple's browsers and for phones. `slow/webkit.test.js` runs their engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { attachMeter, waitForRest } from "../tools/meter.js";
import { activate, byButtons, click, press, tap, useBrowser, waitFor, waitForStatus, win } from "./game.js";

const open = useBrowser();

function asIphone(page) {
  return page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  });
}

async function winTheFirstTable(game) {
  await activate(game, "Play");
  await win(game, byButtons(game, activate));
  await activate(game, "Next table");
}

test("in another site's frame it warns that the save may be lost, and elsewhere asks to keep it", async (t) => {
  const { page, game } = await open.framed(t, { prepare: asIphone, hasTouch: true });
  await winTheFirstTable(game);
  await waitForStatus(game, "may forget your games");
  await Promise.all([page.waitForEvent("download"), activate(game, "Export to a file")]);
  await activate(game, "Menu", "Settings");
  await game.getByText("may be on silent").waitFor();

  await page.goto(open.server().url);
  await waitUntilDrawn(page);
  assert.equal(await page.evaluate(() => window.hasAskedToPersist), undefined);
  await winTheFirstTable(page);
  await waitForStatus(page, "I am Sage");
  assert.equal(await page.evaluate(() => window.hasAskedToPersist), true);
});

test("Copy and Share happen inside the click, the tap or the key that asks for them", async (t) => {
  const noteGestures = async (page) => {
    await Promise.all([asIphone(page), attachMeter(page)]);
    await page.addInitScript(() => {
      window.during = [];
      const note = () => window.during.push(window.event?.type ?? "no event");
      document.execCommand = note;
      navigator.canShare = () => true;
      navigator.share = async () => void note();
    });
  };
  const page = await open(t, "?game=3-4-5+A1&by=message", { prepare: noteGestures, hasTouch: true });
  const ways = [
    () => click(page, /^Send to/),
    () => click(page, "Copy"),
    () => tap(page, "Send again"),
    // A screen reader's click comes from the browser, as this one does, and not from a script.
    async () => {
      await page.addStyleTag({ content: "#twins button { pointer-events: auto !important }" });
      await click(page, "Copy");
    },
    () => page.getByRole("button", { name: "Copy" }).press("Enter"),
  ];
  for (const [done, way] of ways.entries()) {
    await waitForRest(page);
    await way();
    await page.waitForFunction((done) => window.during.length > done, done);
  }
  assert.deepEqual(await page.evaluate(() => window.during), ["pointerup", "pointerup", "pointerup", "click", "keydown"]);
});

test("no shader has a flat varying or medium precision, and 100 objects take at most 12 draws", async (t) => {
  const noteGraphics = async (page) => {
    await attachMeter(page);
    await page.addInitScript(() => {
      const gl = WebGL2RenderingContext.prototype;
      const { compileShader, drawArraysInstanced } = gl;
      window.shaders = [];
      gl.compileShader = function (shader) {
        window.shaders.push(this.getShaderSource(shader));
        return compileShader.call(this, shader);
      };
      // The interface's draws have indices, and the table's have none.
      let draws = 0;
      gl.drawArraysInstanced = function (...values) {
        if (draws++ === 0) queueMicrotask(() => ([window.draws, draws] = [draws, 0]));
        return drawArraysInstanced.apply(this, values);
      };
    });
  };
  const page = await open(t, "?game=40-40-20+A40&opponent=human", { prepare: noteGraphics, viewport: { width: 180, height: 320 } });
  await press(page, "b 4 0 Enter");
  await waitFor(page, "40-40-20 misere A40 B40", "human");
  await waitForRest(page);
  const { shaders, draws } = await page.evaluate(() => ({ shaders: window.shaders, draws: window.draws }));
  assert.ok(shaders.length > 10);
  assert.deepEqual(shaders.flatMap((source) => source.match(/\bflat\b.*|precision mediump float/) ?? []), []);
  t.diagnostic(`${draws} draws`);
  assert.ok(draws > 0 && draws <= 12, `${draws} draws`);
});

test("on a phone a sheet is printed from a tab of its own", async (t) => {
  const { page, game } = await open.framed(t, { hasTouch: true, isMobile: true });
  await page.context().addInitScript(() => (window.print = () => (window.printed = document.title)));
  await activate(game, "More", "Learn the secret", "More", "Print sheets");
  const [tab] = await Promise.all([page.waitForEvent("popup"), tap(game, "Print")]);
  await tab.waitForFunction(() => window.printed === "The rules of Nim");
});
