// Keeps the canvas as large as the game's box, and within the largest texture that the device can make.

import { game, stage } from "./page.js";

/**
 * Beyond the limit the stage is laid out smaller and then stretched, with its twins and pointer positions.
 * @param {number} textureLimit in device pixels
 * @returns {void}
 */
export function keepFitted(textureLimit) {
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
