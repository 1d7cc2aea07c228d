// What the build gives to the page's scripts and to the service worker. `web/tools/bundle.js` is the other side.

/** The hash of the whole build, which is part of each file's name. */
declare const BUILD: string;
/** Their tags, English first. */
declare const LANGUAGES: string[];
declare const LANGUAGES_WITH_FONTS: string[];
/** The module's files, from the smallest to the plain one. */
declare const MODULE_FORMS: string[];
/** The other files that every player needs, but for the page itself. */
declare const SHELL: string[];
/** Those that are fetched when they are wanted: languages and rooms. */
declare const LATE_FILES: string[];

/** The JavaScript that wasm-bindgen writes for the module. */
declare module "nim-night" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** The same for the dishes' physics. */
declare module "physics" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export class DishPhysics {
    static empty(): DishPhysics;
    follow(orders: Uint8Array): Uint8Array;
  }
}
