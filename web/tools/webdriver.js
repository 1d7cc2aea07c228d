// Drives Firefox and WebKitGTK over WebDriver. The second is Safari's engine, with other graphics and other rules for storage.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "./serve.js";

const PATIENCE_MS = 120_000;
/** @type {Record<string, string>} */
const KEYS = { Enter: "\uE007", Escape: "\uE00C", Tab: "\uE004" };

/** @returns {string} */
function findWebKit() {
  const places = readdirSync("/usr/lib").flatMap((system) => ["4.1", "4.0"].map((version) => `/usr/lib/${system}/webkit2gtk-${version}/MiniBrowser`));
  const found = places.find(existsSync);
  if (!found) throw new Error("WebKitGTK's MiniBrowser is missing. scripts/test --full installs it.");
  return found;
}

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>} its first answer that is truthy
 */
async function eventually(what, attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
    const answer = await attempt().catch(() => undefined);
    if (answer) return answer;
  }
  throw new Error(`never saw ${what}`);
}

export function launchWebKit() {
  return launch("WebKitWebDriver", { "webkitgtk:browserOptions": { binary: findWebKit(), args: ["--automation"] } });
}

export function launchFirefox() {
  // With no graphics card it would refuse WebGL.
  return launch("geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } });
}

/**
 * @param {string} program the driver
 * @param {object} capabilities
 */
async function launch(program, capabilities) {
  const { url, close: freePort } = await listen(0, () => {});
  freePort();
  // A group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", program, "--host=127.0.0.1", `--port=${new URL(url).port}`], { detached: true, stdio: "ignore" });
  let session = "session";
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(url + session + path, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually("the driver start", () => fetch(`${url}status`));
  const stop = () => driver.pid && process.kill(-driver.pid);
  const { sessionId } = await call("", { capabilities: { alwaysMatch: capabilities } }).catch((cause) => {
    stop();
    throw cause;
  });
  session += `/${sessionId}`;
  await call("/window/rect", { width: 500, height: 700 });

  /** @type {(script: string) => Promise<any>} */
  const evaluate = (script) => call("/execute/sync", { script: `return ${script}`, args: [] });
  /** @type {(selector: string, words?: string) => Promise<Record<string, string>>} */
  const find = (selector, words = "") =>
    eventually(`${selector} ${words}`, () => evaluate(`[...document.querySelectorAll('${selector}')].find((it) => it.textContent.includes("${words}"))`));
  /** @type {(key: string, ...afterwards: object[]) => Promise<void>} */
  const press = async (key, ...afterwards) => {
    await find(`[data-key="${key}"]`);
    const { x, y, width, height } = await evaluate(`document.querySelector('[data-key="${key}"]').getBoundingClientRect().toJSON()`);
    const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }, ...afterwards];
    await call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  return {
    evaluate,
    find,
    /** @param {string} script whose value, or what that promises, comes to be truthy */
    waitUntil: (script) => eventually(script, () => evaluate(script)),
    /** @param {string} address */
    open: (address) => call("/url", { url: address }),
    reload: () => call("/refresh", {}),
    enterFrame: async () => call("/frame", { id: await find("iframe") }),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    /** @param {string} keys parted by spaces */
    type(keys) {
      const actions = keys.split(" ").flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
      return call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    /** @param {...string} keys of twins, which the mouse clicks in turn */
    async click(...keys) {
      for (const key of keys) await press(key);
    },
    /** The mouse moves on at once, as a hand's does. @param {string} key */
    async clickAndSlip(key) {
      await press(key, ...[1, 2, 3].map(() => ({ type: "pointerMove", origin: "pointer", x: 1, y: 0, duration: 0 })));
      await sleep(1200);
    },
    async close() {
      await call("", undefined, "DELETE").catch(() => {});
      stop();
    },
  };
}
