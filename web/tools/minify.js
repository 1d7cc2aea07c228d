// Has esbuild make one small file each of the page's scripts, the service worker and the style sheet.

import { dirname, join } from "node:path";
import { build } from "esbuild";

// Older than the game needs, because a browser must get through these files to be told that it is too old.
const SCRIPT_TARGET = "es2020";
const STYLE_TARGET = ["safari13.1", "chrome80", "firefox74"];

/** @typedef {Record<string, string | string[]>} Constants as `src/build.d.ts` declares them */

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>}
 */
async function minify(entry, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    // Ours are only for checking types.
    tsconfigRaw: {},
  });
  return outputFiles[0].text;
}

/**
 * @param {Constants} constants
 * @returns {import("esbuild").BuildOptions}
 */
function scriptOptions(constants) {
  return {
    target: SCRIPT_TARGET,
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    logOverride: {
      // An import that esbuild cannot follow would name a file that the build does not have.
      "unsupported-dynamic-import": "error",
      // wasm-bindgen lists the bridge several times over. ESLint looks for this in our own scripts.
      "duplicate-object-key": "silent",
    },
  };
}

/**
 * @param {string} entry
 * @param {string} bound the folder of wasm-bindgen's scripts, which ours import as "nim-night" and "physics"
 * @param {Constants} constants
 * @returns {Promise<string>}
 */
export function minifyPageScript(entry, bound, constants) {
  /** @type {import("esbuild").Plugin} */
  const bridge = {
    name: "bridge",
    setup({ onResolve }) {
      // wasm-bindgen's script takes it for a neighbour.
      onResolve({ filter: /^\.\/bridge\.js$/ }, ({ path }) => ({ path: join(dirname(entry), path) }));
    },
  };
  const alias = { "nim-night": join(bound, "nim-night.js"), physics: join(bound, "physics.js") };
  return minify(entry, { ...scriptOptions(constants), format: "esm", alias, plugins: [bridge] });
}

/**
 * @param {string} entry
 * @param {Constants} constants
 * @returns {Promise<string>} a classic script, because not every browser takes a module for a service worker
 */
export function minifyWorker(entry, constants) {
  return minify(entry, { ...scriptOptions(constants), format: "iife" });
}

/**
 * @param {string} entry
 * @param {string} hash takes the place of `@BUILD@` in each `url()`
 * @returns {Promise<string>}
 */
export function minifyStyle(entry, hash) {
  /** @type {import("esbuild").Plugin} */
  const builtFiles = {
    name: "built-files",
    setup({ onResolve }) {
      onResolve({ filter: /@BUILD@/ }, ({ path }) => ({ path: path.replace("@BUILD@", hash), external: true }));
    },
  };
  return minify(entry, { target: STYLE_TARGET, plugins: [builtFiles] });
}
