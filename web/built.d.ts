// The constants that the build gives to the page and its two workers.

type Download = "pyodide.mjs" | "pyodide.asm.mjs" | "pyodide.asm.wasm" | "library.gzip" | "pysky.gzip";

/** What Python needs to start. Paths are relative to the worker's script; sizes are in bytes, before any compression. */
declare const DOWNLOADS: Record<Download, { path: string; size: number }>;

/** The model that `picture.read` needs, relative to the page's script. Fetch it only when a picture is to be read. */
declare const DIGIT_MODEL: string;

/** Pyodide's lock file, without its list of packages. */
declare const LOCK: import("pyodide").Lockfile;

/** The games that a first visit can show at once. See pysky/site/openings.py. */
declare const OPENINGS: import("./js/bridge.js").NewGame[];

/** What there is to choose from, and the name of each choice. */
declare const CHOICES: import("./js/bridge.js").Choices;

/** The chapters and their lessons. */
declare const COURSE: import("./js/bridge.js").ChapterView[];

/** What the first visit looks up. See pysky/site/welcome.py. */
declare const WELCOME: {
  sights: Record<string, import("./js/bridge.js").Sighting["sights"]>;
  city: {
    view: import("./js/bridge.js").BoardView;
    gap: { spot: number; row: number; column: number };
    missing: number;
  };
  game: import("./js/bridge.js").NewGame;
};

/** The release's name, the folder of its scripts, and the integrity hash of every asset. */
declare const RELEASE: { version: string; app: string; assets: Record<string, string> };

/** Each language but English, by its code: its own name for itself, and its catalogue's path from the page's script. */
declare const LANGUAGES: Record<string, { name: string; path: string }>;

/** What a browser that is too old is told, by the code of each language. */
declare const TOO_OLD: Record<string, string>;
