// What a player takes out of the game: a message or a picture for a friend, a code for the clipboard, and a sheet for the printer.

import { send } from "./actions.js";
import { isHandheld } from "./device.js";
import { download } from "./storage.js";

/** Some frames have a share sheet that they may not open, and learn that only by trying. */
let isSheetRefused = false;

/** @type {(error: Error) => boolean} */
const wasClosedOrOpen = ({ name }) => name === "AbortError" || name === "InvalidStateError";

/**
 * @param {string} text
 * @returns {boolean} whether there is a share sheet to try
 */
export function openShareSheet(text) {
  if (isSheetRefused || !navigator.share || navigator.canShare?.({ text }) === false) return false;
  navigator.share({ text }).catch((error) => {
    if (error.name === "AbortError") send({ twin: "", kind: "share-closed" });
    if (wasClosedOrOpen(error)) return;
    isSheetRefused = true;
    send({ twin: "", kind: "share", text });
  });
  return true;
}

/**
 * Offers it to the share sheet or, where there is none that takes files, saves it.
 * @param {string} name
 * @param {number} side
 * @param {Uint8Array} pixels a square, as RGBA
 * @returns {void}
 */
export function sharePicture(name, side, pixels) {
  const picture = Object.assign(document.createElement("canvas"), { width: side, height: side });
  picture.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), side), 0, 0);
  picture.toBlob((blob) => {
    const files = [new File(blob ? [blob] : [], name, { type: "image/png" })];
    if (!navigator.canShare?.({ files })) return download(files[0]);
    navigator.share({ files }).catch((error) => wasClosedOrOpen(error) || download(files[0]));
  });
}

/**
 * itch.io's frame may not use the clipboard API, but the older command works there.
 * @param {string} text
 * @returns {boolean} whether it was copied
 */
export function copyText(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  // Safari copies nothing unless something is selected. The selection also serves for copying by hand.
  document.querySelector("input")?.select();
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/**
 * A phone would print the game in place of a hidden frame, so there the sheet gets a tab or, failing that, is saved.
 * @param {string} name
 * @param {string} html
 * @returns {void}
 */
export function printSheet(name, html) {
  if (!isHandheld) return printFromFrame(html);
  const tab = window.open();
  if (!tab) return download(new File([html], name, { type: "text/html" }));
  tab.document.write(html);
  tab.document.close();
  // Printing may hold up the script, and the game is in mid-frame.
  tab.setTimeout(() => tab.print());
}

/**
 * It needs no pop-up, and so works inside another site's frame.
 * @param {string} html
 * @returns {void}
 */
function printFromFrame(html) {
  document.querySelector("#sheet")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "sheet", srcdoc: html, inert: true });
  // Some browsers print nothing of a frame that is not displayed.
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0; visibility: hidden";
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
