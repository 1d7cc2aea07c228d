import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "../tools/browser.js";
import { attachMeter, framesIn, readMeter, waitForRest } from "../tools/meter.js";
import { attachPad, flickStick, holdPad, padReads, pressPad, setPlugged } from "../tools/pad.js";
import { state, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();

async function openWithPad(t, address) {
  const page = await open(t, address, { prepare: (page) => attachMeter(page).then(() => attachPad(page)) });
  await setPlugged(page, true);
  return page;
}

test("a game is played from the title by gamepad alone", async (t) => {
  const page = await openWithPad(t, "?opponent=human");
  await button(page, "Play").waitFor();
  await pressPad(page, "south");
  await waitFor(page, "3-4-5 misere", "human");
  await pressPad(page, "down down down right right right right right left south");
  await waitFor(page, "3-4-5 misere C4", "human");

  await pressPad(page, "start");
  await button(page, "Main menu").waitFor();
  await pressPad(page, "east");
  await waitFor(page, "3-4-5 misere C4", "human");

  await pressPad(page, "down right right right south");
  await waitFor(page, "3-4-5 misere C4 A3", "human");
  await pressPad(page, "down right right right right south");
  await waitFor(page, "3-4-5 misere C4 A3 B4", "human");
  await flickStick(page, [1, 0]);
  await pressPad(page, "south");
  await waitFor(page, "3-4-5 misere C4 A3 B4 C1", "over");
  await waitForStatus(page, "Fox wins!");
});

test("a connected gamepad at rest draws no frames, and a press wakes the game", async (t) => {
  const page = await openWithPad(t, "?game=3-4-5&opponent=human");
  await waitFor(page, "3-4-5 misere", "human");
  await pressPad(page, "right south");
  await waitFor(page, "3-4-5 misere A1", "human");
  await waitForRest(page);
  const [reads, { frames }] = [await padReads(page), await readMeter(page)];
  assert.equal(await framesIn(page, 5), 0);
  assert.ok((await padReads(page)) > reads, "the gamepad is still being read");

  await pressPad(page, "right");
  await button(page, "Take 1 coin").waitFor();
  assert.ok((await readMeter(page)).frames > frames, "the meter counts");
});

test("a gamepad unplugged with a direction held stops repeating, and loses nothing", async (t) => {
  const page = await openWithPad(t, "?game=3-4-5+C1&opponent=human");
  await waitFor(page, "3-4-5 misere C1", "human");
  await holdPad(page, "right");
  await button(page, "Take 3 coins").waitFor();
  await setPlugged(page, false);
  // A direction that still repeated would keep the frames coming.
  await waitForRest(page);
  assert.deepEqual(await state(page), { code: "3-4-5 misere C1", turn: "human" });

  await setPlugged(page, true);
  await pressPad(page, "south");
  await waitFor(page, "3-4-5 misere C1 A3", "human");
});
