// Fetches a language's words and font when it is chosen, and puts the page's own words into it.

import { requestFrame } from "./actions.js";
import { dropParameter, launchParameters } from "./address.js";
import { fetchLate, keepForOffline } from "./offline.js";
import { failureTemplate } from "./page.js";
import { readStorage } from "./storage.js";

/** How long a game that is ready waits for its first language, to spare the player a flash of English. */
const GRACE_MS = 1000;

/** @typedef {{ words: string, font: Uint8Array }} Files both are empty after a failure */

/** @type {Map<string, { arrival: Promise<void>, files?: Files }>} */
const fetched = new Map();
/** `html[lang]` cannot tell this, because the browser's translator rewrites it. */
let shown = "en";
let hasGameStarted = false;
/** @type {() => HTMLElement[]} */
const worded = () => [document, failureTemplate.content].flatMap((root) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-words]"))]);
const ENGLISH = worded().map((element) => `${element.dataset.words} = ${element.textContent}`).join("\n");
const DESCRIPTION = document.querySelector("meta[name=description]")?.getAttribute("content") ?? "";

/**
 * As `Locale::closest_to` does.
 * @param {unknown} wanted
 * @returns {string | undefined}
 */
function closestTo(wanted) {
  const [language, region] = String(wanted).toLowerCase().match(/[a-z]+/g) ?? [];
  const exact = LANGUAGES.find((tag) => tag.toLowerCase() === `${language}-${region}`);
  return exact ?? LANGUAGES.find((tag) => tag.split("-")[0] === language);
}

/** @returns {string} the first of the browser's languages that the game has */
export function systemLanguage() {
  return navigator.languages.map(closestTo).find(Boolean) ?? "en";
}

/** @returns {unknown} */
function savedLanguage() {
  try {
    const read = (/** @type {string} */ suffix) => JSON.parse(readStorage(`nim-night.save${suffix}`) ?? "{}");
    return (read(".recent").document ?? read("")).settings?.language;
  } catch {
    // The game deals with a blocked or damaged save, and fetches another language if it finds one.
    return undefined;
  }
}

/**
 * Guesses what the game will ask for, so that it arrives with the game and the loading page is in it too.
 * @returns {Promise<void>}
 */
export async function fetchFirstLanguage() {
  const tag = closestTo(new Map(launchParameters()).get("lang")) ?? closestTo(savedLanguage()) ?? systemLanguage();
  if (tag === "en") return;
  languageHasSettled(tag);
  await fetched.get(tag)?.arrival;
  // From then on the game changes over, or says that it failed.
  if (hasGameStarted) return;
  showPageIn(tag);
  // It shared the line with the game, so the game tries once more.
  if (!languageWords(tag)) forgetLanguage(tag);
}

/**
 * @param {Promise<void>} firstLanguage
 * @returns {Promise<void>} when the game is to start, with it or in English
 */
export async function waitBrieflyFor(firstLanguage) {
  await Promise.race([firstLanguage, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
  hasGameStarted = true;
}

/** @type {() => string} */
export const shownLanguage = () => shown;

/**
 * Starts fetching it, if nothing has.
 * @param {string} tag
 * @returns {boolean} whether it has arrived or failed
 */
export function languageHasSettled(tag) {
  if (!fetched.has(tag)) fetched.set(tag, { arrival: fetchLanguage(tag) });
  return Boolean(fetched.get(tag)?.files);
}

/**
 * @param {string} tag
 * @returns {Promise<void>}
 */
async function fetchLanguage(tag) {
  const names = [`words-${tag}.${BUILD}.txt`];
  if (LANGUAGES_WITH_FONTS.includes(tag)) names.push(`font-${tag}.${BUILD}.ttf`);
  const [words, font = new ArrayBuffer(0)] = await Promise.all(names.map(fetchLate)).catch(() => []);
  Object.assign(fetched.get(tag) ?? {}, { files: { words: new TextDecoder().decode(words), font: new Uint8Array(font) } });
  if (words) keepForOffline(names);
  requestFrame();
}

/** @type {(tag: string) => string} */
export const languageWords = (tag) => fetched.get(tag)?.files?.words ?? "";

/** @type {(tag: string) => Uint8Array} */
export const languageFont = (tag) => fetched.get(tag)?.files?.font ?? new Uint8Array();

/** The next request for it tries the network again. @type {(tag: string) => void} */
export const forgetLanguage = (tag) => void fetched.delete(tag);

/**
 * @param {string} tag the language that the game now shows
 * @param {boolean} isFromLink once the player has picked one, a reload must not bring the link's back
 * @returns {void}
 */
export function showLanguage(tag, isFromLink) {
  showPageIn(tag);
  if (!isFromLink) dropParameter("lang");
}

/**
 * @param {string} tag
 * @returns {void}
 */
function showPageIn(tag) {
  const source = tag === "en" ? ENGLISH : languageWords(tag);
  const words = new Map([...source.matchAll(/^(page-[a-z-]+) = (.*)/gm)].map(([, id, text]) => [id, text]));
  if (words.size === 0) return;
  document.documentElement.lang = shown = tag;
  for (const element of worded()) element.textContent = words.get(element.dataset.words ?? "") ?? element.textContent;
  document.querySelector("meta[name=description]")?.setAttribute("content", words.get("page-description") ?? DESCRIPTION);
}
