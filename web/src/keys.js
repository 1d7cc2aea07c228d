// The game hears keys only on its canvas, so the page passes them on from wherever the focus is.

import { send } from "./actions.js";
import { canvas, hasFailed } from "./page.js";

const NAMED_KEYS = /^(Enter|Escape|Backspace|PageUp|PageDown|Arrow\w+)$/;

/**
 * Tab and the browser's own shortcuts stay with the browser.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheGame(event) {
  if (event.target instanceof HTMLInputElement || event.altKey || hasFailed()) return false;
  // On a Greek or Cyrillic layout, a key stands for the Latin letter in its place.
  const letter = /^[a-z]$/i.test(event.key) || !event.code.startsWith("Key") ? event.key : event.code.slice(3);
  if (event.ctrlKey || event.metaKey) return /^[zy]$/i.test(letter);
  return letter.length === 1 || event.code.startsWith("Digit") || NAMED_KEYS.test(event.key);
}

/**
 * Sends a whole press, with its modifiers, so that no key can be left held down.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function pressOnCanvas({ key, code, repeat, ctrlKey, metaKey, shiftKey }) {
  const chord = [{ key, code, repeat }];
  if (ctrlKey || metaKey) chord.unshift({ key: "Control", code: "ControlLeft", repeat: false });
  if (shiftKey) chord.unshift({ key: "Shift", code: "ShiftLeft", repeat: false });
  for (const part of chord) canvas.dispatchEvent(new KeyboardEvent("keydown", part));
  for (const part of chord.reverse()) canvas.dispatchEvent(new KeyboardEvent("keyup", part));
}

for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  document.addEventListener(
    type,
    (event) => {
      if (!event.isTrusted) return;
      if (event.target === canvas) event.stopPropagation();
      if (!isForTheGame(event)) return;
      event.preventDefault();
      if (type === "keydown") send(() => pressOnCanvas(event));
    },
    { capture: true },
  );
}
