// An iPhone has no full screen for a page, and a frame may be forbidden it.

import { requestFrame } from "./actions.js";

/** @returns {boolean | undefined} nothing where there can be none */
export function isFullScreen() {
  return document.fullscreenEnabled ? document.fullscreenElement !== null : undefined;
}

/** @returns {void} */
export function toggleFullScreen() {
  // If the browser refuses, the switch just stays off.
  (isFullScreen() ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

document.addEventListener("fullscreenchange", requestFrame);
