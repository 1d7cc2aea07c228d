// Writes the browser build from wasm-bindgen's output. `web/build` runs it: node web/tools/bundle.js BOUND OUT
//
// Building asks only for Node.js 18, so this file and those that it imports use nothing newer.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { messagesOf, readCatalogue } from "./catalogue.js";
import { minifyPageScript, minifyStyle, minifyWorker } from "./minify.js";
import { fillIn } from "./template.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const MODULE = "nim-night_bg.wasm";
/** The page tries these in order. */
const MODULE_FORMS = [`${MODULE}.br`, `${MODULE}.gz`, MODULE];

/** @typedef {Record<string, string | Buffer>} Files by name */

/**
 * @typedef {object} Assets what does not depend on the build's hash, by names that do not yet carry it
 * @property {Files} forms of the module
 * @property {Files} common the icons, the font and the physics
 * @property {Files} late the translations and the rooms
 * @property {string[]} tags of the languages
 * @property {(id: string) => string} english
 */

/**
 * @param {string} root
 * @param {string} bound
 * @returns {Assets}
 */
function readAssets(root, bound) {
  const [text, fonts] = [join(root, "assets/text"), join(root, "assets/fonts")];
  const folders = readdirSync(text, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  // The module holds English. Any other language is fetched when it is chosen.
  const others = folders.map(({ name }) => name).filter((tag) => tag !== "en").sort();
  /** @type {Files} */
  const late = {};
  for (const tag of others) {
    late[`words-${tag}.txt`] = readCatalogue(join(text, tag));
    const font = join(text, tag, "font.ttf");
    if (existsSync(font)) late[`font-${tag}.ttf`] = readFileSync(font);
  }
  // `build/art.rs` leaves the same folders out of the module.
  for (const folder of ["house", "rooms"].filter((name) => existsSync(join(bound, "art", name)))) {
    for (const name of readdirSync(join(bound, "art", folder))) late[`art-${folder}-${name}`] = readFileSync(join(bound, "art", folder, name));
  }
  const forms = MODULE_FORMS.filter((name) => name === MODULE || existsSync(join(bound, name)));
  const [font, ...spare] = readdirSync(fonts).filter((name) => name.endsWith(".ttf"));
  if (!font || spare.length > 0) throw new Error(`${fonts} must hold exactly one .ttf file`);
  return {
    forms: Object.fromEntries(forms.map((name) => [name, readFileSync(join(bound, name))])),
    common: {
      "physics_bg.wasm": readFileSync(join(bound, "physics_bg.wasm")),
      "favicon.svg": readFileSync(join(root, "assets/art/icon.svg")),
      "house.svg": readFileSync(join(root, "assets/art/marks/house.svg")),
      "icon.png": readFileSync(join(root, "assets/art/icon.png")),
      "font.ttf": readFileSync(join(fonts, font)),
    },
    late,
    tags: ["en", ...others],
    english: messagesOf("en", readCatalogue(join(text, "en"))),
  };
}

/** @returns {string} where the game's links lead, or nothing */
function ownAddress() {
  const address = (process.env.NIM_NIGHT_ADDRESS ?? "").trim();
  if (address && !(/^https?:\/\//i.test(address) && URL.canParse(address))) {
    throw new Error(`NIM_NIGHT_ADDRESS is "${address}"; it must be a whole address, such as https://example.org/nim-night/`);
  }
  return address;
}

/**
 * @param {string} web the folder of the page's sources
 * @param {string} glue the folder of wasm-bindgen's scripts
 * @param {Assets} assets
 * @param {string} hash
 * @returns {Promise<Files>} the whole build
 */
async function assemble(web, glue, { forms, common, late, tags, english }, hash) {
  /** @type {(name: string) => string} */
  const hashed = (name) => name.replace(".", `.${hash}.`);
  const constants = {
    BUILD: hash,
    LANGUAGES: tags,
    LANGUAGES_WITH_FONTS: tags.filter((tag) => `font-${tag}.ttf` in late),
    MODULE_FORMS: Object.keys(forms).map(hashed),
  };
  const shell = {
    "main.js": await minifyPageScript(join(web, "src/main.js"), glue, constants),
    "style.css": await minifyStyle(join(web, "style.css"), hash),
    ...common,
  };
  const SHELL = [...Object.keys(shell).map(hashed), "manifest.json"];
  const values = { BUILD: hash, BYTES: String(forms[MODULE].length), ADDRESS: ownAddress() };
  const cacheable = Object.entries({ ...shell, ...forms, ...late });
  return {
    ...Object.fromEntries(cacheable.map(([name, content]) => [hashed(name), content])),
    "index.html": fillIn(join(web, "index.html"), english, values),
    "manifest.json": fillIn(join(web, "manifest.json"), english, values),
    "service-worker.js": await minifyWorker(join(web, "worker/service-worker.js"), { ...constants, SHELL, LATE_FILES: Object.keys(late).map(hashed) }),
  };
}

/**
 * @param {Files} files
 * @returns {string}
 */
function hashOf(files) {
  const hash = createHash("sha256");
  for (const [name, content] of Object.entries(files)) hash.update(`${name} ${content.length}\n`).update(content);
  return hash.digest("hex").slice(0, 10);
}

/**
 * Every name carries the hash of the whole build, so that a cached file never meets one from another build.
 * @param {string} bound the folder of wasm-bindgen's output, with the compiled `art`, and the module's `.br` and `.gz` if they are wanted
 * @param {string} out the folder to write to
 * @param {string} [root] the repository
 * @returns {Promise<string>} the hash
 */
export async function bundle(bound, out, root = ROOT) {
  // esbuild knows a file by its real path, and would bundle one twice if it came by two.
  const [web, glue] = [join(root, "web"), bound].map((path) => realpathSync(path));
  const assets = readAssets(root, bound);
  // The files hold the hash, so it is taken from a draft of them.
  const hash = hashOf(await assemble(web, glue, assets, "draft"));
  const files = await assemble(web, glue, assets, hash);
  mkdirSync(out, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(out, name), content);
  return hash;
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  try {
    const [bound, out, ...spare] = process.argv.slice(2);
    if (!out || spare.length > 0) throw new Error("usage: node web/tools/bundle.js BOUND OUT");
    await bundle(bound, out);
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
