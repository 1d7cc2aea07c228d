// Readies a build for a host that replaces every file at once, as GitHub Pages does: node web/tools/site.js FOLDER ADDRESS
//
// A player's open tab or cached page still fetches its own build's files, so those that the address serves now are
// added to the folder. `builds.json` lists them for the next time.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LIST = "builds.json";
/** A build is under 20 MB, and GitHub Pages holds 1 GB. */
export const MOST_BUILDS = 30;

/** @typedef {{ hash: string, files: string[] }} Build */

/**
 * @param {URL} url
 * @returns {Promise<Buffer | undefined>} nothing if the host says that it has no such file
 */
async function fetchFile(url) {
  const response = await fetch(url);
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/**
 * @param {string} folder the new build
 * @param {string} address where the older ones are
 * @returns {Promise<void>}
 */
export async function keepOlderBuilds(folder, address) {
  const site = address.replace(/\/?$/, "/");
  const page = join(folder, "index.html");
  const hash = existsSync(page) && /data-build="(\w+)"/.exec(readFileSync(page, "utf8"))?.[1];
  if (!hash) throw new Error(`${folder} holds no build of the game`);
  const newest = { hash, files: readdirSync(folder).filter((name) => name.includes(hash)) };
  // The query gets past a cache that still has the list before last.
  /** @type {Build[]} */
  const published = JSON.parse(String((await fetchFile(new URL(`${LIST}?${hash}`, site))) ?? "[]"));
  const older = published.filter((build) => build.hash !== hash).slice(0, MOST_BUILDS - 1);
  for (const name of older.flatMap(({ files }) => files)) {
    if (!/^\w[\w.-]*$/.test(name)) throw new Error(`${LIST} names "${name}", which is no file of a build`);
    const file = await fetchFile(new URL(name, site));
    if (file) writeFileSync(join(folder, name), file);
  }
  writeFileSync(join(folder, LIST), JSON.stringify([newest, ...older]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const [folder, address, ...spare] = process.argv.slice(2);
    if (!address || spare.length > 0) throw new Error("usage: node web/tools/site.js FOLDER ADDRESS");
    await keepOlderBuilds(folder, address);
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
