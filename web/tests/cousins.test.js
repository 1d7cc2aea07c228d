import { test } from "node:test";
import { button } from "../tools/browser.js";
import { activate, letPressTakeEffect, state, tap, useBrowser, waitForStatus } from "./game.js";

const open = useBrowser();

/** Wins by asking for each move, and pressing the objects that the hint names. */
async function winByHints(page, pressAll) {
  for (let code = ""; ; ) {
    await page.locator(`#game:is([data-turn="human"], [data-turn="over"]):not([data-code="${code}"])`).waitFor();
    const now = await state(page);
    if (now.turn === "over") return waitForStatus(page, "You win!");
    code = now.code;
    for (let asked = 0; asked < 3; asked++) await page.keyboard.press("?").then(() => letPressTakeEffect(page));
    await waitForStatus(page, /, to leave/);
    const hint = await page.getByRole("status").textContent();
    const [, count, both, row = "A", place = 1] = hint.match(/Take (\d+)(?: from (?:(both) rows|row (\w)))?(?: at place (\d+))?, to leave/);
    // A table with one row names no row.
    const inRow = (letter) => Array.from({ length: count }, (_, nth) => new RegExp(`^(Row ${letter}, )?\\w+ ${Number(place) + nth} of`));
    await pressAll(page, ...(both ? ["A", "B"] : [row]).flatMap(inRow), /^Take \d/);
  }
}

for (const [game, pressAll] of [["6-8 wythoff", tap], ["12 fibonacci", activate], ["3-4-5 kayles", tap], ["5-9t134-4k mixed", tap]]) {
  test(`${game} is won against perfect, by ${pressAll.name}`, async (t) => {
    const page = await open(t, `?${new URLSearchParams({ game, opponent: "perfect", seed: 7 })}`, { hasTouch: true });
    await winByHints(page, pressAll);
    await button(page, "Rematch").waitFor();
  });
}
