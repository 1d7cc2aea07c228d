import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serveLikeItch, unpackUpload } from "../../tools/itch.js";
import { serve } from "../../tools/serve.js";
import { launchFirefox } from "../../tools/webdriver.js";
import { byKeys, byMouse, waitFor, win } from "./driven.js";

let [itch, firefox] = [];
before(async () => ([itch, firefox] = await Promise.all([serveLikeItch(unpackUpload()), launchFirefox()])));
after(() => Promise.all([itch.close(), firefox.close()]));

test("in another site's frame a newcomer wins the first table by mouse, and a reload keeps the stars", async () => {
  await firefox.open(itch.hostUrl);
  await firefox.enterFrame();
  await firefox.click("play");
  await win(firefox, byMouse);
  await firefox.reload();
  await firefox.enterFrame();
  await firefox.click("scene-journey");
  await firefox.find("[role=status]", "Lamps lit: 1 of");
});

test("with its host gone it opens at the same move, and the game is won by keys", async () => {
  const host = await serve(0, unpackUpload());
  await firefox.open(`${host.url}?game=3-4-5&opponent=perfect&seed=7`);
  await waitFor(firefox, "3-4-5 misere", "human");
  await byKeys(firefox, "a", 2);
  await firefox.find('#game[data-code^="3-4-5 misere A2 "][data-turn="human"]');
  const code = await firefox.evaluate("document.getElementById('game').dataset.code");
  await firefox.waitUntil("navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')");
  host.close();
  await assert.rejects(fetch(host.url));
  // The driver's own reload goes round the service worker.
  await firefox.evaluate("(window.isOld = true, location.reload())");
  await firefox.waitUntil("!window.isOld");
  await waitFor(firefox, code, "human");
  await win(firefox, byKeys);
});
