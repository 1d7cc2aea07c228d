// Plays by ear alone: it knows only what Orca says, and presses only Tab, Space and Enter.
// With ORCA_TRANSCRIPTS set to a folder, it leaves all that was said there.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { findChromium, waitUntilDrawn } from "../../tools/browser.js";
import { serveLikeItch, unpackUpload } from "../../tools/itch.js";
import { startOrca } from "../../tools/orca.js";
import { winningMove } from "../game.js";

/** The Rust tests have built it. */
const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "../target", "debug", "nim-night");

const GAMES = {
  async desktop(orca) {
    orca.start(PROGRAM, "--sound", "off", "--seed", "3");
  },
  async page(orca, t) {
    const server = await serveLikeItch(unpackUpload());
    const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--force-renderer-accessibility", "--test-type", `--app=${server.url}?sound=off&seed=3`];
    const options = { executablePath: findChromium(), headless: false, env: orca.env, args, ignoreDefaultArgs: ["about:blank"], viewport: null };
    const browser = await chromium.launchPersistentContext("", options);
    t.after(() => Promise.all([browser.close(), server.close()]));
    await waitUntilDrawn(browser.pages()[0]);
  },
};

async function choose(orca, name, answer, key = "Return") {
  for (let tabs = 0; tabs < 60; tabs++) {
    orca.press("Tab");
    // A Tab can go unanswered if its control goes at that moment, as when the result appears.
    if (!name.test(await orca.listen(/./, 4000).catch(() => ""))) continue;
    orca.press(key);
    return orca.listen(answer);
  }
  assert.fail(`Tab never came to ${name}`);
}

async function take(orca, row, count, answer) {
  for (let nth = 1; nth <= count; nth++) await choose(orca, new RegExp(`Row ${row}, \\w+ ${nth} of`), /picked up|pressed/, "space");
  const words = await choose(orca, new RegExp(`Take ${count} `), new RegExp(`${answer.source}|[Ss]ure`));
  return answer.test(words) ? words : choose(orca, /Yes, I’m sure/, answer);
}

const rowsIn = (words) => [...new Map([...words.matchAll(/Row ([A-H]): (\d+)/g)].map(([, row, size]) => [row, Number(size)])).values()];

/** Two people take a whole row each, in turn. */
async function clearTheTable(orca, deal) {
  const rows = rowsIn(deal);
  assert.equal(rows.length, 3, deal);
  await choose(orca, /I go first/, /Fox’s turn/);
  for (const [row, size] of rows.entries()) await take(orca, "ABC"[row], size, row < 2 ? /took.*’s turn/ : /wins!/);
}

for (const [name, open] of Object.entries(GAMES)) {
  test(`${name}: a Journey table is won and a game night is played to its end`, async (t) => {
    const orca = await startOrca();
    t.after(() => {
      if (process.env.ORCA_TRANSCRIPTS) writeFileSync(join(process.env.ORCA_TRANSCRIPTS, `${name}.txt`), orca.transcript().join("\n"));
      orca.stop();
    });
    await open(orca, t);
    orca.focus("Nim Night");
    await orca.listen(/Nim Night/);

    let words = await choose(orca, /Play/, /Your turn/);
    assert.match(words, /last coin wins/);
    const rows = rowsIn(words);
    assert.equal(rows.length, 2, words);
    while (!/You win/.test(words)) {
      const [row, count] = winningMove(rows, Infinity, true);
      words = await take(orca, "AB"[row], count, /Pip the Beginner took.*Your turn|You win/);
      rows[row] -= count;
      const [, taken, from] = words.match(/Beginner took (\d+) coins? from row ([AB])/) ?? [];
      if (from) rows["AB".indexOf(from)] -= Number(taken);
    }

    await choose(orca, /Menu/, /Menu/);
    await choose(orca, /Main menu/, /Nim Night/);
    for (const name of [/Game night/, /Fox/, /Owl/, /Start/, /Fox/, /Done/]) await choose(orca, name);
    await clearTheTable(orca, await choose(orca, /One to one/, /first or second/));
    await choose(orca, /Now for real/, /you lose/);
    await clearTheTable(orca, await choose(orca, /Play/, /first or second/));
    await choose(orca, /Menu/, /Menu/);
    await choose(orca, /Standings/, /Fox and Owl/);
    await choose(orca, /Finish/, /\?/);
    await choose(orca, /Yes/, /Owl/);
  });
}
