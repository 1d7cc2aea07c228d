// A desktop of its own with the Orca screen reader on it. What Orca says is read from its log.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;
/** Orca has finished once it has been quiet for this long. */
const PAUSE_MS = 300;

/** It names each key that is pressed. @type {(words: string) => boolean} */
const isNoEcho = (words) => !/^(tab|return|space) *$/.test(words);

export async function startOrca() {
  const home = mkdtempSync(join(tmpdir(), "nim-night-"));
  const log = join(home, "orca.log");
  /** @type {Record<string, string>} */
  const env = { PATH: process.env.PATH ?? "", HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8", ACCESSIBILITY_ENABLED: "1" };
  /** @type {import("node:child_process").ChildProcess[]} */
  const started = [];
  /** Each has a group of its own, so that what it starts ends with it. @type {(program: string, ...args: string[]) => import("node:stream").Readable} */
  const start = (program, ...args) => {
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", process.env.ORCA_TRANSCRIPTS ? "inherit" : "ignore"] });
    started.push(child);
    return child.stdout;
  };
  const firstLine = async (/** @type {import("node:stream").Readable} */ output) => String(await once(output, "data")).trim();
  const run = (/** @type {string} */ program, /** @type {string[]} */ ...args) => String(execFileSync(program, args, { env, timeout: PATIENCE_MS }));

  // With no sound card, speech would go nowhere and might hold Orca up.
  writeFileSync(join(home, ".asoundrc"), "pcm.!default null");
  env.DISPLAY = `:${await firstLine(start("Xvfb", "-displayfd", "1", "-screen", "0", "640x700x24"))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(start("dbus-daemon", "--session", "--nofork", "--print-address"));
  // A desktop says this when it starts a screen reader.
  const status = ["--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"];
  for (const name of ["IsEnabled", "ScreenReaderEnabled"]) run("dbus-send", ...status, `string:${name}`, "variant:boolean:true");
  // Its own option would keep the log in a buffer.
  mkdirSync(join(home, "orca"));
  const logEachLine = `import orca.debug as debug\ndebug.debugLevel = debug.LEVEL_INFO\ndebug.debugFile = open("${log}", "w", 1)\n`;
  writeFileSync(join(home, "orca/orca-customizations.py"), logEachLine);
  start("orca", "--user-prefs", join(home, "orca"));

  /** @type {() => string[]} */
  const transcript = () => [...(existsSync(log) ? readFileSync(log, "utf8") : "").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|$)/gms)].map(([, words]) => words.replace(/\s+/g, " ")).filter(isNoEcho);
  let heard = 0;

  /**
   * @param {RegExp} [wanted]
   * @param {number} [patience] in milliseconds
   * @returns {Promise<string>} all that was said since the last time, once that matches and Orca has paused
   */
  async function listen(wanted = /./, patience = PATIENCE_MS) {
    for (let count = -1, end = Date.now() + patience; Date.now() < end; await sleep(PAUSE_MS)) {
      const lines = transcript();
      const words = lines.slice(heard).join(" | ");
      if (lines.length === count && wanted.test(words)) {
        heard = count;
        return words;
      }
      count = lines.length;
    }
    throw new Error(`Orca never said ${wanted}. Last it said:\n${transcript().slice(-25).join("\n")}`);
  }

  await listen(/Screen reader on/);
  return {
    env,
    start,
    listen,
    transcript,
    /** @param {string} title of the window, as a pattern */
    focus: (title) => run("xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowsize", "360", "640", "windowfocus", "--sync"),
    /** @param {string} key as X11 names it */
    press: (key) => run("xdotool", "key", key),
    stop() {
      for (const { pid, exitCode } of started.reverse()) if (pid && exitCode === null) process.kill(-pid, "SIGKILL");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
