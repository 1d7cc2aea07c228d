// Loads the game and starts it.

import { downloadGame, downloadEndedShort } from "./download.js";
import { keepFitted } from "./fit.js";
import { canvas, progressBar, showFailure } from "./page.js";
import { watchAudioContexts } from "./sound.js";

/** @returns {number | undefined} nothing where there is no WebGL 2 */
function textureLimit() {
  const probe = document.createElement("canvas").getContext("webgl2");
  const limit = probe?.getParameter(probe.MAX_TEXTURE_SIZE);
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

/** @returns {void} */
function spareTheHostPage() {
  // winit focuses the canvas as it starts, which would scroll the page around our frame.
  canvas.focus = () => HTMLElement.prototype.focus.call(canvas, { preventScroll: true });
  // A child's long press is a slow tap.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @returns {Promise<void>} */
async function start() {
  const limit = textureLimit();
  if (!limit) return showFailure("webgl");
  keepFitted(limit);
  spareTheHostPage();
  watchAudioContexts();
  canvas.addEventListener("webglcontextlost", () => showFailure("graphics"));
  // An exception that passes through the game leaves it frozen, with no panic to tell of it.
  window.addEventListener("error", ({ error }) => /wasm/.test(error?.stack) && showFailure("crash"));
  try {
    // wasm-bindgen writes this module into the build, beside ours.
    const [engine, wasm] = await Promise.all([import(new URL("nim-night.js", import.meta.url).href), downloadGame()]);
    await engine.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError && !downloadEndedShort()) showFailure("old");
    else showFailure(progressBar.position < 1 ? "download" : "crash");
  }
}

start();
