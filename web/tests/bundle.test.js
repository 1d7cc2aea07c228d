// Bundles a copy of the page around a stand-in for the module, so it needs no browser and no Rust.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parse } from "@fluent/syntax";
import { bundle } from "../tools/bundle.js";
import { readCatalogue } from "../tools/catalogue.js";
import { LANGUAGES } from "../tools/serve.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SOURCES = ["web/src", "web/worker", "web/index.html", "web/manifest.json", "web/style.css"];
const STAND_INS = {
  "bound/nim-night.js": 'import { today } from "./bridge.js"; export default today;',
  "bound/nim-night_bg.wasm": "module",
  "bound/physics.js": "export default () => {}; export class DishPhysics {}",
  "bound/physics_bg.wasm": "module",
  "assets/art/icon.png": "",
  "assets/art/icon.svg": "",
  "assets/art/marks/house.svg": "",
  "assets/fonts/any.ttf": "",
};

/** Builds with these files added or replaced. In the names that `read` and `run` take, `*` stands for the hash. */
async function buildWith(t, files = {}) {
  const root = mkdtempSync(join(tmpdir(), "nim-night-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const path of [...SOURCES, "assets/text/en"]) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  for (const [path, content] of Object.entries({ ...STAND_INS, ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const out = join(root, "out");
  const hash = await bundle(join(root, "bound"), out, root);
  const read = (name) => readFileSync(join(out, name.replace("*", hash)), "utf8");
  // A script that is run from its text alone can reach no other file.
  const run = (name) => import(`data:text/javascript,${encodeURIComponent(read(name))}`);
  return { hash, read, run, names: readdirSync(out).map((name) => name.replace(hash, "*")).sort() };
}

test("code between two comments survives, and so does a string that looks like a comment", async (t) => {
  const main = "export let calls = 0;\nconst f = () => calls++;\n/* a */ f(); /* b */\nexport const text = `\n  // c`;";
  const { run } = await buildWith(t, { "web/src/main.js": main });
  assert.deepEqual({ ...(await run("main.*.js")) }, { calls: 1, text: "\n  // c" });
});

test("a dynamic import is followed, also to wasm-bindgen's script and back, and runs only when asked", async (t) => {
  const { run } = await buildWith(t, {
    "web/src/main.js": 'export { log } from "./log.js"; export const load = () => import("./late-comer.js");',
    "web/src/log.js": "export const log = [];",
    "web/src/late-comer.js": 'export const load = () => import("nim-night");',
    "web/src/bridge.js": 'import { log } from "./log.js"; log.push("bridge"); export const today = "Friday";',
  });
  const { log, load } = await run("main.*.js");
  const lateComer = await load();
  assert.deepEqual(log, []);
  assert.equal((await lateComer.load()).default, "Friday");
  assert.deepEqual(log, ["bridge"]);
});

test("syntax that would keep an old browser from its message is rewritten", async (t) => {
  const { read } = await buildWith(t, { "web/src/main.js": "window.a ??= class { static { window.b ||= 1; } };" });
  assert.doesNotMatch(read("main.*.js"), /\?\?=|\|\|=|static/);
});

test("a message that is missing, needs arguments or is not Fluent fails by name", async (t) => {
  await assert.rejects(buildWith(t, { "web/index.html": "{{no-such-message}}" }), /has no no-such-message/);
  await assert.rejects(buildWith(t, { "web/manifest.json": '"{{page-of}}"' }), /page-of cannot be used/);
  await assert.rejects(buildWith(t, { "assets/text/xx/a.ftl": "one = 1\ntwo = {\n" }), /xx.a\.ftl:2: /);
});

test("a message is resolved, and escaped for HTML or for JSON", async (t) => {
  const { read } = await buildWith(t, {
    "assets/text/en/odd.ftl": 'odd = <{ game-name }> & "$&" \\\n    **@BUILD@**',
    "web/index.html": "{{odd}}",
    "web/manifest.json": '"{{odd}}"',
  });
  assert.equal(read("index.html"), "&#60;Nim Night&#62; &#38; &#34;$&#38;&#34; \\\n@BUILD@");
  assert.equal(JSON.parse(read("manifest.json")), '<Nim Night> & "$&" \\\n@BUILD@');
});

test("a language's words lose their comments, byte order marks and carriage returns", async (t) => {
  const { read } = await buildWith(t, {
    "assets/text/xx/a.ftl": "\uFEFF# Why.\r\n-term = T\r\n\r\n## Group\r\n\r\none = 1\r\n    # of 2",
    "assets/text/xx/b.ftl": "\uFEFFtwo = { -term }\n",
    "assets/text/xx/command-line.ftl": "usage = Not in a browser\n",
  });
  assert.equal(read("words-xx.*.txt"), "-term = T\none = 1\n    # of 2\ntwo = { -term }\n");
});

test("each real language keeps every message as it is", () => {
  const entries = (source) =>
    parse(source.replaceAll("**", "(stress)"), { withSpans: false })
      .body.filter(({ type }) => !type.endsWith("Comment"))
      .map((entry) => ({ ...entry, comment: null }));
  for (const tag of LANGUAGES) {
    const folder = join(ROOT, "assets/text", tag);
    const names = readdirSync(folder).filter((name) => name.endsWith(".ftl") && name !== "command-line.ftl").sort();
    const written = names.flatMap((name) => entries(readFileSync(join(folder, name), "utf8").replace(/^\uFEFF/, "")));
    assert.deepEqual(entries(readCatalogue(folder)), written, tag);
  }
});

test("the scripts are told the hash, the languages and the module's forms, smallest first", async (t) => {
  const { hash, names, read, run } = await buildWith(t, {
    "web/src/main.js": "export default [BUILD, LANGUAGES, LANGUAGES_WITH_FONTS, MODULE_FORMS];",
    "bound/nim-night_bg.wasm.gz": "",
    "bound/nim-night_bg.wasm.br": "",
    "assets/text/de/a.ftl": "",
    "assets/text/xx/font.ttf": "",
  });
  const forms = [".br", ".gz", ""].map((ending) => `nim-night_bg.${hash}.wasm${ending}`);
  assert.deepEqual((await run("main.*.js")).default, [hash, ["en", "de", "xx"], ["xx"], forms]);
  assert.deepEqual(names.filter((name) => !name.includes("*")), ["index.html", "manifest.json", "service-worker.js"]);
  for (const name of names.filter((name) => !/^(words-|font-|service-worker|index)/.test(name))) {
    assert.ok(read("service-worker.js").includes(`"${name.replace("*", hash)}"`), `the worker would not keep ${name}`);
  }
});

test("the same sources give the same hash, and a change to any part gives another", async (t) => {
  const { hash } = await buildWith(t);
  assert.equal((await buildWith(t)).hash, hash);
  const parts = ["bound/nim-night_bg.wasm", "bound/physics_bg.wasm", "bound/nim-night.js", "web/src/keys.js", "web/worker/service-worker.js"];
  for (const path of [...parts, "web/index.html", "assets/art/icon.png", "assets/text/xx/a.ftl"]) {
    assert.notEqual((await buildWith(t, { [path]: "self = 1" })).hash, hash, path);
  }
});
