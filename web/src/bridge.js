// Everything that the game calls in the page. The other side is src/game/platform/page/.

import { noteFrameEnded } from "./actions.js";
import { bareAddress, launchParameters, remember } from "./address.js";
import { container, isWebKit } from "./device.js";
import "./keys.js";
import { systemLanguage } from "./languages.js";
import { watchGamepads } from "./gamepad.js";
import { goOffline } from "./offline.js";
import { canvas, game, hasFailed, showFailure, statusLine, uncover } from "./page.js";
import { showTwins } from "./twins.js";
import { setText } from "./writing.js";

export { onAction, takeActions } from "./actions.js";
export { takeArt } from "./art.js";
export { prepareCanvas } from "./canvas.js";
export { carryTo, forgetOpener, pasteSave, takeCarried } from "./carrying.js";
export { forgetLanguage, languageFont, languageHasSettled, languageWords, showLanguage } from "./languages.js";
export { paintLetters } from "./letters.js";
export { followOrders, hasPhysics } from "./physics.js";
export { findVoice, hush, speak, voiceIsPrivate } from "./speech.js";
export { askToKeepStorage, chooseFile, chosenFileSize, offerFile, readStorage, takeChosenFile, writeStorage } from "./storage.js";
export { copyText, openShareSheet, printSheet, sharePicture } from "./share.js";
export { isFullScreen, toggleFullScreen } from "./full-screen.js";
export { addClip, closeSound, onSoundAlarm, openSound, playClip, setSoundAlarm, setSoundLevel, soundIsAllowed, stopSound } from "./sound.js";

/**
 * @typedef {object} PageState
 * @property {string} code
 * @property {string} turn
 * @property {import("./address.js").LinkParameters} link
 * @property {number} depth
 * @property {import("./twins.js").Twin[]} twins
 * @property {string} status
 * @property {string} focus
 */

/** @type {PageState | undefined} */
let state;
let isDrawn = false;

/** @returns {string} JSON */
export function launchDetails() {
  return JSON.stringify({
    parameters: launchParameters(),
    ownAddress: document.documentElement.dataset.address ?? "",
    page: { address: bareAddress(), hasSilentSwitch: isWebKit && navigator.maxTouchPoints > 0, container: container() },
    systemLanguage: systemLanguage(),
    freshSeed: Math.floor(Math.random() * 1e6),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    // Desktop Chrome has the function and no motor.
    canVibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
  });
}

/**
 * @param {number} milliseconds
 * @returns {void}
 */
export function vibrate(milliseconds) {
  // Before the first tap has ended, the browser would refuse and log an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

/**
 * @param {string | undefined} changedState JSON, or nothing if this frame was like the last
 * @returns {void}
 */
export function endFrame(changedState) {
  noteFrameEnded();
  if (changedState === undefined) return;
  state = JSON.parse(changedState);
  show();
}

/** @returns {void} */
export function firstFrameDrawn() {
  isDrawn = true;
  show();
  watchGamepads();
  goOffline();
}

/** @returns {void} */
function show() {
  if (!state || !isDrawn) return;
  // Behind the alert the computer may still move. That is saved, so a reload must bring it back.
  remember(state.link, state.depth);
  if (hasFailed()) return;
  uncover();
  // winit makes the canvas a tab stop; the twins stand in for it.
  canvas.tabIndex = -1;
  showTwins(state.twins, state.focus);
  setText(statusLine, state.status);
  Object.assign(game.dataset, { code: state.code, turn: state.turn });
}

/**
 * @param {string} cause
 * @returns {void}
 */
export function crashed(cause) {
  console.error(cause);
  showFailure("crash");
}

/** @returns {string} the local day, as 2026-12-25 */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
