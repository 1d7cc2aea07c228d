// On a host of its own the game can be installed, and opens with no network. `service-worker.js` is the other side.

import { isInForeignFrame } from "./device.js";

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
