// Face to face, and games by message, for scripts/screenshots.

/** @typedef {Awaited<ReturnType<typeof import("./studio.js").openStudio>>} Studio */
/** @typedef {(name: string) => Promise<void>} Shoot */

/**
 * @param {Studio} studio
 * @param {Shoot} shoot
 * @returns {(name: string, seconds?: number) => Promise<void>}
 */
function looking({ pass }, shoot) {
  return async (name, seconds = 0.6) => {
    await pass(seconds);
    await shoot(name);
  };
}

/**
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function faceToFaceScreens(studio, shoot) {
  const [{ open, click, type }, look] = [studio, looking(studio, shoot)];
  await open("seed=3");
  await click("Choose a game", "3-4-5", "Choose animals", "Face to face");
  await look("set-up");
  await click("Done", "A friend", "I go first");
  await look("near", 2.8);
  await type("a 3 Enter b 2");
  await look("far", 1.4);
  await type("x");
  await look("far-x-ray", 1);
  await open("game=21+game+A3&opponent=human&seed=3");
  await look("limit", 1.4);
  await type("3 Enter 3 Enter 3 Enter 3 Enter 3 Enter 3 Enter");
  await look("result", 2.6);
}

/**
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
export async function messageScreens(studio, shoot) {
  const [{ page, open, click, type }, look] = [studio, looking(studio, shoot)];
  await open("seed=3");
  await look("title");
  await click("More", "By message");
  await look("no-games");
  await click("New game", "3-4-5", "Far away", "I go first");
  await type("a 2 Enter");
  await look("to-send", 2.6);
  await click("Send to Owl");
  await look("sent");
  await click("Done");
  await look("waiting", 6);
  await click("Enter a code");
  await look("enter-a-code");
  const letter = "5-4-6 kayles normal A2@2 post panda-owl-bcdfgh";
  await page.getByRole("textbox").fill(letter);
  await look("pasted");
  await click("Open");
  await look("which-one");
  await click("I am Fox");
  await look("arriving", 2.9);
  await click("Menu", "Your games");
  await look("games");
  await click("Enter a code");
  await page.getByRole("textbox").fill(letter.replace("A2", "B2"));
  await click("Open");
  await look("at-odds");
  await open("game=3+normal&opponent=beginner&seed=1");
  await type("a 3 Enter");
  await look("dare", 3);
}
