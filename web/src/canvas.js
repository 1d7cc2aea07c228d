// Gives the canvas its context, and keeps it as large as the game's box and the device's textures allow.

import { canvas, game, showFailure, stage } from "./page.js";

const KEYBOARD_CLOSES_MS = 600;

/**
 * Makes the context that wgpu will ask for. That blocks the page until the browser's graphics
 * have started, so the game calls this as late as it can.
 * @returns {number[]} the canvas's width and height, or neither where there is no WebGL 2
 */
export function prepareCanvas() {
  const context = canvas.getContext("webgl2", { antialias: false });
  if (!context) {
    showFailure("webgl");
    return [];
  }
  // wgpu presents the frame with a mediump shader, which on phones is too coarse past 2,048 pixels.
  const setSource = context.shaderSource.bind(context);
  context.shaderSource = (shader, source) => setSource(shader, source.replace("precision mediump float", "precision highp float"));
  keepFitted(context.getParameter(context.MAX_TEXTURE_SIZE));
  return [stage.offsetWidth, stage.offsetHeight];
}

/**
 * Beyond the limit the stage is laid out smaller and then stretched, with its twins and pointer positions.
 * @param {number} textureLimit in device pixels
 * @returns {void}
 */
function keepFitted(textureLimit) {
  let { width, height } = game.getBoundingClientRect();
  const fit = () => {
    const box = game.getBoundingClientRect();
    // A phone's keyboard takes the bottom of the page. The game keeps its size, and slides if the field needs it.
    const field = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
    if (!field || box.width !== width || box.height > height) ({ width, height } = box);
    const stretch = Math.max(1, (Math.max(width, height) * devicePixelRatio) / (textureLimit - 2));
    Object.assign(stage.style, {
      width: `${width / stretch}px`,
      height: `${height / stretch}px`,
      transform: stretch > 1 ? `scale(${stretch})` : "",
      top: field ? `${Math.max(box.height - height, Math.min(0, box.height - (field.offsetTop + 2 * field.offsetHeight) * stretch))}px` : "",
    });
  };
  fit();
  // The event comes first in a frame and also tells of a new pixel ratio. The observer sees a new safe area.
  window.addEventListener("resize", fit);
  // Refitting at once would squeeze the game into the room above a keyboard that is still closing.
  window.addEventListener("focusout", () => setTimeout(fit, KEYBOARD_CLOSES_MS));
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(game);
}
