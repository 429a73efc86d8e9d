/**
 * The page's own types. Requests, views and saves are declared in Python, and bridge.d.ts is made from them.
 * A spot is a place on the board: the cells first, row by row, then the clues.
 *
 * @import { GameView, Operations, Save } from "./bridge.js"
 *
 * @typedef {"classic" | "proof"} GameMode
 * @typedef {GameMode | "workshop"} PuzzleMode
 * @typedef {PuzzleMode | "learn" | "daily"} Mode
 * @typedef {GameView["tone"]} Tone
 * @typedef {Operations[`${GameMode}.act`]["request"]["action"]} Action
 *
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal] Cancels the call.
 * @property {(progress: {done: number, total: number | null}) => void} [onProgress]
 * @property {boolean} [background] Run only while nothing else is waiting.
 *
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {(awaitingPuzzle: boolean) => void} enter `awaitingPuzzle` says that a link is about to be opened.
 * @property {() => void} leave
 * @property {(page: string) => void} [openPage] For a tab with several, which notes its own stops in the history.
 * @property {import("./ui/menu.js").Menu} menu Its part of the menu.
 * @property {(key: import("./ui/keys.js").Key) => boolean} onKey Whether it used the key.
 */

export {};
