// The worker: starts Python, then steps its scheduler (pysky/bridge/jobs.py) for as long as it has jobs.

import { loadPython } from "./python.js";

/**
 * @typedef {object} Scheduler
 * @property {(text: string) => string | undefined} receive
 * @property {() => number | undefined} upcoming
 * @property {() => string | undefined} step
 */

const BUSY_SIGNAL_MS = 1000;
const START = `
import gc
from pysky.bridge.jobs import Scheduler
from pysky.bridge.operations import run
gc.freeze()
gc.enable()
Scheduler(run)
`;

/** @param {import("./messages.js").Message} message */
const tell = (message) => postMessage(JSON.stringify(message));

/**
 * @param {unknown} error
 * @param {number | null} id The job that was running.
 */
function die(error, id = null) {
  const message = error instanceof Error ? error.message : String(error);
  tell({ type: "died", id, message: message.trim().split("\n").at(-1) ?? "" });
}

/** @param {Scheduler} scheduler */
function serve(scheduler) {
  // A message to oneself lets the page's messages in between slices, without the delay that a timer adds.
  const turns = new MessageChannel();
  let stepping = false;
  let lastSignal = 0;

  self.onmessage = ({ data }) => {
    const refusal = scheduler.receive(data);
    if (refusal) postMessage(refusal);
    if (!stepping) step();
  };

  function step() {
    const id = scheduler.upcoming();
    stepping = id !== undefined;
    if (!stepping) return;
    try {
      const reply = scheduler.step();
      if (reply) postMessage(reply);
    } catch (error) {
      return die(error, id);
    }
    if (performance.now() - lastSignal > BUSY_SIGNAL_MS) {
      lastSignal = performance.now();
      tell({ type: "busy" });
    }
    turns.port2.postMessage(null);
  }
  turns.port1.onmessage = step;
}

/**
 * A worker that the browser ends sends no event, but its locks are released, and the page can wait for that.
 * @returns {Promise<string | null>} The lock's name, or null where there are no locks.
 */
function holdLock() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const name = `pysky-worker-${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
  });
}

async function start() {
  const { fresh, isIpad } = JSON.parse(self.name);
  // Pyodide steers round a crash of iOS where it sees one. An iPad calls itself a Mac, and only a page can tell.
  if (isIpad) Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
  // After a failure, the browser's cache may hold the very file that was at fault.
  const pyodide = await loadPython(
    fresh ? "reload" : "default",
    (progress) => tell({ type: "loading", progress }),
    die,
  );
  serve(pyodide.runPython(START));
  tell({ type: "ready", lock: await holdLock() });
}

start().catch(die);
