// Fills in the page and its manifest.

import { readFileSync } from "node:fs";

/** @type {(text: string) => string} */
const forHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
/** The template has the quotation marks. @type {(text: string) => string} */
const forJson = (text) => JSON.stringify(text).slice(1, -1);

/**
 * @param {string} path of an HTML or JSON file
 * @param {(id: string) => string} message gives the text for each `{{id}}`
 * @param {Record<string, string>} values one for each `@NAME@`
 * @returns {string}
 */
export function fillIn(path, message, values) {
  const escape = path.endsWith(".json") ? forJson : forHtml;
  return readFileSync(path, "utf8").replace(/\{\{(.*?)\}\}|@([A-Z_]+)@/g, (mark, id, name) => {
    const text = name ? values[name] : message(id.trim());
    if (text === undefined) throw new Error(`${path}: the build has no value for ${mark}`);
    return escape(text);
  });
}
