// Keeps one whole build, and answers from it. `src/build.d.ts` lists what the build tells it.
//
// A newer build takes over once every window of the game has been closed, or when the page says that this one is lost.

const MODULE = MODULE_FORMS[MODULE_FORMS.length - 1];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One origin may hold the game in several folders. */
const FAMILY = `nim-night ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD;

/** @type {(url: string) => string} */
const nameOf = (url) => url.slice(worker.registration.scope.length).replace(/[?#].*/s, "");
/** @type {() => Promise<string[]>} */
const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/**
 * @param {string} name
 * @returns {Promise<Response | undefined>} nothing if it is missing, also where the server hides that behind a page
 */
async function fetchFile(name) {
  const response = await fetch(name, { cache: name.includes(BUILD) ? "default" : "no-cache" });
  return response.ok && !response.headers.get("Content-Type")?.includes("html") ? response : undefined;
}

/** @returns {Promise<Response | undefined>} its smallest form that the page can unpack, as in `download.js` */
async function fetchModule() {
  for (const name of MODULE_FORMS) {
    const response = await fetchFile(name);
    const reader = response?.clone().body?.getReader();
    const [first, second] = (await reader?.read())?.value ?? [];
    reader?.cancel();
    if ((first === 0x00 && second === 0x61) || (first === 0x1f && second === 0x8b && "DecompressionStream" in self)) return response;
    response?.body?.cancel();
  }
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} whether the host has it
 */
async function keep(name) {
  const cache = await caches.open(CACHE);
  if (await cache.match(name)) return true;
  const response = await (name === MODULE ? fetchModule() : fetchFile(name));
  if (response) await cache.put(name, response);
  return Boolean(response);
}

/** @returns {Promise<string[]>} this build's files for the languages and the rooms that have been played in */
async function lateFilesInUse() {
  const kept = await Promise.all((await otherBuilds()).map(async (name) => (await caches.open(name)).keys()));
  const names = kept.flat().map(({ url }) => nameOf(url).replace(/\.\w+\./, `.${BUILD}.`));
  return LATE_FILES.filter((name) => names.includes(name));
}

/** @returns {Promise<void>} */
async function install() {
  const response = await fetch("./", { cache: "no-cache" }).then((page) => (page.ok ? page : fetch("index.html", { cache: "no-cache" })));
  const page = await response.text();
  if (!page.includes(BUILD)) throw new Error("the page is from another build");
  const kept = await Promise.all([...SHELL, MODULE, ...(await lateFilesInUse())].map(keep));
  if (kept.includes(false)) throw new Error("a file is missing");
  await (await caches.open(CACHE)).put("index.html", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/**
 * The page tells the module's form from its first bytes, so the one that is kept answers for all three.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const name = nameOf(request.url) || "index.html";
  const kept = caches.match(name.startsWith(MODULE) ? MODULE : name, { cacheName: CACHE, ignoreVary: true });
  // Damaged or blocked storage must not keep the player from a host that works.
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(otherBuilds().then((names) => Promise.all(names.map((name) => caches.delete(name))))));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "take over" ? worker.skipWaiting() : Promise.allSettled(event.data.map(keep))));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
