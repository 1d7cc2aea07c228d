import assert from "node:assert/strict";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { waitForRest, attachMeter } from "../tools/meter.js";
import { byKeys, pressKeyed, useBrowser, waitForStatus, win } from "./game.js";

const open = useBrowser();
const ART = /\/art-[^/]*\.bin$/;

test("the first frame waits for no room, and with no art the table still plays", async (t) => {
  const asked = [];
  const neverAnswer = (page) => page.route(ART, (route) => asked.push(route.request().url()));
  const page = await open(t, "?seed=3", { prepare: neverAnswer });
  await pressKeyed(page, "play");
  await win(page, byKeys(page));
  assert.ok(asked.some((url) => url.includes("art-house-kitchen")), asked.join());
});

test("a room that has been seen looks the same with no network, and unlike one whose art is missing", async (t) => {
  const ROOM = "?journey=cellar";
  const picture = async (page) => {
    await waitForStatus(page, "Cellar");
    await waitForRest(page);
    return page.screenshot();
  };
  const page = await open(t, ROOM, { serviceWorkers: "allow", prepare: attachMeter });
  const online = await picture(page);
  await page.evaluate(async () => {
    const name = `art-house-cellar.${document.documentElement.dataset.build}.bin`;
    while (!(await caches.match(name))) await new Promise((later) => setTimeout(later, 100));
  });
  await page.context().route(ART, (route) => route.abort());
  await page.context().setOffline(true);
  await page.reload();
  await waitUntilDrawn(page);
  assert.ok(online.equals(await picture(page)));

  const refuse = (page) => attachMeter(page).then(() => page.route(ART, (route) => route.abort()));
  assert.ok(!online.equals(await picture(await open(t, ROOM, { mayFail: true, prepare: refuse }))));
});
