import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { ZIP } from "../tools/itch.js";
import { serve } from "../tools/serve.js";
import { useBrowser, waitFor } from "./game.js";

const open = useBrowser();

test("the zip is within itch.io's limits, and its page names only its own files", () => {
  const { folder } = open.server();
  const names = execFileSync("unzip", ["-Z1", ZIP], { encoding: "utf8" }).trim().split("\n");
  assert.ok(names.includes("index.html") && names.length <= 1000);
  for (const name of names) assert.ok(name.length <= 240 && statSync(join(folder, name)).size <= 200e6, name);
  const page = names.filter((name) => /\.(html|css)$/.test(name)).map((name) => readFileSync(join(folder, name), "utf8")).join();
  const named = [...page.matchAll(/(?:src="|href="|url\("?)([^")]*)/g)].map((match) => match[1]);
  for (const ending of [".js", ".css", ".ttf"]) assert.ok(named.some((name) => name.endsWith(ending)), ending);
  assert.deepEqual(named.filter((name) => !names.includes(name)), []);
  const unhashed = names.filter((name) => !/\.[0-9a-f]{10}\./.test(name));
  assert.deepEqual(unhashed.sort(), ["index.html", "licences.txt", "manifest.json", "service-worker.js"]);
});

test("the progress bar follows the download to its end, which is at most 2.2 MB", async (t) => {
  const { traffic } = open.server();
  traffic.bytes = 0;
  const watchBar = (page) =>
    page.addInitScript(() => {
      window.positions = [];
      const note = ([{ target }]) => window.positions.push(target.position);
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["value"] });
    });
  const { game } = await open.framed(t, { prepare: watchBar });
  const positions = await game.evaluate(() => window.positions);
  assert.ok(positions.length > 3 && positions[0] < 0.5, String(positions));
  assert.equal(positions.indexOf(1), positions.length - 1);
  t.diagnostic(`${traffic.bytes} bytes transferred`);
  assert.ok(traffic.bytes <= 2_200_000, `${traffic.bytes} bytes`);
});

test("it plays from a server that knows nothing of compression, also in a browser that cannot unpack", async (t) => {
  const server = await serve(0, open.server().folder);
  t.after(server.close);
  const page = await open(t, `${server.url}?game=2-2`);
  await waitFor(page, "2-2 misere", "human");
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  await waitUntilDrawn(page);
});
