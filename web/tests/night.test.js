import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { waitUntilDrawn } from "../tools/browser.js";
import { activate, press, tap, useBrowser, waitFor, waitForStatus } from "./game.js";

const open = useBrowser();
const SAVE = new URL("../../tests/saves/version-5.json", import.meta.url);

/** Plays moves such as "A3" from the table that `code` describes. */
async function play(page, code, moves) {
  for (const move of moves.split(" ")) {
    await waitFor(page, code, "human");
    await press(page, `${move[0].toLowerCase()} ${move[1]} Enter`);
    code += ` ${move}`;
  }
  await page.locator(`#game[data-code="${code}"]`).waitFor();
}

function saved(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("nim-night.save")));
}

test("a best of three: the younger chooses second, then first, with reloads in mid-game and on the podium", async (t) => {
  const page = await open(t, "", { hasTouch: true });
  await tap(page, "Game night", "Fox", "Owl", "Names");
  await page.getByRole("textbox", { name: "Name" }).fill("<i>Zoë");
  await tap(page, "Done", "Options", "3-4-5", "Done", "Start");
  await waitForStatus(page, "Tap the youngest first");
  await tap(page, "<i>Zoë");
  await waitForStatus(page, "Is that right?");
  await tap(page, "Done", "One to one", "I go second");
  await waitForStatus(page, "Going first is best");
  // A second tap so soon would count as half of a double tap.
  await activate(page, "I go second");
  await waitForStatus(page, "Owl’s turn");
  await play(page, "3-4-5 misere", "A3 C1 B4 C3 C1");
  await waitForStatus(page, "<i>Zoë wins!");

  await tap(page, "Next game", "I go first", "Use a lucky token");
  await waitForStatus(page, "Try row A");
  await play(page, "3-4-5 misere", "A2 C5");
  await page.reload();
  await waitFor(page, "3-4-5 misere A2 C5", "human");
  await page.getByText("<i>Zoë: 1 lucky token left").waitFor();
  await play(page, "3-4-5 misere A2 C5", "B4 A1");
  await page.getByText("<i>Zoë 2 – 0 Owl").waitFor();
  await tap(page, "To the podium");
  await waitForStatus(page, "First place: <i>Zoë");
  await page.waitForURL(/podium=/);
  await page.reload();
  await waitUntilDrawn(page);
  await waitForStatus(page, "First place: <i>Zoë");

  const [night] = (await saved(page)).family.nights;
  assert.deepEqual(night.results.map((result) => result.players[0]), ["owl", "fox"]);
  assert.equal(await page.locator("#game i").count(), 0);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), ["nim-night.save", "nim-night.save.backup"]);
});

test("a save is imported and exported as a file, and a wrong file changes nothing", async (t) => {
  const page = await open(t, "");
  await activate(page, "More", "Settings", "Saved games");
  const choose = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), activate(page, "Import from a file")]);
    await chooser.setFiles(typeof buffer === "string" ? buffer : { name: "save.json", mimeType: "application/json", buffer });
  };
  // Playwright passes a file this large only by its path.
  const large = join(await mkdtemp(join(tmpdir(), "nim-night-")), "save.json");
  t.after(() => rm(dirname(large), { recursive: true }));
  await writeFile(large, Buffer.alloc(64_000_001, " "));
  await choose(large);
  await waitForStatus(page, "larger than 64 MB");
  assert.equal(await saved(page), null);

  const file = await readFile(SAVE, "utf8");
  const utf16 = Buffer.from(`\ufeff${file}`, "utf16le");
  await choose(Buffer.from(file.replace(/[^\0-\xff]/g, "?"), "latin1"));
  await waitForStatus(page, "not a Nim Night save");
  for (const buffer of [utf16, Buffer.from(utf16).swap16()]) {
    await choose(buffer);
    await waitForStatus(page, "This file would add");
    await activate(page, "Back");
  }
  await choose(Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`));
  await activate(page, "Add it", "More", "Settings", "Saved games");
  const [download] = await Promise.all([page.waitForEvent("download"), activate(page, "Export to a file")]);
  assert.deepEqual(JSON.parse(await readFile(await download.path(), "utf8")), JSON.parse(file));
});

test("with full storage the game plays on and says that it cannot save", async (t) => {
  const fill = (page) =>
    page.addInitScript(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`other-game-${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  const page = await open(t, "?game=3-4-5&opponent=human", { prepare: fill });
  await waitForStatus(page, "cannot save");
  await play(page, "3-4-5 misere", "A1 B2");
  const [download] = await Promise.all([page.waitForEvent("download"), activate(page, "Not saved", "Export to a file")]);
  assert.equal(JSON.parse(await readFile(await download.path(), "utf8")).game.code, "3-4-5 misere A1 B2");
});

test("two tabs keep each other's stars", async (t) => {
  const first = await open(t, "?game=2+normal&opponent=casual");
  const second = await first.context().newPage();
  await second.goto(first.url().replace(/[?#].*/, "?game=3+normal&opponent=expert"));
  await waitUntilDrawn(second);
  await play(second, "3 normal", "A3");
  await first.bringToFront();
  await play(first, "2 normal", "A2");
  assert.deepEqual((await saved(first)).family.stars.map((star) => star.level).sort(), ["casual", "expert"]);
});
