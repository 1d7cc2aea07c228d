// What the page asks of the game's controls, held until the game's next frame.

/** @typedef {{ twin: string, kind: "click" | "focus" | "blur" | "text", text?: string }} Action */

/** @type {Action[]} */
const waiting = [];
let unanswered = false;
let wake = () => {};

/**
 * @param {() => void} wakeGame makes an idle game run a frame
 * @returns {void}
 */
export function onAction(wakeGame) {
  wake = wakeGame;
}

/**
 * @param {Action} action
 * @returns {void}
 */
export function send(action) {
  waiting.push(action);
  unanswered = true;
  // A focus event can fire inside a frame, when the game cannot be called.
  queueMicrotask(wake);
}

/**
 * At most one click a frame, because egui would count two on one control as one.
 * @returns {string} JSON
 */
export function takeActions() {
  const click = waiting.findIndex((action) => action.kind === "click");
  return JSON.stringify(waiting.splice(0, click < 0 ? waiting.length : click + 1));
}

/** @returns {void} */
export function noteFrameEnded() {
  unanswered = waiting.length > 0;
  if (unanswered) queueMicrotask(wake);
}

/** @returns {boolean} whether the game has drawn the result of every action */
export function allAnswered() {
  return !unanswered;
}
