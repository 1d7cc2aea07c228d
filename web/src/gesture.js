// WebKit lets a page copy, share or open a tab only inside the gesture that asks for it, and the game acts on a press
// a frame or two later. So there, the frames that follow a press are run at once, before its event has ended.

/** One to see the press, one to act on it, and one for a press that had to wait its turn. */
const HURRIED_FRAMES = 3;

/** @returns {void} */
export function actInsideGestures() {
  const request = window.requestAnimationFrame.bind(window);
  const cancel = window.cancelAnimationFrame.bind(window);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let framesToHurry = 0;

  const runWaiting = () => {
    if (framesToHurry === 0 || waiting.size === 0) return;
    framesToHurry--;
    for (const [id, callback] of [...waiting]) {
      window.cancelAnimationFrame(id);
      callback(performance.now());
    }
  };
  const hurry = () => {
    framesToHurry = HURRIED_FRAMES;
    queueMicrotask(runWaiting);
    setTimeout(() => (framesToHurry = 0));
  };

  window.requestAnimationFrame = (callback) => {
    const id = request((time) => waiting.delete(id) && callback(time));
    waiting.set(id, callback);
    if (framesToHurry > 0) queueMicrotask(runWaiting);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  // Each of these runs after the listener that gives the game its input.
  window.addEventListener("pointerup", hurry);
  window.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && hurry());
  document.addEventListener("keydown", ({ key, isTrusted }) => isTrusted && ["Enter", " "].includes(key) && hurry(), { capture: true });
}
