// A real element over everything that the game draws, for screen readers, the keyboard and tests.

import { actionsAreWaiting, send } from "./actions.js";
import { canvas, twinLayer } from "./page.js";
import { setAttribute, setText } from "./writing.js";

/**
 * @typedef {object} Twin
 * @property {string} id
 * @property {string} key the same in every language
 * @property {"button" | "switch" | "textbox" | "heading" | "text"} role
 * @property {string} name
 * @property {string | null} description
 * @property {string | null} value
 * @property {boolean | null} pressed
 * @property {boolean} disabled
 * @property {boolean} readOnly
 * @property {[left: number, top: number, width: number, height: number]} area
 */

const TAGS = { button: "button", switch: "button", textbox: "input", heading: "h1", text: "p" };
/** The game refuses more UTF-8 than this: `MAX_CODE_BYTES`. */
const MOST_BYTES = 64 * 1024;

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();
/** True while we change the DOM, so that the focus events this causes are not sent back. */
let updating = false;
let gameFocus = "";

/**
 * @param {Twin[]} twins in reading order
 * @param {string} focus the id of the twin that has the game's focus
 * @returns {void}
 */
export function showTwins(twins, focus) {
  updating = true;
  const previous = elements;
  const hadFocus = twinLayer.contains(document.activeElement) ? document.activeElement : null;
  const previousHeading = twinLayer.querySelector("h1");
  elements = new Map(twins.map((twin) => [twin.id, update(previous.get(twin.id) ?? create(twin), twin)]));
  for (const [id, element] of previous) {
    if (!elements.has(id)) element.remove();
  }
  // Only new or misplaced elements move, because moving one takes its focus away.
  let next = twinLayer.firstElementChild;
  for (const element of elements.values()) {
    if (element === next) next = element.nextElementSibling;
    else twinLayer.insertBefore(element, next);
  }
  if (focus !== gameFocus && !actionsAreWaiting() && document.hasFocus()) {
    const focused = elements.get(focus);
    if (focused) focused.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }
  // A screen reader starts a new screen from its heading, not from wherever the old control was. Orca also loses
  // its place when the control that it is on goes.
  const heading = twinLayer.querySelector("h1");
  if ((heading !== previousHeading || hadFocus?.isConnected === false) && document.activeElement === document.body && document.hasFocus()) {
    heading?.focus({ preventScroll: true });
  }
  gameFocus = focus;
  updating = false;
}

/**
 * @param {Twin} twin
 * @returns {HTMLElement}
 */
function create({ id, role }) {
  const element = document.createElement(TAGS[role]);
  if (role === "heading") return Object.assign(element, { tabIndex: -1 });
  if (role === "switch") element.setAttribute("role", "switch");
  element.addEventListener("focus", () => updating || send({ twin: id, kind: "focus" }));
  element.addEventListener("blur", () => updating || send({ twin: id, kind: "blur" }));
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "done", dir: "auto" });
    // The browser cuts a longer paste, which must then still be too long.
    element.maxLength = MOST_BYTES + 1024;
    element.addEventListener("input", () => send({ twin: id, kind: "text", text: enoughOf(element.value) }));
    element.addEventListener("keydown", ({ key, keyCode, isComposing, repeat }) => {
      // These keys belong to the input method. Safari ends the composition first, and then tells only by the code.
      if (isComposing || keyCode === 229) return;
      if (key === "Enter" && !repeat) send({ twin: id, kind: "click" });
      if (key === "Escape") element.blur();
    });
  } else if (element instanceof HTMLButtonElement) {
    element.addEventListener("click", () => send({ twin: id, kind: "click" }));
  }
  return element;
}

/**
 * The game's memory never shrinks, so it gets only enough of a long text to refuse it.
 * This also replaces half a surrogate pair, which its JSON reader would not take.
 * @param {string} text
 * @returns {string}
 */
function enoughOf(text) {
  // Room for one more character of any size.
  const bytes = new Uint8Array(MOST_BYTES + 4);
  const { written } = new TextEncoder().encodeInto(text, bytes);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, written));
}

/**
 * @param {HTMLElement} element
 * @param {Twin} twin
 * @returns {HTMLElement}
 */
function update(element, twin) {
  // Most of a table's twins stay as they are, and writing a style costs more than comparing it.
  const now = JSON.stringify(twin);
  if (shown.get(element) === now && !(element instanceof HTMLInputElement)) return element;
  shown.set(element, now);
  const [left, top, width, height] = twin.area.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  setAttribute(element, "data-key", twin.key);
  if (element instanceof HTMLInputElement) {
    setAttribute(element, "aria-label", twin.name);
    element.readOnly = twin.readOnly;
    element.style.fontSize = `${twin.area[3] * 0.41}px`;
    // While someone types, the field is ahead of the game.
    if (document.activeElement !== element && !actionsAreWaiting()) element.value = twin.value ?? "";
  } else {
    setText(element, twin.name);
  }
  setAttribute(element, twin.role === "switch" ? "aria-checked" : "aria-pressed", twin.pressed);
  setAttribute(element, "aria-disabled", twin.disabled || null);
  setAttribute(element, "aria-description", twin.description || null);
  return element;
}

// A tap on the game takes the focus from any twin, and puts a tablet's keyboard away.
canvas.addEventListener("pointerdown", () => {
  if (document.activeElement instanceof HTMLElement && document.activeElement !== canvas) document.activeElement.blur();
});
