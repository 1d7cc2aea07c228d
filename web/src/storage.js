// The save in localStorage, and as a file. On itch.io other games share this storage: touch only our keys.

import { requestFrame } from "./actions.js";

/**
 * Throws where storage is blocked.
 * @param {string} key
 * @returns {string | undefined}
 */
export function readStorage(key) {
  return localStorage.getItem(key) ?? undefined;
}

/**
 * Throws where storage is blocked or full.
 * @param {string} key
 * @param {string | undefined} text nothing removes the key
 * @returns {void}
 */
export function writeStorage(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
export function offerFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".html") ? "text/html" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari starts the download later, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Uint8Array | undefined} */
let chosen;
// Kept, because Safari drops the choice of an input that has been collected.
const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });

/**
 * @param {number} mostBytes no more of the file than this is read
 * @returns {void}
 */
export function chooseFile(mostBytes) {
  chooser.value = "";
  chooser.onchange = async () => {
    // An unreadable file arrives empty, and is refused as no save.
    const bytes = await chooser.files?.[0]?.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
    chosen = bytes && new Uint8Array(bytes);
    requestFrame();
  };
  chooser.click();
}

/** @returns {Uint8Array | undefined} */
export function takeChosenFile() {
  const bytes = chosen;
  chosen = undefined;
  return bytes;
}
