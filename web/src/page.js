// The page's fixed elements, and the cover that shows while the game loads or after it stops.

import { giveWayToUpdate } from "./offline.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`index.html has no ${selector}`);
  return element;
}

export const game = find("#game", HTMLElement);
export const canvas = find("#game canvas", HTMLCanvasElement);
export const stage = find("#stage", HTMLElement);
export const progressBar = find("progress", HTMLProgressElement);
export const twinLayer = find("#twins", HTMLElement);
export const statusLine = find("#status", HTMLElement);
export const failureTemplate = find("#failure", HTMLTemplateElement);
const cover = find("#cover", HTMLElement);

let failed = false;

/** @returns {boolean} */
export function hasFailed() {
  return failed;
}

/** @returns {void} */
export function uncover() {
  cover.hidden = true;
}

/**
 * Says why the game stopped. Its button reloads, and the address brings back the same move.
 * @param {"download" | "webgl" | "old" | "graphics" | "crash"} cause
 * @returns {void}
 */
export function showFailure(cause) {
  if (failed) return;
  failed = true;
  giveWayToUpdate();
  // A pointer that is down stays with the canvas, even under the cover.
  for (const type of ["pointermove", "pointerup"]) window.addEventListener(type, (event) => event.stopPropagation(), { capture: true });
  const alert = document.importNode(failureTemplate.content, true);
  for (const message of alert.querySelectorAll("p")) {
    if (message.dataset.cause === cause) message.hidden = false;
    else message.remove();
  }
  const button = alert.querySelector("button");
  find("#loading", HTMLElement).replaceWith(alert);
  twinLayer.replaceChildren();
  game.dataset.turn = "none";
  cover.hidden = false;
  button?.focus({ preventScroll: true });
}
