// A page whose clock stands still between pictures, so that slow software rendering cannot blur a moment.

import { button, centreOf, waitUntilDrawn } from "./browser.js";
import { LANGUAGES } from "./serve.js";

/** The game counts no single frame as longer than this. */
const LONGEST_STEP_MS = 200;

/**
 * @param {Awaited<ReturnType<typeof import("./browser.js").launch>>} browser
 * @param {{ width: number, height: number }} viewport
 */
export async function openStudio(browser, viewport) {
  const page = await browser.newPage({ viewport });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.addInitScript((languages) => {
    let now = 0;
    // Most players' devices have a voice, and so the speaker button.
    const voices = languages.map((lang) => ({ lang, localService: true }));
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak() {}, cancel() {} } });
    Object.assign(window, { SpeechSynthesisUtterance: class {} });
    performance.now = () => now;
    window.addEventListener("advance", (event) => (now += /** @type {CustomEvent<number>} */ (event).detail));
  }, LANGUAGES);

  /**
   * Lets game time pass, and waits for the frames that show it.
   * @param {number} seconds
   */
  async function pass(seconds) {
    for (let left = seconds * 1000; left > 0; left -= LONGEST_STEP_MS) {
      await page.evaluate(async (step) => {
        window.dispatchEvent(new CustomEvent("advance", { detail: step }));
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }, Math.min(left, LONGEST_STEP_MS));
    }
  }

  /** Gives an input the few frames it needs to take effect, in almost no game time. */
  async function react() {
    for (let frame = 0; frame < 2; frame++) await pass(0.001);
  }

  return {
    page,
    pass,
    /** @param {string} query */
    async open(query) {
      await page.goto(`${browser.url}?${query}`);
      await waitUntilDrawn(page);
    },
    /** @param {...(string | RegExp)} names */
    async click(...names) {
      for (const name of names) {
        // What has appeared under the pointer cannot be pressed for a moment.
        for (let waits = 0; waits < 6 && (await button(page, name).count()) === 0; waits++) await pass(0.1);
        await page.mouse.click(...(await centreOf(button(page, name))));
        await page.mouse.move(0, 0);
        await react();
      }
    },
    /** @param {...string} keys of twins, which are alike in every language */
    async press(...keys) {
      for (const key of keys) {
        const twin = page.locator(`button[data-key="${key}"]`);
        for (let waits = 0; waits < 12 && (await twin.count()) === 0; waits++) await pass(0.1);
        await twin.dispatchEvent("click");
        await react();
      }
    },
    /**
     * @param {string} key of a twin
     * @returns {Promise<[x: number, y: number]>}
     */
    place: (key) => centreOf(page.locator(`[data-key="${key}"]`)),
    /** @param {string} keys parted by spaces */
    async type(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await react();
    },
  };
}
