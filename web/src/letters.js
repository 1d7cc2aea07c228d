// Paints what the game's font lacks with the browser's own fonts, which costs no download.

/** @type {CanvasRenderingContext2D | null} */
let context = null;

/**
 * @param {string} text
 * @param {number} size in pixels, as are the other lengths
 * @param {Uint8Array} ink RGBA
 * @param {number} height
 * @param {number} baseline
 * @param {number} widest
 * @returns {Uint8Array} RGBA, as wide as the text
 */
export function paintLetters(text, size, ink, height, baseline, widest) {
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return new Uint8Array(4 * height);
  const font = (context.font = `bold ${size}px ui-rounded, system-ui, sans-serif`);
  const width = Math.max(1, Math.min(widest, Math.ceil(context.measureText(text).width)));
  // Resizing clears the canvas, and its settings too.
  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font, fillStyle: `rgb(${ink.subarray(0, 3).join()})` });
  context.fillText(text, 0, baseline, width);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
