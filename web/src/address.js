// The page's address and history. The query opens a game, the fragment keeps the live one, and each
// screen on the way from the title has an entry of its own, so that Back goes back one screen.

import { backIsWaiting, send } from "./actions.js";
import { hasFailed } from "./page.js";

/** @typedef {[name: string, value: string][]} LinkParameters */

/** These hold for the whole visit, whatever is on the table. */
const LASTING = ["hints", "lang", "sound"];
/** A fragment with one of these brings its screen back. */
const LIVE = ["game", "podium", "journey", "book", "lessons"];
/** A browser that does not answer within this time has no such entry. */
const TRAVEL_MS = 1000;

/** Marks our own entries. It survives a reload, as they do. @type {number} */
const visit = history.state?.visit ?? Math.random();
/** How many of our entries lie behind the current one. @type {number} */
let entry = history.state?.depth ?? 0;
/** The game trusts the moves in an address with `kept`. One that was copied from another page is a message like any other. */
const launchFragment = history.state?.visit === visit ? location.hash : location.hash && `#${withoutKept(location.hash.slice(1))}`;
let wanted = { query: location.search, fragment: launchFragment, depth: entry };
/** Set while we are going back ourselves. @type {ReturnType<typeof setTimeout> | undefined} */
let travel;

/** @type {(parameters: string) => LinkParameters} */
const lasting = (parameters) => [...new URLSearchParams(parameters)].filter(([name]) => LASTING.includes(name));

/**
 * @param {string} parameters
 * @returns {URLSearchParams}
 */
function withoutKept(parameters) {
  const rest = new URLSearchParams(parameters);
  rest.delete("kept");
  return rest;
}

/** @returns {LinkParameters} */
export function launchParameters() {
  const live = new URLSearchParams(launchFragment.slice(1));
  return LIVE.some((name) => live.has(name)) ? [...lasting(location.search), ...live] : [...withoutKept(location.search)];
}

/** @returns {string} those of the game on the table. The address itself lags behind while we go back */
export function tableParameters() {
  return wanted.fragment.slice(1);
}

/** @returns {string} */
export function bareAddress() {
  return location.href.replace(/[?#].*/s, "");
}

/**
 * @param {LinkParameters} link empty on a screen that a reload does not bring back
 * @param {number} depth how many screens lie between this one and leaving
 * @returns {void}
 */
export function remember(link, depth) {
  const fragment = link.length > 0 ? `#${new URLSearchParams(link)}` : "";
  // Once the player has left the table, a reload must not reopen the query's game.
  const kept = String(new URLSearchParams(lasting(wanted.query)));
  const query = fragment === "" && wanted.fragment !== "" ? kept && `?${kept}` : wanted.query;
  wanted = { query, fragment, depth };
  followGame();
}

/**
 * @param {string} name a lasting parameter that no longer holds
 * @returns {void}
 */
export function dropParameter(name) {
  const query = new URLSearchParams(wanted.query);
  if (!query.has(name)) return;
  query.delete(name);
  wanted.query = String(query) && `?${query}`;
  followGame();
}

/** @returns {void} */
function followGame() {
  const address = location.pathname + wanted.query + wanted.fragment;
  // Behind the alert there are no screens to go through.
  if (hasFailed()) wanted.depth = entry;
  try {
    // The game may have yet to hear of a Back, and then its depth is out of date.
    while (!travel && !backIsWaiting() && entry < wanted.depth) {
      // The entry becomes our own, so a copied `kept` must not stay in it.
      if (!history.state) history.replaceState({ visit, depth: entry }, "", location.pathname + location.search + launchFragment);
      history.pushState({ visit, depth: entry + 1 }, "", address);
      entry++;
    }
    if (address !== location.pathname + location.search + location.hash) history.replaceState({ visit, depth: entry }, "", address);
  } catch {
    // Safari limits how often these may be called. The next change catches up.
  }
  if (!travel && entry > wanted.depth) {
    travel = setTimeout(() => (travel = undefined), TRAVEL_MS);
    history.go(wanted.depth - entry);
  }
}

window.addEventListener("popstate", ({ state }) => {
  // Pasting a link that differs only in its fragment loads nothing by itself.
  if (state?.visit !== visit) return location.reload();
  const backs = travel || hasFailed() ? 0 : entry - state.depth;
  clearTimeout(travel);
  [entry, travel] = [state.depth, undefined];
  for (let back = 0; back < backs; back++) send({ twin: "", kind: "back" });
  // Browsers skip an entry that is pushed from within this event.
  if (backs <= 0) setTimeout(followGame);
});
