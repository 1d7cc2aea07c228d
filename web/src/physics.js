// Fetches the module that moves things in the dishes. The other side is `src/bin/physics.rs`.

import { requestFrame } from "./actions.js";
import { fetchLate } from "./offline.js";

const BETWEEN_TRIES_MS = 10_000;

/** @type {import("physics").DishPhysics | undefined} */
let dishes;
let mayFetch = true;

/** @returns {boolean} Until it has come, asking fetches it. The game plays on meanwhile. */
export function hasPhysics() {
  if (mayFetch) fetchPhysics().catch(() => setTimeout(() => (mayFetch = true), BETWEEN_TRIES_MS));
  return dishes !== undefined;
}

/** @returns {Promise<void>} */
async function fetchPhysics() {
  mayFetch = false;
  const { default: start, DishPhysics } = await import("physics");
  await start({ module_or_path: await fetchLate(`physics_bg.${BUILD}.wasm`) });
  dishes = DishPhysics.empty();
  requestFrame();
}

/**
 * @param {Uint8Array} orders
 * @returns {Uint8Array | undefined} the movement
 */
export function followOrders(orders) {
  return dishes?.follow(orders);
}
