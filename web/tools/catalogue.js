// Reads the Fluent catalogues for the browser build.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Junk, lineOffset, Message, parse, Term } from "@fluent/syntax";

/** Takes the place of each `**` of stress, with which Fluent lets no line begin. The game does likewise. */
const STRESS = "\uE000\uE000";

/**
 * Each is copied as it was written, because Fluent's serialiser would indent it further, which costs bytes.
 * @param {string} path
 * @returns {string[]} the file's messages and terms, without their comments
 */
function entriesOf(path) {
  const source = readFileSync(path, "utf8").replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  // The stand-in is as long as the mark, so the spans fit the source.
  return parse(source.replaceAll("**", STRESS), { withSpans: true }).body.flatMap((entry) => {
    if (entry instanceof Junk) {
      throw new Error(`${path}:${lineOffset(source, entry.span?.start ?? 0) + 1}: ${entry.annotations[0].message}`);
    }
    if (!(entry instanceof Message || entry instanceof Term)) return [];
    return `${entry instanceof Term ? "-" : ""}${source.slice(entry.id.span?.start, entry.span?.end)}\n`;
  });
}

/**
 * @param {string} folder one language's
 * @returns {string} all that a browser can show of it, as one Fluent resource
 */
export function readCatalogue(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".ftl") && name !== "command-line.ftl");
  return names.sort().flatMap((name) => entriesOf(join(folder, name))).join("");
}

/**
 * @param {string} tag
 * @param {string} catalogue
 * @returns {(id: string) => string} gives a message's plain text, and throws if there is none or it needs arguments
 */
export function messagesOf(tag, catalogue) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue.replaceAll("**", STRESS)));
  return (id) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`the ${tag} catalogue has no ${id}`);
    /** @type {Error[]} */
    const errors = [];
    const text = bundle.formatPattern(pattern, null, errors);
    if (errors.length > 0) throw new Error(`the ${tag} catalogue's ${id} cannot be used: ${errors[0].message}`);
    return text.replaceAll(STRESS, "");
  };
}
