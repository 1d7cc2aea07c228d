// Keeps one whole build, and answers from it. `web/build` fills in the three constants.
//
// It never skips waiting, so a newer build takes over only once every window of the game has been closed.

const BUILD = "@BUILD@";
const FILES = "@SHELL@".split(" ");
const MODULE = "@MODULE@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One origin may hold the game in several folders. */
const FAMILY = `nim-night ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD;

/** @type {(url: string) => string} */
const nameOf = (url) => url.slice(worker.registration.scope.length).replace(/[?#].*/s, "");
/** @type {() => Promise<string[]>} */
const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/**
 * Rejects if a file is missing, also where the server hides that behind a page.
 * @param {string} name
 * @param {string} [keptAs]
 * @returns {Promise<void>}
 */
async function keep(name, keptAs = name) {
  const cache = await caches.open(CACHE);
  if (await cache.match(keptAs)) return;
  const response = await fetch(name);
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is missing`);
  await cache.put(keptAs, response);
}

/** @returns {Promise<string[]>} this build's files for the languages that have been played in */
async function languageFiles() {
  const kept = await Promise.all((await otherBuilds()).map(async (name) => (await caches.open(name)).keys()));
  const names = kept.flat().map(({ url }) => nameOf(url)).filter((name) => /^(words|font)-/.test(name));
  return names.map((name) => name.replace(/\.\w+\./, `.${BUILD}.`));
}

/** @returns {Promise<void>} */
async function install() {
  const response = await fetch("./", { cache: "no-cache" }).then((page) => (page.ok ? page : fetch("index.html", { cache: "no-cache" })));
  const page = await response.text();
  if (!page.includes(BUILD)) throw new Error("the page is from another build");
  const form = new URLSearchParams(location.search).get("form") ?? "";
  await Promise.all([...FILES.map((name) => keep(name)), keep(MODULE + form, MODULE)]);
  // A later build may have dropped one.
  await Promise.allSettled((await languageFiles()).map((name) => keep(name)));
  await (await caches.open(CACHE)).put("index.html", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/**
 * The page tells the module's form from its first bytes, so the one that is kept answers for all three.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const name = nameOf(request.url) || "index.html";
  return (await caches.match(name.startsWith(MODULE) ? MODULE : name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(otherBuilds().then((names) => Promise.all(names.map((name) => caches.delete(name))))));
worker.addEventListener("message", (event) => event.waitUntil(Promise.allSettled(event.data.map((/** @type {string} */ name) => keep(name)))));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
