// Fetches the game in the smallest form that this server and browser can manage, and shows the progress.

import { progressBar } from "./page.js";

/** A connection that sends nothing for this long has been cut. */
const PATIENCE_MS = 45_000;
/** Each step repaints the page, which on weak graphics slows the start. */
const STEPS = 20;
const WASM_START = [0x00, 0x61, 0x73, 0x6d];
const GZIP_START = [0x1f, 0x8b];

/** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

let hasEnded = false;

/** @returns {boolean} */
export function downloadEndedShort() {
  return hasEnded && progressBar.position < 1;
}

/**
 * itch.io has the browser unpack a `.br` or `.gz` file, and a plain server sends it as it is.
 * The first bytes tell which has happened.
 * @returns {Promise<Response>}
 */
export async function downloadGame() {
  let received = 0;
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), PATIENCE_MS);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, out) {
      // Unpacked bytes: Content-Length is the packed size, or missing.
      received += chunk.length;
      if (received >= Math.min(progressBar.value + progressBar.max / STEPS, progressBar.max)) progressBar.value = received;
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), PATIENCE_MS);
      out.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      hasEnded = true;
    },
  });
  for (const name of MODULE_FORMS) {
    const response = await fetch(name, { signal: stall.signal }).catch(() => null);
    const wasm = response?.ok && response.body && (await unpacked(response.body).catch(() => null));
    if (wasm) return new Response(wasm.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }
  throw new Error("no form of the game could be fetched");
}

/**
 * @param {Bytes} body
 * @returns {Promise<Bytes | null>} nothing if it is packed in a way that we cannot undo
 */
async function unpacked(body) {
  const reader = body.getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const peeked = [];
  /** @type {number[]} */
  const start = [];
  while (start.length < WASM_START.length) {
    const { value } = await reader.read();
    if (!value) break;
    peeked.push(value);
    start.push(...value.subarray(0, WASM_START.length));
  }
  /** @type {Bytes} */
  const whole = new ReadableStream({
    async pull(out) {
      const chunk = peeked.shift() ?? (await reader.read()).value;
      if (chunk) out.enqueue(chunk);
      else out.close();
    },
  });
  /** @param {number[]} magic */
  const startsWith = (magic) => magic.every((byte, nth) => start[nth] === byte);
  if (startsWith(WASM_START)) return whole;
  if (startsWith(GZIP_START) && "DecompressionStream" in window) return whole.pipeThrough(new DecompressionStream("gzip"));
  await reader.cancel();
  return null;
}
