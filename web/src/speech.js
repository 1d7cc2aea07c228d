// Reads aloud, with those of the browser's voices that run on the device. The others send the text to a server.

import { requestFrame } from "./actions.js";
import { isLinux, mayUseAndroidVoices } from "./device.js";
import { shownLanguage } from "./languages.js";

/** Apple lists these among its ordinary voices. */
const JOKES =
  /eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley)\b/;
const GESTURES = ["click", "touchend", "keydown"];
/** Safari before 27 cancels late, and drops what was spoken meanwhile (WebKit bug 191745). */
const CANCEL_TAKES_MS = 150;

/** On Linux the speech service may have to start before it lists any. */
const LISTING_TAKES_MS = 4000;

/** Untouched until voices are asked for. @type {SpeechSynthesis | undefined} */
let synthesis;
/** @type {"unasked" | "under-way" | "ended"} */
let search = "unasked";
/** Listing voices is too slow for every frame. @type {{ language: string, voice?: SpeechSynthesisVoice } | undefined} */
let chosen;
/** What has been asked for and has not begun. Before the first gesture, browsers drop it. @type {[string, number] | undefined} */
let unheard;
/** Set while a cancel may still be under way. @type {ReturnType<typeof setTimeout> | undefined} */
let cancelling;

/**
 * Android writes en_us, eng-US and deu-DEU-f00.
 * @param {string} tag
 * @returns {string[]} language and region, as en and US
 */
function partsOf(tag) {
  try {
    const [language, region = ""] = tag.split(/[-_]/);
    return [new Intl.Locale(language).language, region.slice(0, 2).toUpperCase()];
  } catch {
    return [];
  }
}

/** @returns {SpeechSynthesisVoice | undefined} the best for the language that is shown */
function voice() {
  const shown = shownLanguage();
  if (chosen?.language !== shown) {
    const [language, ownRegion] = partsOf(shown);
    const regions = [ownRegion, ...navigator.languages.map(partsOf).map((parts) => (parts[0] === language ? parts[1] : ""))].filter(Boolean);
    /** @type {(voice: SpeechSynthesisVoice) => number} */
    const rank = ({ lang, name, voiceURI, default: isDefault }) =>
      4 * Number(!JOKES.test(`${name} ${voiceURI}`)) + 2 * Number(regions.includes(partsOf(lang)[1])) + Number(isDefault);
    const fitting = (synthesis?.getVoices() ?? []).filter(({ localService, lang }) => localService && partsOf(lang)[0] === language);
    chosen = { language: shown, voice: fitting.sort((one, other) => rank(other) - rank(one))[0] };
  }
  return chosen.voice;
}

/**
 * On Linux, asking starts the speech service and may bring up a warning in Firefox, so there it waits to be wanted.
 * @param {boolean} isWanted
 * @returns {boolean | undefined} whether there is one, if that is known
 */
export function findVoice(isWanted) {
  if (search === "unasked" && (isWanted || !isLinux)) {
    const look = () => {
      [chosen, search] = [undefined, "ended"];
      requestFrame();
    };
    synthesis = window.speechSynthesis;
    synthesis?.addEventListener?.("voiceschanged", look);
    search = isLinux && synthesis?.getVoices().length === 0 ? "under-way" : "ended";
    if (search === "under-way") setTimeout(() => search === "ended" || look(), LISTING_TAKES_MS);
  }
  return search === "ended" ? Boolean(voice()) : undefined;
}

/** @returns {boolean} whether what is spoken is sure to stay on the device */
export function voiceIsPrivate() {
  return !mayUseAndroidVoices;
}

/**
 * @param {string} text
 * @param {number} volume from 0 to 1
 * @returns {void}
 */
export function speak(text, volume) {
  hush();
  if (!findVoice(false)) return;
  unheard = [text, volume];
  if (!cancelling) utter(unheard);
}

/**
 * @param {[text: string, volume: number]} line
 * @returns {void}
 */
function utter(line) {
  const [[text, volume], speaker] = [line, voice()];
  // With no voice named, the browser might choose one that is not on the device.
  if (!speaker) return;
  const onstart = () => unheard === line && (unheard = undefined);
  const settings = { voice: speaker, lang: speaker.lang.replace(/_/g, "-"), volume, onstart };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
}

/** @returns {void} */
export function hush() {
  unheard = undefined;
  if (!synthesis?.speaking && !synthesis?.pending) return;
  synthesis.cancel();
  clearTimeout(cancelling);
  cancelling = setTimeout(() => {
    cancelling = undefined;
    if (unheard) utter(unheard);
  }, CANCEL_TAKES_MS);
}

/**
 * iOS speaks only if the first utterance began inside a gesture, which a frame of the game never is.
 * @returns {void}
 */
function unlock() {
  // The end of a drag is no gesture.
  if (!findVoice(false) || navigator.userActivation?.isActive === false) return;
  if (!synthesis?.speaking) utter(unheard && !cancelling ? unheard : ["", 0]);
  for (const gesture of GESTURES) window.removeEventListener(gesture, unlock, { capture: true });
}

for (const gesture of GESTURES) window.addEventListener(gesture, unlock, { capture: true });
// Speech would outlive the page.
window.addEventListener("pagehide", hush);
document.addEventListener("visibilitychange", () => document.hidden && hush());
