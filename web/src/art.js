// Fetches a room's picture when the game first asks for it.

import { requestFrame } from "./actions.js";
import { fetchLate, keepForOffline } from "./offline.js";

/** Nothing while it is on its way, and empty after a failure. @type {Map<string, Uint8Array | undefined>} */
const fetched = new Map();

/**
 * Starts fetching it, if nothing has. It is handed over once, so asking again after a failure tries again.
 * @param {string} name such as `house/kitchen`
 * @returns {Uint8Array | undefined}
 */
export function takeArt(name) {
  const bytes = fetched.get(name);
  if (bytes) fetched.delete(name);
  else if (!fetched.has(name)) fetchArt(name);
  return bytes;
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function fetchArt(name) {
  fetched.set(name, undefined);
  const file = `art-${name.replace("/", "-")}.${BUILD}.bin`;
  const bytes = new Uint8Array(await fetchLate(file).catch(() => new ArrayBuffer(0)));
  fetched.set(name, bytes);
  if (bytes.length > 0) keepForOffline([file]);
  requestFrame();
}
