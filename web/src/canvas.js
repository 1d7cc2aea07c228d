// Gives the canvas its context, and keeps it as large as the game's box and the device's textures allow.

import { canvas, game, showFailure, stage } from "./page.js";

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
  keepFitted(context.getParameter(context.MAX_TEXTURE_SIZE));
  return [stage.offsetWidth, stage.offsetHeight];
}

/**
 * Beyond the limit the stage is laid out smaller and then stretched, with its twins and pointer positions.
 * @param {number} textureLimit in device pixels
 * @returns {void}
 */
function keepFitted(textureLimit) {
  const fit = () => {
    const { width, height } = game.getBoundingClientRect();
    const stretch = Math.max(1, (Math.max(width, height) * devicePixelRatio) / (textureLimit - 2));
    Object.assign(stage.style, {
      width: `${width / stretch}px`,
      height: `${height / stretch}px`,
      transform: stretch > 1 ? `scale(${stretch})` : "",
    });
  };
  fit();
  // The event comes first in a frame and also tells of a new pixel ratio. The observer sees a new safe area.
  window.addEventListener("resize", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(game);
}
