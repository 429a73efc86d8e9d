// The page's way to Python. Operations are pure, so a call that a dead worker left unanswered is simply sent again.

/** @import { Operations } from "../bridge.js" */
import { signal } from "@preact/signals";
import { say, worded } from "../words/catalogue.js";
import { connect } from "./connection.js";
import { keepOffline } from "./offline.js";

/**
 * @typedef {{phase: "loading" | "ready" | "failed", progress: number, failure?: Said}} EngineState
 *
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal] Cancels the call.
 * @property {(progress: {done: number, total: number | null, soFar: any}) => void} [onProgress]
 * @property {boolean} [background] Run only while nothing else is waiting.
 *
 * @typedef {object} Call
 * @property {string} text
 * @property {boolean} background
 * @property {number} deaths How many workers it may have killed.
 * @property {(value: any) => void} resolve
 * @property {(error: EngineError) => void} reject
 * @property {JobOptions["onProgress"]} onProgress
 */

// A call fails once it may have killed this many workers.
const DEATHS_PER_CALL = 3;
// Python is given up after this many deaths with no answer between them.
const DEATHS_IN_A_ROW = 5;

export class EngineError extends Error {
  /**
   * @param {"input" | "cancelled" | "failed"} kind Bad input, with a message for the player; a cancel; or a bug.
   * @param {Said} said
   */
  constructor(kind, said) {
    super(worded(said));
    this.said = said;
    this.name = "EngineError";
    this.kind = kind;
  }
}

/** @type {(said: Said) => never} Refuses the player's input, as Python would. */
export function refuse(said) {
  throw new EngineError("input", said);
}

/**
 * Python's message where it refused the input. Any other error is thrown on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof EngineError && error.kind === "input") return error.said;
  throw error;
}

/** @type {Map<number, Call>} The unanswered calls, oldest first. */
const calls = new Map();
export const engine = signal(/** @type {EngineState} */ ({ phase: "loading", progress: 0 }));
/** @type {((text: string) => void) | undefined} */
let send;
let lastId = 0;
let deathsInARow = 0;

/** Starts Python in a new worker. With `fresh`, it is downloaded past the browser's cache. */
export function start(fresh = false) {
  engine.value = { phase: "loading", progress: 0 };
  send = connect({ fresh, waiting: () => calls.size > 0, onMessage });
}

export function isReady() {
  return engine.peek().phase === "ready";
}

/** Tries again after a failure. The calls that were waiting are kept. */
export function retry() {
  if (engine.peek().phase !== "failed") return;
  deathsInARow = 0;
  start(true);
}

/**
 * Runs one of the operations of pysky/bridge/operations.py, once Python is up.
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"]} args
 * @param {JobOptions} [options]
 * @returns {Promise<Operations[Name]["result"]>} Its result. It rejects with an EngineError.
 */
export function call(name, args, { signal, onProgress, background = false } = {}) {
  const id = ++lastId;
  const cancel = () => {
    take(id)?.reject(new EngineError("cancelled", "Cancelled."));
    post(JSON.stringify({ type: "cancel", id }));
  };
  return new Promise((resolve, reject) => {
    const text = JSON.stringify({ type: "call", id, name, args, background });
    calls.set(id, { text, background, deaths: 0, resolve, reject, onProgress });
    if (signal?.aborted) return cancel();
    signal?.addEventListener("abort", cancel);
    post(text);
  }).finally(() => signal?.removeEventListener("abort", cancel));
}

/** @param {string} text */
function post(text) {
  if (isReady()) send?.(text);
}

/** @param {number} id */
function take(id) {
  const found = calls.get(id);
  calls.delete(id);
  return found;
}

/** @param {import("./messages.js").Message} message */
function onMessage(message) {
  switch (message.type) {
    case "loading":
      engine.value = { phase: "loading", progress: message.progress };
      break;
    case "ready":
      // The worker starts on the first that it gets, and loading that one's modules cannot be interrupted.
      for (const { text } of [...calls.values()].sort((a, b) => Number(a.background) - Number(b.background)))
        send?.(text);
      engine.value = { phase: "ready", progress: 1 };
      keepOffline();
      break;
    case "progress":
      calls.get(message.id)?.onProgress?.(message);
      break;
    case "result":
      deathsInARow = 0;
      take(message.id)?.resolve(message.value);
      break;
    case "error":
      if (message.kind === "failed") console.error(message.message, message.trace ?? "");
      if (message.id !== null) take(message.id)?.reject(new EngineError(message.kind, message.message));
      break;
    case "died":
      onDeath(message.id, message.message);
  }
}

/**
 * @param {number | null} culprit The call that was running, where that is known.
 * @param {string} cause
 */
function onDeath(culprit, cause) {
  if (!isReady()) {
    const failure = say("Python could not start ({cause}). Check your connection, and retry.", { cause });
    engine.value = { phase: "failed", progress: 0, failure };
    return;
  }
  deathsInARow += 1;
  for (const [id, suspect] of calls) {
    if ((culprit === null || culprit === id) && ++suspect.deaths >= DEATHS_PER_CALL) {
      deathsInARow = 0;
      take(id)?.reject(new EngineError("failed", say("Python stopped each time it tried this ({cause}).", { cause })));
    }
  }
  if (deathsInARow < DEATHS_IN_A_ROW) start();
  else engine.value = { phase: "failed", progress: 0, failure: say("Python keeps stopping ({cause}).", { cause }) };
}
