import assert from "node:assert/strict";
import { test } from "node:test";
import { attachMeter, framesIn, readMeter, waitForRest } from "../tools/meter.js";
import { activate, blockStorage, useBrowser } from "./game.js";

const open = useBrowser();

// tests/game/access.rs shows that every screen stops asking for frames. This shows that the page then draws none.
test("at most 3 frames are drawn in 10 s while waiting for a person", async (t) => {
  const page = await open(t, "?game=1-1&opponent=human", { prepare: (page) => attachMeter(page).then(() => blockStorage(page)) });
  for (const buttons of [["Row A, coin 1 of 1"], ["Take 1 coin", "Row B, coin 1 of 1", "Take 1 coin"], ["Menu", "Main menu"]]) {
    const before = await readMeter(page);
    await activate(page, ...buttons);
    await waitForRest(page);
    assert.ok((await readMeter(page)).frames > before.frames, "the meter counts");
    assert.ok((await framesIn(page, 10)) <= 3, `after ${buttons}`);
  }
});
