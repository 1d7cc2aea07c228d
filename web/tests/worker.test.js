// Runs the service worker's script with no browser, on storage that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SCOPE = "https://game.test/";

test("when its cache cannot be read, the worker answers from the network", async () => {
  const listeners = {};
  runInNewContext(readFileSync(new URL("../worker/service-worker.js", import.meta.url), "utf8"), {
    BUILD: "test",
    MODULE_FORMS: ["game.wasm"],
    self: { registration: { scope: SCOPE }, addEventListener: (type, listener) => (listeners[type] = listener) },
    caches: { match: () => Promise.reject(new DOMException("", "UnknownError")) },
    fetch: async ({ url }) => `fetched ${url}`,
  });
  const answer = await new Promise((respondWith) => listeners.fetch({ request: { method: "GET", url: SCOPE }, respondWith }));
  assert.equal(answer, `fetched ${SCOPE}`);
});
