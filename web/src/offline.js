// On a host of its own the game can be installed, and opens with no network. `service-worker.js` is the other side.

import { isInForeignFrame } from "./device.js";

const PATIENCE_MS = 20_000;

// A frame's address may change with each upload, which would leave a worker behind.
const workers = isInForeignFrame ? undefined : /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/**
 * Call it once the game can be played, so that it takes nothing from the first download.
 * @returns {void}
 */
export function goOffline() {
  if (!workers) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  // The game plays as well without one, as in a private window.
  workers.register("service-worker.js").catch(() => {});
}

/**
 * @param {string} name a file that only some players need
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchLate(name) {
  const stall = new AbortController();
  setTimeout(() => stall.abort(), PATIENCE_MS);
  const response = await fetch(name, { signal: stall.signal });
  if ([403, 404].includes(response.status)) giveWayToUpdate();
  return response.ok ? response.arrayBuffer() : Promise.reject();
}

/**
 * @param {string[]} names files that only some players need
 * @returns {void}
 */
export function keepForOffline(names) {
  workers?.ready.then(({ active }) => active?.postMessage(names));
}

/**
 * For when this build has crashed, or the host no longer has its files: the next reload brings any newer one.
 * @returns {void}
 */
export function giveWayToUpdate() {
  workers?.getRegistration().then((registration) => registration?.waiting?.postMessage("take over"), () => {});
}
