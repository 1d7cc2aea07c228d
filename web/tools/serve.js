// Serves the built game on loopback. Run by itself, it keeps serving web/dist: node web/tools/serve.js [PORT]

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../dist/", import.meta.url));
export const LANGUAGES = readdirSync(new URL("../../assets/text/", import.meta.url)).filter((name) => !name.includes("."));
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
};

/** @typedef {{ url: string, close: () => void }} Server */

/**
 * @param {string} name
 * @returns {string}
 */
export function typeOf(name) {
  return TYPES[extname(name)] ?? "application/octet-stream";
}

/**
 * The build is one flat folder, so anything but a plain file name is not ours.
 * @param {string} folder
 * @param {string} path the request's, below the game's own
 * @returns {Promise<{ name: string, body: Buffer } | null>}
 */
export async function findFile(folder, path) {
  const asked = /^([\w.-]*)(\?|$)/.exec(path)?.[1];
  const name = asked === "" ? "index.html" : asked;
  const body = name && (await readFile(join(folder, name)).catch(() => null));
  return name && body ? { name, body } : null;
}

/**
 * @param {number} port 0 for any free one
 * @param {import("node:http").RequestListener} answer
 * @returns {Promise<Server>}
 */
export function listen(port, answer) {
  const server = createServer(answer);
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, close: () => void server.close().closeAllConnections() });
    });
  });
}

/**
 * A plain static server, which knows nothing of compression.
 * @param {number} port
 * @param {string} folder
 * @returns {Promise<Server>}
 */
export function serve(port, folder) {
  return listen(port, async (request, response) => {
    const file = await findFile(folder, (request.url ?? "").slice(1));
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": typeOf(file.name), "Cache-Control": "no-cache" }).end(file.body);
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve(Number(process.argv[2] ?? 8000), DIST).catch(() => serve(0, DIST));
  console.log(`Play at ${url} (Ctrl+C stops the server)`);
}
