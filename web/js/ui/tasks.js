// The page's three ways to wait for Python.
//
// useAnswer  is for what a screen shows. The answer follows its question, and one to an earlier question is dropped.
// begin      is for what a button starts. One such job runs at a time, so none can start twice.
// inTurn     is for changes to what is stored. They happen one at a time, in the order in which they were asked for.

/** @import { Operations } from "../bridge.js" */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { call } from "../engine/engine.js";
import { place, screenKey } from "./address.js";
import { dismiss, report } from "./notices.js";

/**
 * @template T
 * @typedef {(options: JobOptions) => Promise<T>} Job
 */

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * A step must not wait for a later turn, which would wait for it.
 * @template T
 * @param {() => T | Promise<T>} step
 * @returns {Promise<T>}
 */
export function inTurn(step) {
  const result = lastTurn.then(step);
  lastTurn = result.catch(() => {});
  return result;
}

/** A job that is under way, which has progress and can be cancelled. */
export class Task {
  #controller = signal(/** @type {AbortController | null} */ (null));
  /** The share that is done, where that is known. */
  progress = signal(/** @type {number | undefined} */ (undefined));
  /** @type {import("@preact/signals").Signal<any>} The result as it stands, where Python gives that. */
  soFar = signal();

  get isRunning() {
    return this.#controller.value !== null;
  }

  /**
   * Gives undefined where the task was under way already, was cancelled, or failed.
   * @template T
   * @param {Job<T>} job
   * @param {(error: unknown) => void} [onError]
   * @returns {Promise<T | undefined>}
   */
  async run(job, onError = report) {
    if (this.#controller.peek()) return undefined;
    const controller = new AbortController();
    this.#controller.value = controller;
    this.progress.value = undefined;
    /** @type {JobOptions["onProgress"]} */
    const onProgress = ({ done, total, soFar }) => {
      if (soFar) this.soFar.value = soFar;
      this.progress.value = total ? done / total : undefined;
    };
    try {
      const result = await job({ signal: controller.signal, onProgress });
      return controller.signal.aborted ? undefined : result;
    } catch (error) {
      if (!controller.signal.aborted) onError(error);
      return undefined;
    } finally {
      if (this.#controller.peek() === controller) this.#controller.value = null;
    }
  }

  cancel() {
    this.#controller.peek()?.abort();
    this.#controller.value = null;
  }
}

/** The job that a button has started, what its progress says, and the dialog in which it began. */
export const started = /** @type {{task: Task, busy?: string, dialog?: string}} */ ({ task: new Task() });
// The job ends when the player leaves its screen, or its dialog.
screenKey.subscribe(() => started.task.cancel());
place.subscribe(({ dialog }) => started.dialog && started.dialog !== dialog && started.task.cancel());

/** Whether the job belongs to what is in front: the open dialog, or else the screen. */
export function isBusyHere() {
  return started.task.isRunning && started.dialog === place.value.dialog;
}

/**
 * Starts a button's job, and cancels any other. If the same job is under way, it does nothing.
 * @param {Job<unknown>} job
 * @param {string} [busy]
 */
export function begin(job, busy) {
  if (!isBusyHere() || busy !== started.busy) started.task.cancel();
  dismiss("error");
  return Object.assign(started, { busy, dialog: place.peek().dialog }).task.run(job);
}

/**
 * @template T
 * @typedef {object} Answer
 * @property {T | undefined} value The answer to the present question, or as much of it as has come.
 * @property {T | undefined} latest The last whole answer to any question, so that a screen need not blink.
 * @property {Said | undefined} refused What `onError` made of the present question's failure.
 * @property {Task} task The work on it.
 */

/** @typedef {(error: unknown) => Said | void} OnError With `refusal`, a screen can show why Python refused. */

/**
 * The result of a job, which is run again whenever one of `inputs` changes.
 * @template T
 * @param {Job<T> | null} job Null while there is no question.
 * @param {unknown[]} inputs
 * @param {OnError} [onError]
 * @returns {Answer<T>}
 */
export function useResult(job, inputs, onError = report) {
  const task = useMemo(() => new Task(), [job === null, ...inputs]);
  const answered = useSignal(/** @type {{task: Task, value?: T, refused?: Said} | null} */ (null));
  useLayoutEffect(() => {
    if (!job) return;
    const fail = (/** @type {unknown} */ error) => {
      const refused = onError(error);
      if (refused) answered.value = { task, refused };
    };
    task.run(async (options) => {
      const value = await job(options);
      if (!options.signal?.aborted) answered.value = { task, value };
    }, fail);
    return () => task.cancel();
  }, [task]);
  const present = answered.value?.task === task ? answered.value : null;
  return {
    value: present ? present.value : task.soFar.value,
    latest: answered.value?.value,
    refused: present?.refused,
    task,
  };
}

/**
 * Python's answer to one operation.
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"] | null} args Null while there is no question.
 * @param {{background?: boolean, onError?: OnError}} [options]
 * @returns {Answer<Operations[Name]["result"]>}
 */
export function useAnswer(name, args, { background, onError } = {}) {
  /** @type {Job<Operations[Name]["result"]> | null} */
  const job = args && ((options) => call(name, args, { ...options, background }));
  return useResult(job, [name, JSON.stringify(args)], onError);
}
