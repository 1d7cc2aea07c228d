// Names a module's functions by their rank in an order that compresses well, for wasm-opt to sort them by.
// `web/build` runs it: node web/tools/rank-functions.js MODULE

import { readFileSync, writeFileSync } from "node:fs";

const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];
/** Below this many bytes, its instructions say more of what a function is like than its name does. */
const SMALL = 200;
// These misread an operand now and then, which costs only a few bytes of the download.
const CALL = /\x10([\x80-\xff]*[^\x80-\xff])/g; // eslint-disable-line no-control-regex
const CALL_OR_CONSTANT = /[\x10\x41][\x80-\xff]*[^\x80-\xff]/g; // eslint-disable-line no-control-regex

/** @param {string} bytes as Latin-1, like all bytes here */
function reader(bytes) {
  let at = 0;
  /** @type {() => number} */
  const number = () => {
    const byte = bytes.charCodeAt(at++);
    return byte > 127 ? byte - 128 + 128 * number() : byte;
  };
  /** @type {(length?: number) => string} */
  const chunk = (length = number()) => bytes.slice(at, (at += length));
  return { number, chunk, hasMore: () => at < bytes.length };
}

/** @type {(value: number) => string} */
const number = (value) => (value > 127 ? String.fromCharCode(128 + (value % 128)) + number(value >> 7) : String.fromCharCode(value));
/** @type {(bytes: string) => string} */
const chunk = (bytes) => number(bytes.length) + bytes;
/** @type {(bytes: string) => { id: number, content: string }[]} */
const sectionsOf = (bytes) => {
  const from = reader(bytes);
  const sections = [];
  while (from.hasMore()) sections.push({ id: from.number(), content: from.chunk() });
  return sections;
};
/** @type {<T>(content: string | undefined, read: (from: ReturnType<typeof reader>) => T) => T[]} */
const listOf = (content, read) => {
  const from = reader(content ?? number(0));
  return Array.from({ length: from.number() }, () => read(from));
};

const path = process.argv[2];
const whole = readFileSync(path, "latin1");
const imported = WebAssembly.Module.imports(new WebAssembly.Module(Buffer.from(whole, "latin1"))).filter(({ kind }) => kind === "function").length;
const sections = sectionsOf(whole.slice(8));
const nameSection = sections.find(({ id, content }) => id === CUSTOM_SECTION && content.startsWith(chunk("name")));
if (!nameSection) throw new Error(`${path} has no names`);
const nameList = sectionsOf(nameSection.content.slice(chunk("name").length)).find(({ id }) => id === FUNCTION_NAMES);
const names = new Map(listOf(nameList?.content, (from) => [from.number(), from.chunk()]));
const bodies = listOf(sections.find(({ id }) => id === CODE_SECTION)?.content, (from) => from.chunk());
const called = new Set(bodies.flatMap((body) => [...body.matchAll(CALL)].map(([, index]) => reader(index).number())));

const ranked = bodies.map((body, nth) => {
  const index = imported + nth;
  const generic = names.get(index)?.replace(/::h[0-9a-f]{16}.*/, "");
  const likeness = body.length < SMALL ? `0${body.replace(CALL_OR_CONSTANT, "")}` : `1${generic} ${String(body.length).padStart(7, "0")}`;
  // Those that are called by their index come first, since a low index is a shorter one.
  return { index, key: (called.has(index) ? "0" : "1") + likeness };
});
ranked.sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
const ranks = ranked.map(({ index }, rank) => ({ index, rank })).sort((one, other) => one.index - other.index);
const renamed = ranks.map(({ index, rank }) => number(index) + chunk(`f${String(rank).padStart(7, "0")}`));
nameSection.content = chunk("name") + number(FUNCTION_NAMES) + chunk(number(renamed.length) + renamed.join(""));
writeFileSync(path, whole.slice(0, 8) + sections.map(({ id, content }) => number(id) + chunk(content)).join(""), "latin1");
