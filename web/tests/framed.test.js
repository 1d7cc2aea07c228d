import assert from "node:assert/strict";
import { test } from "node:test";
import { button, centreOf } from "../tools/browser.js";
import { activate, byButtons, byKeys, click, press, useBrowser, waitFor, waitForStatus, win } from "./game.js";

const open = useBrowser();

function hostState(page) {
  return page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]);
}

function canvasBox(game) {
  return game.locator("canvas").boundingBox();
}

test("the mouse plays a whole game, and a click on the menu does not reach the coin beneath", async (t) => {
  const { page, game } = await open.framed(t);
  await click(game, "Choose a game", "3-4-5", "Beginner", "I go first");
  const coin = await centreOf(button(game, "Row C, coin 1 of 5"));
  await click(game, "Menu");
  await waitForStatus(game, "Menu");
  await page.mouse.click(coin[0] - 22, coin[1]);
  await press(game, "Escape");
  await waitFor(game, "3-4-5 misere", "human");
  assert.equal(await game.getByRole("button", { pressed: true }).count(), 0);
  await win(game, byButtons(game, click));
});

test("the keyboard plays a whole game from the title, scrolls nothing, and Tab leaves the frame", async (t) => {
  const { page, game } = await open.framed(t);
  await press(game, "Tab");
  await game.locator("button:focus", { hasText: "Play" }).waitFor();
  await press(game, "Enter");
  await waitForStatus(game, "Pip says");
  await press(game, "ArrowDown ArrowDown Space");
  await waitForStatus(game, /Row B: 1 of \d picked up/);
  await press(game, "Escape");
  await win(game, byKeys(game));
  await button(game, "Next table").waitFor();
  assert.deepEqual(await hostState(page), [0, 1, ""]);
  for (let tabs = 0; (await page.locator("a:focus").count()) === 0; tabs++) {
    assert.ok(tabs < 20, "the focus is trapped");
    await press(game, "Tab");
  }
});

test("roles and names alone play a whole game, and each step is announced", async (t) => {
  const { game } = await open.framed(t);
  await activate(game, "Choose a game", "3-4-5", "Beginner", "I go first");
  await waitForStatus(game, "Whoever takes the last coin loses. Your turn.");
  await activate(game, "Row B, coin 1 of 4", "Row A, coin 1 of 3");
  await waitForStatus(game, "One row at a time");
  await activate(game, "Row A, coin 2 of 3", "Take 2 coins");
  await waitForStatus(game, /Beginner took \d coins? from row [ABC]. Your turn./);
  await win(game, byButtons(game, activate));
});

test("swiping and pinching neither scroll nor zoom the host page", async (t) => {
  const { page } = await open.framed(t, { hasTouch: true, isMobile: true });
  const input = await page.context().newCDPSession(page);
  await input.send("Input.synthesizeScrollGesture", { x: 180, y: 300, yDistance: -150, gestureSourceType: "touch" });
  await input.send("Input.synthesizePinchGesture", { x: 180, y: 200, scaleFactor: 2, gestureSourceType: "touch" });
  assert.deepEqual(await hostState(page), [0, 1, ""]);
});

test("the game's code can be seen and copied, though the frame may not use the clipboard API", async (t) => {
  const { page, game } = await open.framed(t);
  await click(game, "Choose a game", "3-4-5", "Beginner", "I go first", "Menu", "Game code", "Copy the code");
  await waitForStatus(game, "The code is copied");
  assert.equal(await game.getByRole("textbox", { name: "Game code" }).inputValue(), "3-4-5 misere");
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await press(game, "ControlOrMeta+v");
  assert.equal(await page.locator("textarea").inputValue(), "3-4-5 misere");
});

test("the canvas follows rotation and keeps out of the safe area's insets", async (t) => {
  const page = await open(t, "?game=2-2&opponent=human");
  await page.setViewportSize({ width: 640, height: 360 });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 40, bottom: 20 } });
  await page.waitForFunction(() => document.querySelector("canvas").width === 600);
  assert.deepEqual(await canvasBox(page), { x: 40, y: 0, width: 600, height: 340 });
  await press(page, "a");
  await waitForStatus(page, "Row A: 0 of 2");
  await click(page, "Row B, coin 2 of 2", "Take 1 coin");
  await waitFor(page, "2-2 misere B1", "human");
});

test("the canvas stays within the device's texture limit, and clicks still land", async (t) => {
  const limitTextures = (page) =>
    page.addInitScript(() => {
      const ask = WebGL2RenderingContext.prototype.getParameter;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : ask.call(this, name);
      };
    });
  const page = await open(t, "?game=2-2&opponent=human", { prepare: limitTextures, viewport: { width: 2600, height: 420 }, reducedMotion: "reduce" });
  assert.ok((await page.locator("canvas").evaluate((canvas) => canvas.width)) <= 2048);
  assert.equal(Math.round((await canvasBox(page)).width), 2600);
  await click(page, "Row B, coin 2 of 2", "Take 1 coin");
  await waitFor(page, "2-2 misere B1", "human");
});
