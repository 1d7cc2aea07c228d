import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, waitUntilDrawn } from "../tools/browser.js";
import { activate, blockStorage, letPressTakeEffect, press, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();

function alert(game, words) {
  return game.getByRole("alert").filter({ hasText: words });
}

const STOPPAGES = {
  "a lost graphics context": ["graphics", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()],
  "a crash": ["went wrong", (canvas) => void (canvas.getContext("webgl2").bindFramebuffer = () => { throw new Error("broken"); })],
};

for (const [fault, [words, cause]] of Object.entries(STOPPAGES)) {
  test(`${fault} gives a message and a button back to the same move, with storage blocked`, async (t) => {
    const { game } = await open.framed(t, { mayFail: true, prepare: blockStorage });
    await activate(game, "Choose a game", "3-4-5", "A friend", "I go first", "Row A, coin 1 of 3", "Take 1 coin");
    await waitForStatus(game, "cannot save");
    await waitFor(game, "3-4-5 misere A1", "human");
    await game.locator("canvas").evaluate(cause);
    await press(game, "a");
    await alert(game, words).getByRole("button").click();
    await waitFor(game, "3-4-5 misere A1", "human");
  });
}

test("a drag that ends behind the alert makes no move, in the save or on the table", async (t) => {
  const page = await open(t, "?game=3-4-5&opponent=human", { mayFail: true });
  const place = (key) => centreOf(page.locator(`[data-key="${key}"]`));
  await waitFor(page, "3-4-5 misere", "human");
  await press(page, "a 1 Enter");
  await waitFor(page, "3-4-5 misere A1", "human");
  await page.mouse.move(...(await place("object-c-3")));
  await page.mouse.down();
  await page.mouse.move(...(await place("dish-guest")), { steps: 4 });
  await letPressTakeEffect(page);
  await page.locator("canvas").evaluate(STOPPAGES["a lost graphics context"][1]);
  await alert(page, "graphics").waitFor();
  await page.mouse.up();
  await page.waitForTimeout(1500);
  const saved = await page.evaluate(() => Object.values(localStorage).join());
  assert.deepEqual([saved.includes("misere A1"), saved.includes("A1 C1")], [true, false]);
  await alert(page, "graphics").getByRole("button").click();
  await waitFor(page, "3-4-5 misere A1", "human");
});

test("a download that is cut says so, and the button tries again", async (t) => {
  const { traffic } = open.server();
  traffic.cutAfter = 1_000_000;
  const { game } = await open.framed(t, { mayFail: true });
  await alert(game, "could not be downloaded").waitFor();
  traffic.cutAfter = Infinity;
  await game.getByRole("button").click();
  await waitUntilDrawn(game);
});

test("the page says so when its script does not arrive", async (t) => {
  const page = await open(t, "", { mayFail: true, prepare: (page) => page.route("**/*.js", (route) => route.abort()) });
  const words = await page.getByRole("alert").innerText();
  assert.match(words, /^The game could not be downloaded[^.]*\.[^.]*\.\s*Bring the game back$/);
});

for (const [missing, words] of [["WebGL2RenderingContext", "no WebGL 2"], ["TransformStream", "too old"], ["OffscreenCanvas", "too old"]]) {
  test(`a Safari with no ${missing} is told so without the download`, async (t) => {
    const requests = [];
    const prepare = (page) => {
      page.on("request", (request) => requests.push(request.url()));
      return page.addInitScript((name) => delete window[name] && Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }), missing);
    };
    const { game } = await open.framed(t, { mayFail: true, prepare });
    await alert(game, words).getByRole("button").waitFor();
    assert.ok(requests.some((url) => /main\.\w+\.js$/.test(url)));
    assert.deepEqual(requests.filter((url) => url.includes(".wasm")), []);
  });
}

test("with no WebGL 2 the page says so", async (t) => {
  const noWebGl = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const { game } = await open.framed(t, { mayFail: true, prepare: noWebGl });
  await alert(game, "no WebGL 2").getByRole("button").waitFor();
});
