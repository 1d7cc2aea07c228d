// One queue for what the page asks of the game. Keys and actions reach it by different roads, and
// the focus decides what a key does, so a frame gets only one kind and their order is kept.

/** @typedef {{ twin: string, kind: "click" | "focus" | "blur" | "text" | "back" | "gamepad" | "share" | "share-closed" | "storage-not-promised", text?: string, button?: string }} Action */
/** @typedef {() => void} KeyPress */

/** @type {(Action | KeyPress)[]} */
const waiting = [];
/** What the game has been given since its last frame ended. @type {"keys" | "actions" | null} */
let given = null;
let wake = () => {};

/**
 * @param {() => void} wakeGame makes an idle game run a frame
 * @returns {void}
 */
export function onAction(wakeGame) {
  wake = wakeGame;
}

/**
 * @param {Action | KeyPress} request
 * @returns {void}
 */
export function send(request) {
  waiting.push(request);
  // A focus event can fire inside a frame, when the game cannot be called.
  queueMicrotask(advance);
}

/** @returns {void} */
export function requestFrame() {
  wake();
}

/** @returns {void} */
function advance() {
  for (let next = waiting[0]; typeof next === "function" && given !== "actions"; next = waiting[0]) {
    waiting.shift();
    given = "keys";
    next();
  }
  if (waiting.length > 0) wake();
}

/**
 * At most one click a frame, because egui would count two on one control as one. A click also waits for the
 * frame after typed text, or it would act on the screen as it was before.
 * @returns {string} JSON
 */
export function takeActions() {
  const taken = [];
  for (let next = waiting[0]; typeof next === "object" && given !== "keys"; next = waiting[0]) {
    taken.push(waiting.shift());
    given = "actions";
    const following = waiting[0];
    const endsTyping = next.kind === "text" && !(typeof following === "object" && following.kind === "text");
    if (next.kind === "click" || endsTyping) break;
  }
  return JSON.stringify(taken);
}

/** @returns {void} */
export function noteFrameEnded() {
  given = null;
  queueMicrotask(advance);
}

/** @returns {boolean} whether the game has yet to hear of something done to a twin */
export function actionsAreWaiting() {
  return waiting.some((request) => typeof request === "object");
}

/** @returns {boolean} whether it has yet to hear of the browser's Back */
export function backIsWaiting() {
  return waiting.some((request) => typeof request === "object" && request.kind === "back");
}
