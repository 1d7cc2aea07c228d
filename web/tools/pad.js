// A simulated gamepad with the standard layout, for the tests and the tours.

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ isPlugged: boolean, pressed: number, axes: number[], reads: number, onRead?: (value?: unknown) => void }} PadState */

/** @type {Record<string, number>} */
const BUTTONS = { south: 0, east: 1, west: 2, north: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
const NO_BUTTON = -1;
/** A real stick never comes back to the very middle. */
const AT_REST = [0.12, -0.08];

/**
 * It begins unplugged.
 * @param {Page} page before it loads
 * @returns {Promise<unknown>}
 */
export function attachPad(page) {
  return page.addInitScript((/** @type {PadState} */ pad) => {
    Object.assign(window, { pad });
    const getGamepads = () => {
      pad.reads++;
      pad.onRead?.();
      const buttons = Array.from({ length: 17 }, (_, nth) => ({ pressed: nth === pad.pressed }));
      return [pad.isPlugged ? { index: 0, connected: true, mapping: "standard", buttons, axes: pad.axes } : null];
    };
    Object.defineProperty(navigator, "getGamepads", { value: getGamepads });
  }, { isPlugged: false, pressed: NO_BUTTON, axes: AT_REST, reads: 0 });
}

/**
 * @param {Page} page
 * @param {boolean} isPlugged
 * @returns {Promise<void>}
 */
export function setPlugged(page, isPlugged) {
  return page.evaluate((change) => {
    Object.assign(Reflect.get(window, "pad"), change);
    window.dispatchEvent(new Event(change.isPlugged ? "gamepadconnected" : "gamepaddisconnected"));
  }, { isPlugged, pressed: NO_BUTTON });
}

/**
 * Each change lasts until the page has read it once, so a slow machine neither misses a press nor repeats it.
 * @param {Page} page
 * @param {Partial<PadState>[]} changes
 * @returns {Promise<void>}
 */
function change(page, changes) {
  return page.evaluate(async (changes) => {
    for (const change of changes) {
      await new Promise((onRead, fail) => {
        Object.assign(Reflect.get(window, "pad"), change, { onRead });
        setTimeout(fail, 60_000, new Error("the page does not read the gamepad"));
      });
    }
  }, changes);
}

/**
 * @param {Page} page
 * @param {string} names parted by spaces
 * @returns {Promise<void>}
 */
export function pressPad(page, names) {
  return change(page, names.split(" ").flatMap((name) => [{ pressed: BUTTONS[name] }, { pressed: NO_BUTTON }]));
}

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<void>}
 */
export function holdPad(page, name) {
  return change(page, [{ pressed: BUTTONS[name] }]);
}

/**
 * @param {Page} page
 * @param {[right: number, down: number]} axes
 * @returns {Promise<void>}
 */
export function flickStick(page, axes) {
  return change(page, [{ axes }, { axes: AT_REST }]);
}

/**
 * @param {Page} page
 * @returns {Promise<number>} how often the page has asked for the gamepad
 */
export function padReads(page) {
  return page.evaluate(() => Reflect.get(window, "pad").reads);
}
