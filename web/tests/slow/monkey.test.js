import assert from "node:assert/strict";
import { test } from "node:test";
import { waitUntilDrawn } from "../../tools/browser.js";
import { press, rowsOf, state, useBrowser } from "../game.js";

const open = useBrowser();
const KEYS = "a b c 1 2 3 Enter Enter Space Escape Tab ArrowDown ArrowRight u r x ? m".split(" ");

test("a monkey's 1,500 steps log no error and always leave something to press", async (t) => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const page = await open(t, "?seed=1", { hasTouch: true, viewport: { width: 180, height: 320 } });
  page.on("filechooser", () => {});
  await page.addInitScript(() => (window.print = () => {}));
  const controls = page.locator("#twins button:not([aria-disabled])");
  for (let step = 0; step < 1500; step++) {
    const [roll, { width, height }] = [below(100), page.viewportSize()];
    if (roll < 50) {
      const boxes = await controls.evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
      const box = boxes[below(boxes.length)];
      if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    } else if (roll < 85) await press(page, KEYS[below(KEYS.length)]);
    else if (roll < 90) await page.mouse.click(below(width), below(height));
    else if (roll < 95) {
      await page.mouse.down();
      await page.mouse.move(below(width), below(height), { steps: 1 + below(4) });
      await page.mouse.up();
    } else if (roll < 99) await page.setViewportSize({ width: 150 + below(250), height: 150 + below(250) });
    else await page.reload().then(() => waitUntilDrawn(page));

    await controls.first().waitFor({ state: "attached" });
    const { code } = await state(page);
    assert.ok(code === "" || rowsOf(code).every((size) => size >= 0), code);
  }
});
