// Teams, face to face, and games by message, for scripts/screenshots.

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
export async function teamScreens(studio, shoot) {
  const [{ page, open, click, type, pass }, look] = [studio, looking(studio, shoot)];
  await open("seed=3");
  await click("Game night", "Fox", "Owl", "Bear", "Cat", "Frog");
  await look("players");
  await click("Teams");
  await look("teams-chosen");
  await click("Options", "3-4-5");
  await look("options");
  await click("Done", "Start");
  await pass(0.8);
  for (const older of ["Owl", "Bear", "Cat", "Frog"]) {
    while ((await page.getByRole("status").textContent())?.endsWith(`${older}?`)) {
      await click(new RegExp(`^(?!${older})(Fox|Owl|Bear|Cat)$`));
      await pass(0.8);
    }
  }
  await look("teams");
  await click("Play");
  await look("choosing", 1.2);
  await click("We go first");
  for (const [nth, keys] of ["a 3", "b 4", "c 4", "c 1"].entries()) {
    await pass(0.8);
    if (nth === 1) await look("turn");
    if (nth === 2) await click("Menu", "Face to face").then(() => look("across"));
    await type(`${keys} Enter`);
  }
  await look("result", 2.4);
  await click("Finish now");
  await click("Yes, finish");
  await look("podium", 2.4);
  await savePicture(studio, shoot);
  await click("Done", "Game night", "All of us", "Start");
  await pass(1.2);
  await click("Menu", "Standings");
  await look("climb");
  await click("Join or leave", "Record", "Teams");
  await look("record");
}

/**
 * Shows the picture that the podium shares, over the game.
 * @param {Studio} studio
 * @param {Shoot} shoot
 */
async function savePicture({ page, click }, shoot) {
  await page.evaluate(() => {
    /** @param {{ files: File[] }} data */
    const share = async ({ files }) => {
      const style = "position: fixed; inset: 0; width: 100%; height: 100%; object-fit: contain; background: black";
      document.body.append(Object.assign(new Image(), { src: URL.createObjectURL(files[0]), style }));
    };
    Object.assign(navigator, { canShare: () => true, share });
  });
  await click("Share a picture");
  await page.locator("body > img").evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  await shoot("picture");
  await page.locator("body > img").evaluate((image) => image.remove());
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
