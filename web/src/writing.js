// Writes to an element only what the game has changed, because a screen reader announces each write.
// The element itself cannot tell what that is: the browser's translator rewrites text and labels.

/** @type {WeakMap<Element, Record<string, unknown>>} */
const written = new WeakMap();

/** @type {(element: Element, name: string, value: unknown) => boolean} whether it is new */
function note(element, name, value) {
  const values = written.get(element) ?? {};
  if (values[name] === value) return false;
  written.set(element, Object.assign(values, { [name]: value }));
  return true;
}

/**
 * @param {Element} element
 * @param {string} text
 * @returns {void}
 */
export function setText(element, text) {
  if (note(element, "text", text)) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null} value
 * @returns {void}
 */
export function setAttribute(element, name, value) {
  if (!note(element, name, value)) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
