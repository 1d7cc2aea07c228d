import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "../tools/browser.js";
import { LANGUAGES } from "../tools/serve.js";

/** The Rust tests have built it. */
const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "../target", "debug", "nim-night");
const SHEETS = ["worksheet", "answers"].flatMap((kind) =>
  ["nim", "wythoff", "fibonacci", "kayles"].flatMap((game) => [`${kind} --game ${game} --easy`, `${kind} --game ${game} --hard`]),
);
/** Inside the margins, in CSS pixels: the width of A4 and the height of Letter. */
const [WIDTH, HEIGHT] = [186, 255.4].map((millimetres) => Math.floor((millimetres * 96) / 25.4));

test("in every language each sheet fits one page, and nothing spills out of its cell", async (t) => {
  const browser = await launch();
  t.after(browser.close);
  const paper = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await paper.emulateMedia({ media: "print" });
  const faults = [];
  for (const [nth, language] of LANGUAGES.entries()) {
    for (const sheet of ["rules", "rules --no-secret", "plan", ...SHEETS].map((sheet) => `sheet ${sheet} --seed ${nth + 1} --lang ${language}`)) {
      await paper.setContent(execFileSync(PROGRAM, sheet.split(" "), { encoding: "utf8" }));
      const [height, spills] = await paper.evaluate(() => [
        document.body.getBoundingClientRect().bottom,
        [...document.querySelectorAll("body, th, td, figure")].filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent.slice(0, 20)),
      ]);
      if (height > HEIGHT || spills.length > 0) faults.push(`${sheet}: ${Math.round(height)} of ${HEIGHT} px ${spills}`);
    }
  }
  assert.deepEqual(faults, []);
});
