// A stand-in for itch.io on loopback: its way of serving an upload, and the page that frames it.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST, findFile, listen, typeOf } from "./serve.js";

export const ZIP = fileURLToPath(new URL("../nim-night-web.zip", import.meta.url));
const PATH = "/html/1234567/";
const ALLOW = "autoplay; fullscreen *; gamepad; web-share";
const GZIPPED_BY_ITCH = /\.(html|js|css|svg|wasm|wav)$/;
/** @type {Record<string, string>} */
const ENCODINGS = { br: "br", gz: "gzip" };

let unpacked = "";

/** @returns {string} the unpacked zip, or after `web/build --dev`, which makes none, its folder */
export function unpackUpload() {
  if (!existsSync(ZIP)) return DIST;
  if (unpacked) return unpacked;
  const folder = (unpacked = mkdtempSync(join(tmpdir(), "nim-night-")));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  execFileSync("unzip", ["-q", ZIP, "-d", folder]);
  return folder;
}

/**
 * A page that can scroll, zoom and be selected, so that a test would notice.
 * @param {string} gameUrl
 * @returns {string}
 */
function hostPage(gameUrl) {
  return `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <body style="margin: 0; height: 300vh">
    <iframe title="Nim Night" src="${gameUrl}" allow="${ALLOW}" scrolling="no"
      style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>
    <a href="#">After the game</a>`;
}

/** @param {string} folder */
export async function serveLikeItch(folder) {
  /** `cutAfter` drops the connection after that many bytes of the game. */
  const traffic = { bytes: 0, cutAfter: Infinity };
  const server = await listen(0, async (request, response) => {
    const path = request.url ?? "";
    if (path === "/") return response.writeHead(200, { "Content-Type": "text/html" }).end(hostPage(url));
    const file = path.startsWith(PATH) ? await findFile(folder, path.slice(PATH.length)) : null;
    if (!file) return response.writeHead(403).end();

    const [, inner = file.name, packing = ""] = /^(.*)\.(br|gz)$/.exec(file.name) ?? [];
    // A development build is too large to be worth packing.
    const packs = GZIPPED_BY_ITCH.test(file.name) && folder !== DIST;
    const [encoding, body] = packs ? ["gzip", gzipSync(file.body)] : [ENCODINGS[packing], file.body];
    response.writeHead(200, { "Content-Type": typeOf(inner), "Content-Length": body.length, "Content-Encoding": encoding ?? "identity" });
    if (body.length > traffic.cutAfter) return response.write(body.subarray(0, traffic.cutAfter), () => response.destroy());
    // No frame waits for the rooms' art or the physics.
    if (!/\/(art-|physics)[^/]*$/.test(path)) traffic.bytes += body.length;
    response.end(body);
  });
  const url = new URL(PATH, server.url).href;
  // Another name for loopback makes it another site.
  return { url, hostUrl: server.url.replace("127.0.0.1", "localhost"), traffic, close: server.close };
}
