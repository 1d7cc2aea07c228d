import js from "@eslint/js";
import globals from "globals";

/** See `src/build.d.ts`. */
const FROM_THE_BUILD = ["BUILD", "LANGUAGES", "LANGUAGES_WITH_FONTS", "MODULE_FORMS", "SHELL", "LATE_FILES"];

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/**/*.js", "worker/*.js"],
    languageOptions: { globals: Object.fromEntries(FROM_THE_BUILD.map((name) => [name, "readonly"])) },
  },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
