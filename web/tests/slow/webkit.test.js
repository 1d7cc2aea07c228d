import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serveLikeItch, unpackUpload } from "../../tools/itch.js";
import { launchWebKit } from "../../tools/webdriver.js";
import { byKeys, byMouse, waitFor, win } from "./driven.js";

let [server, safari] = [];
before(async () => ([server, safari] = await Promise.all([serveLikeItch(unpackUpload()), launchWebKit()])));
after(() => Promise.all([server.close(), safari.close()]));

test("a game is won by keys", async () => {
  await safari.open(`${server.url}?game=3-4-5&opponent=perfect&seed=7`);
  await win(safari, byKeys);
  // With a star to keep, the offer of the home screen would turn up in the next test.
  await safari.evaluate("localStorage.clear()");
});

test("a move by mouse survives a reload, and Back leaves the menu", async () => {
  await safari.open(`${server.url}?game=1-3-5-7&opponent=human`);
  await waitFor(safari, "1-3-5-7 misere", "human");
  await byMouse(safari, "c", 2);
  await waitFor(safari, "1-3-5-7 misere C2", "human");
  await safari.reload();
  await waitFor(safari, "1-3-5-7 misere C2", "human");
  await safari.click("menu");
  await waitFor(safari, "1-3-5-7 misere C2", "none");
  await safari.evaluate("history.back()");
  await waitFor(safari, "1-3-5-7 misere C2", "human");
});

test("Copy works though the mouse moves on as it clicks", async () => {
  await safari.open(`${server.url}?game=2-2&opponent=human`);
  await safari.click("menu", "game-code");
  await safari.evaluate("(window.copies = [], document.execCommand = new Proxy(document.execCommand, { apply: (...call) => copies.push(Reflect.apply(...call)) }), 0)");
  for (let clicks = 0; clicks < 5; clicks++) await safari.clickAndSlip("copy");
  await safari.find("[role=status]", "copied");
  assert.deepEqual(await safari.evaluate("copies"), Array(5).fill(true));
});

test("a lesson in Japanese, and a name in Arabic", async () => {
  await safari.open(`${server.url}?lesson=1&lang=ja`);
  await waitFor(safari, "3 normal", "human");
  assert.match(await safari.evaluate("document.querySelector('[data-key=coach]').textContent"), /\p{Script=Hiragana}/u);
  await safari.open(server.url);
  await safari.click("game-night", "animal-fox", "animal-owl", "names");
  await safari.find("input");
  await safari.evaluate("Object.assign(document.querySelector('input'), { value: 'ليلى' }).dispatchEvent(new Event('input'))");
  await safari.find("button", "ليلى");
});

test("in another site's frame the Journey is played, and the first star brings the warning about storage", async () => {
  await safari.open(server.url);
  await safari.evaluate("localStorage.clear()");
  await safari.open(server.hostUrl);
  await safari.enterFrame();
  await safari.click("play");
  await win(safari, byMouse);
  await safari.click("next-table");
  await safari.find("[role=status]", "may forget your games");
});
