// The save in localStorage, and as a file. On itch.io other games share this storage: touch only our keys.

import { requestFrame, send } from "./actions.js";
import { isInForeignFrame } from "./device.js";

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
 * Without it, a browser that is short of room may clear the save. A frame is never granted this.
 * @returns {Promise<void>}
 */
export async function askToKeepStorage() {
  if (isInForeignFrame) return;
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  if (!isPromised) send({ twin: "", kind: "storage-not-promised" });
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
export function offerFile(name, text) {
  download(new File([text], name, { type: name.endsWith(".html") ? "text/html" : "application/json" }));
}

/**
 * @param {File} file
 * @returns {void}
 */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari starts the download later, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {string | undefined} */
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
    const [file] = chooser.files ?? [];
    if (!file) return;
    // A file that cannot be read, or is not valid text, arrives empty and is refused as no save.
    chosen = await file.slice(0, mostBytes).arrayBuffer().then(decode).catch(() => "");
    requestFrame();
  };
  chooser.click();
}

/**
 * UTF-8, or what a byte-order mark says, as Windows tools write it. Throws if it is malformed.
 * @param {ArrayBuffer} bytes
 * @returns {string}
 */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(first << 8) | second];
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** @returns {string | undefined} */
export function takeChosenFile() {
  const text = chosen;
  chosen = undefined;
  return text;
}

/** @returns {number} in bytes */
export function chosenFileSize() {
  return chooser.files?.[0]?.size ?? 0;
}
