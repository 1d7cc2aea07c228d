import assert from "node:assert/strict";
import { test } from "node:test";
import { byButtons, tap, useBrowser, waitForStatus, win } from "./game.js";

const open = useBrowser(3);

test("a finger plays a whole game in the frame, at 390×844 with pixel ratio 3", async (t) => {
  // Reduced motion, because each frame has three million pixels to draw in software.
  const { game } = await open.framed(t, { viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: "reduce" });
  assert.deepEqual(await game.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]), [1170, 2532]);
  await tap(game, "Play");
  await win(game, byButtons(game, tap));
  await tap(game, "Next table", "Skip");
  await waitForStatus(game, "Leave me just one row");
});
