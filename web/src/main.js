// Loads the game and starts it.

import { downloadGame, downloadEndedShort } from "./download.js";
import { keepFitted } from "./fit.js";
import { canvas, progressBar, showFailure } from "./page.js";
import { watchAudioContexts } from "./sound.js";

/**
 * Makes the context that wgpu will ask for, with its attributes.
 * @returns {number | undefined} nothing where there is no WebGL 2
 */
function textureLimit() {
  const context = canvas.getContext("webgl2", { antialias: false });
  return context?.getParameter(context.MAX_TEXTURE_SIZE);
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
  // First, because the graphics take a while to start. wasm-bindgen writes its module into the build, beside ours.
  const arrivals = Promise.all([import(new URL("nim-night.js", import.meta.url).href), downloadGame()]);
  const limit = textureLimit();
  if (!limit) {
    arrivals.catch(() => {});
    return showFailure("webgl");
  }
  keepFitted(limit);
  spareTheHostPage();
  watchAudioContexts();
  canvas.addEventListener("webglcontextlost", () => showFailure("graphics"));
  // An exception that passes through the game leaves it frozen, with no panic to tell of it.
  window.addEventListener("error", ({ error }) => /wasm/.test(error?.stack) && showFailure("crash"));
  try {
    const [engine, wasm] = await arrivals;
    await engine.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError && !downloadEndedShort()) showFailure("old");
    else showFailure(progressBar.position < 1 ? "download" : "crash");
  }
}

start();
