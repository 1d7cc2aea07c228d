// Plays in a browser that is driven over WebDriver.

import { rowsOf, winningMove } from "../game.js";

export const waitFor = (browser, code, turn) => browser.find(`#game[data-code="${code}"][data-turn="${turn}"]`);

export async function win(browser, take) {
  for (let code = ""; ; ) {
    await browser.find(`#game:is([data-turn="human"], [data-turn="over"]):not([data-code="${code}"])`);
    const now = await browser.evaluate("({ ...document.getElementById('game').dataset })");
    if (now.turn === "over") return browser.find("[role=status]", "You win!");
    code = now.code;
    const [row, count] = winningMove(rowsOf(code), Infinity, code.includes("normal"));
    await take(browser, "abcdefgh"[row], count);
  }
}

export const byKeys = (browser, row, count) => browser.type(`${row} ${count} Enter`);

export async function byMouse(browser, row, count) {
  await browser.click(...Array.from({ length: count }, (_, nth) => `object-${row}-${nth + 1}`));
  await browser.find('[data-key="take"]', `Take ${count}`);
  await browser.click("take");
}
