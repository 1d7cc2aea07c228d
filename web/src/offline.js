// On a host of its own the game can be installed, and opens with no network. `service-worker.js` is the other side.

import { isInForeignFrame } from "./device.js";

// A frame's address may change with each upload, which would leave a worker behind.
const workers = isInForeignFrame ? undefined : /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/**
 * Call it once the game can be played, so that it takes nothing from the first download.
 * @param {string} form the ending of the module's file that this server and browser managed
 * @returns {void}
 */
export function goOffline(form) {
  if (!workers) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  // A worker answers for every form, so only the first visit knows which one the server has.
  const address = workers.controller?.scriptURL ?? `service-worker.js?form=${form}`;
  // The game plays as well without one, as in a private window.
  workers.register(address).catch(() => {});
}

/**
 * @param {string[]} names files that only some players need
 * @returns {void}
 */
export function keepForOffline(names) {
  workers?.ready.then(({ active }) => active?.postMessage(names));
}
