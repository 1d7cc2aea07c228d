// Loads the game and starts it.

import { isWebKit } from "./device.js";
import { downloadGame, downloadEndedShort } from "./download.js";
import { actInsideGestures } from "./gesture.js";
import { fetchFirstLanguage, waitBrieflyFor } from "./languages.js";
import { canvas, progressBar, showFailure } from "./page.js";

/** @returns {void} */
function spareTheHostPage() {
  // winit focuses the canvas as it starts, which would scroll the page around our frame.
  canvas.focus = () => HTMLElement.prototype.focus.call(canvas, { preventScroll: true });
  // A child's long press is a slow tap.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @returns {Promise<void>} */
async function start() {
  const language = fetchFirstLanguage();
  // Spares an old browser the download. One that has WebGL 2 but cannot use it is found by canvas.js.
  if (!window.WebGL2RenderingContext) return showFailure("webgl");
  // Safari 15 to 16.3 compiles the module, and is reported to trap when wasm-bindgen grows its table of references.
  // OffscreenCanvas came with 16.4.
  const isOldSafari = isWebKit && !window.OffscreenCanvas;
  if (!window.WebAssembly?.compileStreaming || !window.TransformStream || isOldSafari) return showFailure("old");
  spareTheHostPage();
  canvas.addEventListener("webglcontextlost", () => showFailure("graphics"));
  // An exception that passes through the game leaves it frozen, with no panic to tell of it.
  window.addEventListener("error", ({ error }) => /wasm/.test(error?.stack) && showFailure("crash"));
  try {
    // Imported only now, so that none of it runs in a browser that is too old.
    const [engine, module] = await Promise.all([import("nim-night"), WebAssembly.compileStreaming(downloadGame())]);
    await waitBrieflyFor(language);
    if (isWebKit) actInsideGestures();
    await engine.default({ module_or_path: module });
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError && !downloadEndedShort()) showFailure("old");
    else showFailure(progressBar.position < 1 ? "download" : "crash");
  }
}

start();
