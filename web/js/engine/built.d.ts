// The build writes built.js.

export type Download = "pyodide.mjs" | "pyodide.asm.mjs" | "pyodide.asm.wasm" | "library.gzip" | "pysky.gzip";

/** What Python needs to start. Paths are relative to this folder; sizes are in bytes, before any compression. */
export const DOWNLOADS: Record<Download, { path: string; size: number }>;

/** Pyodide's lock file, without its list of packages. */
export const LOCK: import("pyodide").Lockfile;
