// Takes the whole save from another site's frame to the game's own address, from window to window, or by the clipboard.

import { requestFrame } from "./actions.js";
import { tableParameters } from "./address.js";

/** @typedef {{ save: string, link: string }} Parcel `link` has the parameters of the game on the table */

const READY = "nim-night: ready for a save";
const LONGEST_LINK = 64 * 1024;

/** @type {Parcel | undefined} */
let arrived;

/**
 * @param {string} address
 * @param {string} save
 * @returns {boolean} whether the browser let the tab open
 */
export function carryTo(address, save) {
  const tab = window.open(address);
  /** @type {Parcel} */
  const parcel = { save, link: tableParameters() };
  // It asks again if it is reloaded before its player has answered. Only our own address gets the save.
  window.addEventListener("message", ({ source, data }) => {
    if (source === tab && data === READY) tab?.postMessage(parcel, new URL(address).origin);
  });
  return tab !== null;
}

/** @returns {void} */
export function pasteSave() {
  // A clipboard that cannot be read arrives empty, and is refused as no save.
  navigator.clipboard.readText().catch(() => "").then((save) => arrive({ save, link: "" }));
}

/**
 * @param {Parcel} parcel
 * @returns {void}
 */
function arrive(parcel) {
  arrived = parcel;
  requestFrame();
}

/**
 * @param {number} mostCharacters no more of the save than this reaches the game
 * @returns {string | undefined} JSON
 */
export function takeCarried(mostCharacters) {
  const parcel = arrived;
  arrived = undefined;
  return parcel && JSON.stringify({ save: parcel.save.slice(0, mostCharacters), link: [...new URLSearchParams(parcel.link.slice(0, LONGEST_LINK))] });
}

/** @returns {void} */
export function forgetOpener() {
  window.opener = null;
}

// Any page may have opened this one, so nothing goes to it but this word, and nothing is added without a question.
window.addEventListener("message", ({ source, data }) => {
  if (source && source === window.opener && typeof data?.save === "string" && typeof data.link === "string") arrive(data);
});
window.opener?.postMessage(READY, "*");
