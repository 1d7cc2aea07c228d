// The page's address: the query opens a game, and the fragment keeps the live one.

/** @typedef {[name: string, value: string][]} LinkParameters */

/** The fragment as we last saw or wrote it. */
let known = location.hash;

/** @returns {LinkParameters} */
export function launchParameters() {
  const live = new URLSearchParams(location.hash.slice(1));
  return [...(live.has("game") ? live : new URLSearchParams(location.search))];
}

/**
 * @param {LinkParameters} link empty away from the table
 * @returns {void}
 */
export function remember(link) {
  const fragment = link.length > 0 ? `#${new URLSearchParams(link)}` : "";
  // Once the player has left the table, a reload must not reopen the query's game.
  const query = fragment === "" && known !== "" ? "" : location.search;
  if (fragment === known) return;
  try {
    history.replaceState(null, "", location.pathname + query + fragment);
    known = location.hash;
  } catch {
    // Safari limits how often this may be called. The next change catches up.
  }
}

// Pasting a link that differs only in its fragment loads nothing by itself.
window.addEventListener("hashchange", () => {
  if (location.hash !== known) location.reload();
});
