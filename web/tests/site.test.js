// Publishing again at the game's own address. It needs no browser and no Rust.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { listen, serve } from "../tools/serve.js";
import { keepOlderBuilds, MOST_BUILDS } from "../tools/site.js";

function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "nim-night-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function build(t, hash) {
  const folder = emptyFolder(t);
  writeFileSync(join(folder, "index.html"), `<html data-build="${hash}">`);
  writeFileSync(join(folder, `words-ja.${hash}.txt`), `words of ${hash}`);
  return folder;
}

/** Each build replaces the whole site. Returns the address that serves the last. */
async function publish(t, hashes) {
  let server = await serve(0, emptyFolder(t));
  for (const hash of hashes) {
    const folder = build(t, hash);
    await keepOlderBuilds(folder, server.url.slice(0, -1));
    server.close();
    server = await serve(0, folder);
  }
  t.after(server.close);
  return server.url;
}

const text = async (address) => (await fetch(address)).text();

test("after two updates and a repeat, the page is the newest and every build still finds its files", async (t) => {
  const site = await publish(t, ["aaa", "bbb", "ccc", "ccc"]);
  assert.match(await text(site), /ccc/);
  for (const hash of ["aaa", "bbb", "ccc"]) assert.equal(await text(`${site}words-ja.${hash}.txt`), `words of ${hash}`);
});

test("only the oldest builds are dropped when there are too many", async (t) => {
  const site = await publish(t, Array.from({ length: MOST_BUILDS + 1 }, (_, nth) => `b${nth}x`));
  assert.equal((await fetch(`${site}words-ja.b0x.txt`)).status, 404);
  assert.equal(await text(`${site}words-ja.b1x.txt`), "words of b1x");
});

test("a host that fails, or a list that leads out of the folder, stops the release", async (t) => {
  for (const [status, list, cause] of [[503, "", /answered 503/], [200, '[{"hash":"a","files":["../a"]}]', /no file of a build/]]) {
    const server = await listen(0, (_, response) => response.writeHead(status).end(list));
    t.after(server.close);
    const folder = build(t, "bbb");
    await assert.rejects(keepOlderBuilds(folder, server.url), cause);
    assert.equal(readdirSync(folder).length, 2);
  }
});
