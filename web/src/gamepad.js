// A browser tells of no button on a gamepad, so the page asks while one is connected. The game hears only of
// changes, and so draws no frames for a gamepad at rest.

import { send } from "./actions.js";
import { resumeSound } from "./sound.js";

/** By the standard layout. @type {Record<number, string>} */
const BUTTONS = { 0: "south", 1: "east", 2: "west", 3: "north", 4: "left-shoulder", 5: "right-shoulder", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };
const STICK = [["left", "right"], ["up", "down"]];
/** A stick counts as pushed beyond the first, until it is back within the second. The desktop has the same. */
const [PUSHED, LET_GO] = [0.6, 0.35];
const POLL_MS = 12;

/** Such as "0 south". @type {Set<string>} */
let held = new Set();
/** @type {ReturnType<typeof setInterval> | undefined} */
let polling;

/** @returns {Gamepad[]} */
function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A page that is not secure has no such function, and a frame may be forbidden it.
    return [];
  }
}

/** @returns {void} */
function poll() {
  const pads = document.hidden ? [] : connected();
  const before = held;
  held = new Set();
  for (const { index, buttons, axes } of pads) {
    for (const [nth, name] of Object.entries(BUTTONS)) if (buttons[Number(nth)]?.pressed) held.add(`${index} ${name}`);
    for (const [nth, ways] of STICK.entries()) {
      const way = `${index} ${ways[Number(axes[nth] > 0)]}`;
      if (Math.abs(axes[nth]) > (before.has(way) ? LET_GO : PUSHED)) held.add(way);
    }
  }
  const isDirection = (/** @type {string} */ one) => STICK.flat().includes(one.split(" ")[1]);
  if ([...before].some((one) => !held.has(one) && isDirection(one))) send({ twin: "", kind: "gamepad" });
  for (const one of held) {
    if (before.has(one)) continue;
    resumeSound();
    send({ twin: "", kind: "gamepad", button: one.split(" ")[1] });
  }
  if (pads.length > 0) polling ??= setInterval(poll, POLL_MS);
  else polling = void clearInterval(polling);
}

/** @returns {void} */
export function watchGamepads() {
  for (const change of ["gamepadconnected", "gamepaddisconnected"]) window.addEventListener(change, poll);
  document.addEventListener("visibilitychange", poll);
  poll();
}
