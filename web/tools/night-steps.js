// The keys of the buttons that begin a game night, for the tests and the tours.

/**
 * @param {string[]} animals
 * @returns {string[]}
 */
export function faces(animals) {
  return animals.map((animal) => `animal-${animal}`);
}

/**
 * The oldest needs no tap.
 * @param {string[]} animals youngest first
 * @returns {string[]}
 */
export function lineUp(animals) {
  return [...faces(animals.slice(0, -1)), "done"];
}

/**
 * From the title, for newcomers. It is on 3-4-5, which has no warm-up.
 * @param {string[]} animals youngest first
 * @param {"all-of-us" | "one-to-one" | "teams"} format
 * @returns {string[]}
 */
export function classicNight(animals, format) {
  return ["game-night", ...faces(animals), "options", "table-classic", "done", "start", ...lineUp(animals), `format-${format}`];
}
