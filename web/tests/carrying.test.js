// The save goes from another site's frame to the game's own address: two loopback hosts, each with its own storage.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { button, waitUntilDrawn } from "../tools/browser.js";
import { findFile, listen, typeOf } from "../tools/serve.js";
import { activate, byButtons, click, press, useBrowser, waitFor, waitForStatus, win } from "./game.js";

const open = useBrowser();

let home;
const requests = [];
before(async () => {
  home = await listen(0, async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const file = await findFile(open.server().folder, request.url.slice(1));
    if (file) response.writeHead(200, { "Content-Type": typeOf(file.name) }).end(file.body);
    else response.writeHead(404).end();
  });
});
after(() => home.close());

/** As if the game had been built with that `NIM_NIGHT_ADDRESS`. */
function builtFor(address, ...scripts) {
  return async (page) => {
    const setAddress = (address) => document.addEventListener("DOMContentLoaded", () => (document.documentElement.dataset.address = address));
    await page.context().addInitScript(setAddress, address);
    for (const script of scripts) await page.context().addInitScript(script);
  };
}

const asBrave = () => (navigator.brave = {});
const saveOf = (game) => game.evaluate(() => JSON.parse(localStorage.getItem("nim-night.save") ?? "{}"));

async function moveOut(page, game) {
  const [tab] = await Promise.all([page.waitForEvent("popup"), click(game, "Move to its own page")]);
  await waitUntilDrawn(tab);
  return tab;
}

test("one click carries the stars and the table to the game's own address, where they are added after a question", async (t) => {
  const { page, game } = await open.framed(t, { prepare: builtFor(home.url, asBrave) });
  await activate(game, "Play");
  await win(game, byButtons(game, activate));
  await activate(game, "Next table");
  await waitForStatus(game, "may forget your games");
  const tab = await moveOut(page, game);
  const table = await game.locator("#game").getAttribute("data-code");
  assert.equal(tab.url(), home.url);
  await waitForStatus(tab, /come with you.*\d stars?/);
  assert.deepEqual((await saveOf(tab)).travels?.travellers ?? [], []);

  await tab.reload();
  await activate(tab, "Add it");
  await waitFor(tab, table, "human");
  assert.deepEqual((await saveOf(tab)).travels.travellers.map(({ stars }) => stars), [{ "first-coins": 3 }]);
  assert.deepEqual(requests.filter((request) => !/^GET \/[\w.-]*$/.test(request)), []);

  await tab.reload();
  await waitFor(tab, table, "human");
  assert.equal(await tab.evaluate(() => window.opener), null);
});

test("a first message is sent from the game's own address, with a link to it", async (t) => {
  const noteShares = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ text }) => void (window.shared = text);
  };
  const { page, game } = await open.framed(t, { prepare: builtFor(home.url, noteShares) });
  await game.goto(`${open.server().url}?game=3-4-5&by=message`);
  await waitFor(game, "3-4-5 misere", "human");
  await activate(game, "Row A, coin 1 of 3", "Take 1 coin", /^Send to/);
  const tab = await moveOut(page, game);
  await activate(tab, "Add it", /^Send to/);
  assert.ok((await (await tab.waitForFunction(() => window.shared)).jsonValue()).includes(`${home.url}?`));
});

test("a tab that has been led to another site gets no save, and a blocked one is reported", async (t) => {
  const elsewhere = await listen(0, (_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<script>
      window.heard = []; onmessage = ({ data }) => heard.push(data); opener.postMessage("nim-night: ready for a save", "*");
    </script>`),
  );
  const redirecting = await listen(0, (_, response) => response.writeHead(302, { Location: elsewhere.url }).end());
  t.after(() => [elsewhere, redirecting].forEach((server) => server.close()));
  const { page, game } = await open.framed(t, { prepare: builtFor(redirecting.url), mayFail: true });
  await activate(game, "Game night", "Fox", "Names");
  await game.evaluate(() => addEventListener("message", ({ source }) => setTimeout(() => source.postMessage("last", "*"))));
  const [tab] = await Promise.all([page.waitForEvent("popup"), click(game, "Move to its own page")]);
  await tab.waitForFunction(() => window.heard?.includes("last"));
  assert.deepEqual(await tab.evaluate(() => window.heard), ["last"]);
  await tab.close();

  await game.goto(open.server().url);
  await game.evaluate(() => (window.open = () => null));
  await activate(game, "More", "Settings", "Saved games", "Move to its own page");
  await waitForStatus(game, "blocked the new tab");
});

test("when Safari will not keep the save, it goes to the home screen by the clipboard", async (t) => {
  const asSafari = () => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => false;
    navigator.standalone = location.hostname === "localhost";
  };
  const page = await open(t, "", { prepare: builtFor("", asSafari), permissions: ["clipboard-read"] });
  await activate(page, "Play");
  await win(page, byButtons(page, activate));
  await activate(page, "Next table", "Show me how");
  await click(page, "Copy my games");
  await waitForStatus(page, "Your games are copied");

  const installed = await page.context().newPage();
  await installed.goto(home.url.replace("127.0.0.1", "localhost"));
  await button(installed, "Paste my games").waitFor();
  await press(installed, "Enter");
  await waitForStatus(installed, /come with you.*\d stars?/);
  await activate(installed, "Add it");
  await waitForStatus(installed, "Your games are here");
  assert.equal((await saveOf(installed)).travels.travellers.length, 1);
});
