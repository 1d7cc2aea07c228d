// The cousins' screens, for scripts/screenshots.

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */

/**
 * @param {Studio} studio
 * @param {(name: string) => Promise<void>} shoot
 */
export async function cousinScreens({ open, click, type, pass }, shoot) {
  /** @type {(name: string, seconds?: number) => Promise<void>} */
  const look = async (name, seconds = 0.8) => {
    await pass(seconds);
    await shoot(name);
  };
  await open("seed=3");
  await click("Choose a game", "More tables");
  await look("set-up");
  await click("Cousins", "Kayles");
  await look("cousins");
  await click("Done");
  await look("set-up-kayles");
  await click("Next", "Beginner");
  await look("rule-card", 1.4);
  await click("Menu", "How to play");
  await look("how-to-play");
  for (const [game, keys] of [["8-12 wythoff", "a 3 b 2"], ["20 fibonacci A1 A2", "1"], ["5-4-6 kayles A1@2 C2@3", "b ArrowRight ArrowRight ArrowRight"]]) {
    await open(`${new URLSearchParams({ game, opponent: "clever", seed: "3" })}`);
    await pass(2.6);
    await type(keys);
    await look("picked");
    await type("Escape x");
    await look("x-ray");
    await type(keys.replace("a 3", "a 2"));
    await look("preview");
    await type("Escape x ? ? ?");
    await look("hint");
  }
  await open("lesson=14&step=4");
  await look("lesson", 1.6);
}
