import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { serve } from "../tools/serve.js";
import { press, useBrowser, waitFor } from "./game.js";

const open = useBrowser();
const NEWER = "0123456789";

const buildOf = (page) => page.locator("html").getAttribute("data-build");

/** Makes the folder another build of the same game. */
function publishAnother(folder, build) {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (/\.(js|css|html|json)$/.test(name)) writeFileSync(path, readFileSync(path, "utf8").replaceAll(build, NEWER));
    renameSync(path, join(folder, name.replace(build, NEWER)));
  }
}

/** @returns the state in which the newer worker ends up */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });
}

test("on its own host it can be installed, opens with no network, and takes an update only whole and between visits", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "nim-night-"));
  cpSync(open.server().folder, folder, { recursive: true });
  const server = await serve(0, folder);
  t.after(() => (server.close(), rmSync(folder, { recursive: true })));
  const address = `${server.url}?game=2-2&opponent=human&lang=ja`;
  let page = await open(t, address, { serviceWorkers: "allow" });
  const [context, build] = [page.context(), await buildOf(page)];
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const isKept = async (name) => caches.match(name.replace("*", document.documentElement.dataset.build));
    while (!(await isKept("font-ja.*.ttf")) || !(await isKept("words-ja.*.txt"))) await new Promise((later) => setTimeout(later, 100));
  });
  const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([manifest.errors, JSON.parse(manifest.data).display], [[], "standalone"]);

  async function visitWithNoServer() {
    await page.close();
    renameSync(folder, `${folder}-away`);
    page = await context.newPage();
    await page.goto(address);
    await waitUntilDrawn(page);
    await press(page, "a 1 Enter");
    await waitFor(page, "2-2 misere A1", "human");
    assert.equal(await page.locator("html").getAttribute("lang"), "ja");
    renameSync(`${folder}-away`, folder);
  }
  await visitWithNoServer();

  publishAnother(folder, build);
  const script = join(folder, `main.${NEWER}.js`);
  renameSync(script, `${script}-late`);
  assert.equal(await lookForUpdate(page), "redundant");
  renameSync(`${script}-late`, script);
  assert.equal(await lookForUpdate(page), "installed");
  await page.reload();
  await waitFor(page, "2-2 misere A1", "human");
  assert.equal(await buildOf(page), build);

  await page.goto("about:blank");
  const [newer] = context.serviceWorkers().slice(-1);
  await newer.evaluate(async () => {
    while (self.serviceWorker.state !== "activated") await new Promise((later) => setTimeout(later, 100));
  });
  await visitWithNoServer();
  assert.equal(await buildOf(page), NEWER);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("inside another site's frame it registers no worker", async (t) => {
  const noteWorkers = (page) => page.addInitScript(() => (ServiceWorkerContainer.prototype.register = async () => (window.hasRegistered = true)));
  const { game } = await open.framed(t, { serviceWorkers: "allow", prepare: noteWorkers });
  assert.equal(await game.evaluate(() => window.hasRegistered), undefined);
});
