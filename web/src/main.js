// Loads the game and starts it.

import { canvas, showFailure } from "./page.js";
import { watchAudioContexts } from "./sound.js";

/** @returns {boolean} */
function hasWebGl2() {
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe !== null;
}

/** @returns {Promise<void>} */
async function start() {
  if (!hasWebGl2()) return showFailure("webgl");
  canvas.addEventListener("webglcontextlost", () => showFailure("graphics"));
  watchAudioContexts();
  try {
    // wasm-bindgen writes this module into the build, beside ours.
    const engine = await import(new URL("nim-night.js", import.meta.url).href);
    await engine.default();
  } catch (error) {
    console.error(error);
    showFailure(error instanceof WebAssembly.RuntimeError ? "crash" : "download");
  }
}

start();
