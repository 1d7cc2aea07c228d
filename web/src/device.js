// What kind of browser this is, where no feature can be asked for.

/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = navigator.vendor === "Apple Computer, Inc.";

/** A phone or tablet. */
export const isHandheld = matchMedia("(pointer: coarse)").matches;

/** Android says so too. */
const saysLinux = /Linux|X11|CrOS/.test(navigator.userAgent);

/** On a desktop. Android calls itself that when it asks for a desktop site, and its touch screen then gives it away. */
export const isLinux = saysLinux && !/Android|CrOS/.test(navigator.userAgent) && !isHandheld;

/** Since Android can pass for Linux, neither can be ruled out. Chromebooks have its voices too. */
export const mayUseAndroidVoices = saysLinux || /Android/.test(navigator.userAgent);

/** Such as itch.io's. A page that frames the game from its own origin does not count. */
export const isInForeignFrame = (() => {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
})();

/** @returns {string} a `Container` of src/game/navigation/links.rs */
export function container() {
  if (isInForeignFrame) return isWebKit || "brave" in navigator ? "forgetful-frame" : "foreign-frame";
  if (window.top !== window) return "own-frame";
  const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
  if (isWebKit) return isInstalled ? "safari-home-screen" : "safari-tab";
  return isInstalled ? "app" : "tab";
}
