/**
 * The views that Python sends (pysky/bridge/) and the data that the page stores (docs/saves.md).
 * A spot is a place on the board: the cells first, row by row, then the clues.
 *
 * @typedef {"classic" | "proof" | "workshop"} Mode
 * @typedef {"classic" | "proof"} GameMode
 * @typedef {"plain" | "good" | "bad"} Tone
 *
 * @typedef {object} Skyline A line, nearest tower first.
 * @property {number[]} heights
 * @property {("seen" | "hidden" | "unsure" | "empty")[]} sights
 *
 * @typedef {Skyline & {name: string, summary: string}} Street
 *
 * @typedef {object} Contents
 * @property {number[]} heights
 * @property {number[][]} marks
 *
 * @typedef {object} BoardFrame
 * @property {number} size
 * @property {number[]} symbols What a cell can hold, in the order of the keys and the marks.
 * @property {number} largestClue
 * @property {{kind: string, spots: number[]}[]} units Each with its cells, and its clues if it has any.
 * @property {number[]} givens
 * @property {number[]} clues
 * @property {number[][]} struck
 * @property {Record<string, number[]>} flags The spots that carry each flag.
 * @property {Street[]} streets
 *
 * @typedef {BoardFrame & Contents} BoardView
 *
 * @typedef {object} Overlay What a lesson marks on the board.
 * @property {number[]} [evidence]
 * @property {number[]} [target]
 * @property {[number, number][]} [place]
 * @property {[number, number][]} [remove]
 * @property {Contents | null} [contents] Shown in place of the player's own.
 *
 * @typedef {object} Frame One screen of a lesson.
 * @property {string} text
 * @property {string} [conclusion] How the text ends.
 * @property {Overlay} overlay
 * @property {{caption: string, lines: Skyline[]} | null} [orders]
 * @property {number} [depth]
 *
 * @typedef {object} Lesson
 * @property {string} title
 * @property {Frame | null} where
 * @property {Frame} why
 * @property {Frame[]} chain
 *
 * @typedef {object} GameView
 * @property {BoardView} board
 * @property {string} status
 * @property {Tone} tone
 * @property {boolean} finished
 * @property {boolean} canUndo
 * @property {boolean} [canRedo] Classic only, like the next.
 * @property {boolean} [hasPoint]
 * @property {boolean} [live] Proof only, like the next two.
 * @property {boolean} [solved]
 * @property {Record<string, number>} [counts]
 *
 * @typedef {{type: string} & Record<string, unknown>} Action
 *
 * @typedef {object} Outcome What an action did.
 * @property {string[]} added
 * @property {boolean} helped
 * @property {boolean} revealed
 * @property {GameView} view
 * @property {string} [message]
 * @property {boolean} [refused]
 * @property {Lesson} [lesson]
 * @property {object[]} [changes]
 * @property {boolean} [silent] There is nothing new to show.
 * @property {boolean} [rewind]
 * @property {number} [wrong]
 * @property {number} [spot]
 * @property {string[]} [plan]
 *
 * @typedef {object} Save
 * @property {number} version
 * @property {GameMode} mode
 * @property {string} puzzle
 * @property {string[]} moves
 * @property {boolean} helped
 * @property {number} elapsed
 * @property {number} updated
 * @property {boolean} finished
 * @property {string | null} level
 * @property {string | null} daily
 * @property {boolean} [practice]
 * @property {number} [preset]
 * @property {boolean} [series]
 * @property {boolean} [revealed]
 * @property {boolean} [repeat]
 * @property {string | null} [praise]
 *
 * @typedef {object} Grade
 * @property {string | null} level
 * @property {string} summary
 * @property {string} techniques
 *
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: {done: number, total: number | null}) => void} [onProgress]
 * @property {boolean} [background]
 *
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {(awaitingPuzzle: boolean) => void} enter `awaitingPuzzle` says that `open` is about to be called.
 * @property {() => void} leave
 * @property {(puzzle: string, series?: boolean) => Promise<void>} open
 * @property {(key: import("./ui/keys.js").Key) => boolean} onKey Whether it used the key.
 */

export {};
