/** @import { GameView, Outcome, Save } from "../bridge.js" */
/** @import { Action, GameMode, JobOptions } from "../types.js" */
/** @import { BoardPlace } from "../store/place.js" */
/** @import { Busy } from "../ui/busy.js" */
import { call, refusal } from "../engine/engine.js";
import { continues, discardGame, findGame, inProgress, readGame, worthKeeping, writeGame } from "../store/games.js";
import { recall, remember } from "../store/place.js";
import { takeFromQueue } from "../store/queue.js";
import { inheritSeen } from "../store/seen.js";
import { settings } from "../store/settings.js";
import { newId, setAside, VERSION } from "../store/storage.js";
import { drawKeptView, keepView } from "../store/views.js";
import { dismiss, notify, report } from "../ui/notices.js";
import { Turns } from "../ui/turns.js";
import { Clock } from "./clock.js";

/**
 * @typedef {object} Listener
 * @property {(view: GameView, outcome?: Outcome) => void} draw
 * @property {() => void} switched Another game is on the board.
 * @property {() => void} lost There is no game to show.
 */

/**
 * The game on a tab's board. The page holds the save and Python holds nothing, so a crash of the worker loses no move.
 * Actions are sent one at a time, in the order in which they were made.
 */
export class Session {
  id = "";
  /** @type {Save | null} */
  save = null;
  /** @type {GameView | null} */
  view = null;
  clock = new Clock();
  /** @type {Save | null} A game of which the player has just read that it will be kept. */
  knownKept = null;
  #shown = false;
  #paused = false;
  #turns = new Turns();
  /** @type {AbortController | null} The solver's work on the present position. */
  #thinking = null;

  /**
   * @param {GameMode} mode
   * @param {Busy} busy
   * @param {Listener} listener
   * @param {BoardPlace} [place] Where it notes which game it has.
   */
  constructor(mode, busy, listener, place = mode) {
    this.mode = mode;
    this.place = place;
    this.busy = busy;
    this.listener = listener;
    document.addEventListener("visibilitychange", () => this.keepTime());
    addEventListener("pagehide", () => this.keepTime());
  }

  /**
   * @param {boolean} shown
   * @param {boolean} [awaitingPuzzle]
   */
  setShown(shown, awaitingPuzzle = false) {
    this.#shown = shown;
    if (shown && !awaitingPuzzle) this.catchUp();
    this.keepTime();
    if (shown && !this.save && !awaitingPuzzle) this.resume(recall(this.place) ?? "");
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#paused = paused;
    this.keepTime();
  }

  /** @param {string} id */
  resume(id) {
    this.#store();
    const save = readGame(id);
    if (save?.mode !== this.mode) return this.listener.lost();
    this.#switchTo(id, save);
    drawKeptView(this.place, `${id} ${save.moves.length}`, (view) => this.#drawAhead(view));
    this.#inTurn(async () => {
      try {
        this.#take(await this.#send({ type: "look" }));
      } catch (error) {
        if (this.save !== save) throw error;
        setAside(`game:${id}`, refusal(error));
        this.save = null;
        this.listener.lost();
      }
    });
  }

  /** Takes up the moves that an import, or another board, has added to this game. */
  catchUp() {
    const stored = this.save && readGame(this.id);
    if (this.save && stored && !continues(this.save, stored) && continues(stored, this.save)) this.resume(this.id);
  }

  /**
   * The queue's first puzzle, or else a new one.
   * @param {(options: JobOptions) => Promise<Partial<Save> & {puzzle: string}>} make
   * @param {boolean} fromQueue
   */
  async startNext(make, fromQueue) {
    const next = await this.busy.run("Making a puzzle…", async (options) => {
      const queued = fromQueue && (await takeFromQueue(options, () => this.#turns.settled));
      return queued ? { puzzle: queued, series: true } : make(options);
    });
    if (next) await this.start(next.puzzle, next);
  }

  /**
   * @param {string} puzzle
   * @param {Partial<Save>} [details]
   * @param {GameView} [view] Its view, where that is known before Python answers.
   */
  async start(puzzle, details = {}, view) {
    await this.#turns.settled;
    const blank = { moves: [], helped: false, elapsed: 0, finished: false, level: null, daily: null, practice: false };
    /** @type {Save} */
    const save = { version: VERSION, mode: this.mode, puzzle, updated: Date.now(), ...blank, ...details };
    this.#switchTo(newId(), save);
    this.#store();
    if (view) {
      keepView(this.place, `${this.id} 0`, view);
      this.#drawAhead(view);
    }
    await this.act({ type: "look" });
  }

  /** @param {GameView} view */
  #drawAhead(view) {
    this.listener.draw(view);
    this.view = view;
  }

  /**
   * Goes back to a saved game of this puzzle, where there is one, unless the details set a position.
   * @param {string} puzzle
   * @param {Partial<Save>} [details]
   */
  async open(puzzle, details = {}) {
    await this.#turns.settled;
    const found = findGame(this.mode, (save) => save.puzzle === puzzle && !save.finished);
    if (!found || details.moves) return this.start(puzzle, details);
    this.resume(found.id);
    this.annotate(details);
  }

  /**
   * A quick action. It ends any thinking, which would be about a position that is gone.
   * @param {Action} action
   */
  act(action) {
    if (action.type !== "look") this.stopThinking();
    return this.#inTurn(async () => this.#take(await this.#send(action)));
  }

  /**
   * An action that calls a solver. Moves do not wait for it. With a label it shows its progress, and Cancel.
   * @param {Action} action
   * @param {string} [label]
   */
  async think(action, label) {
    if (!this.save) return undefined;
    this.stopThinking();
    const thinking = new AbortController();
    this.#thinking = thinking;
    /** @param {JobOptions} options */
    const job = async ({ signal, onProgress }) => {
      signal?.addEventListener("abort", () => thinking.abort());
      await this.#turns.settled;
      if (thinking.signal.aborted || !this.save) return undefined;
      const outcome = await this.#send(action, { signal: thinking.signal, onProgress });
      return thinking.signal.aborted ? undefined : this.#take(outcome);
    };
    const outcome = await (label ? this.busy.run(label, job) : job({}).catch(report));
    if (this.#thinking === thinking) this.#thinking = null;
    return outcome ?? undefined;
  }

  get isThinking() {
    return this.#thinking?.signal.aborted === false;
  }

  stopThinking() {
    this.#thinking?.abort();
  }

  /** @param {Partial<Save>} details */
  annotate(details) {
    if (this.save) Object.assign(this.save, details);
    this.#store();
  }

  /** Resolves once every action made so far is answered. */
  settled() {
    return this.#turns.settled;
  }

  /**
   * @template T
   * @param {() => Promise<T>} step
   * @returns {Promise<T | undefined>}
   */
  #inTurn(step) {
    const save = this.save;
    return this.#turns.take(() => (save && this.save === save ? step() : undefined));
  }

  /**
   * Undefined where another game came onto the board meanwhile.
   * @param {Action} action
   * @param {JobOptions} [options]
   * @returns {Promise<Outcome | undefined>}
   */
  async #send(action, options) {
    const save = this.save;
    if (!save) return undefined;
    inheritSeen(save);
    // Each tab sends only its own mode's actions, which the type of a shared session cannot say.
    const own = /** @type {never} */ (action);
    const outcome = await call(`${this.mode}.act`, { save, action: own, settings: settings() }, options);
    return this.save === save ? outcome : undefined;
  }

  /** @param {Outcome | undefined} outcome */
  #take(outcome) {
    const save = this.save;
    if (!outcome || !save) return undefined;
    const changed =
      outcome.added.length > 0 || (outcome.helped && !save.helped) || (outcome.revealed && !save.revealed);
    save.moves = save.moves.concat(outcome.added);
    save.times = (save.times ?? []).concat(outcome.added.map(() => this.clock.elapsed));
    save.helped ||= outcome.helped;
    save.revealed ||= outcome.revealed;
    save.finished = outcome.view.finished;
    this.view = outcome.view;
    this.#runClock();
    if (changed) {
      save.updated = Date.now();
      this.#store();
    }
    keepView(this.place, `${this.id} ${save.moves.length}`, outcome.view);
    this.listener.draw(outcome.view, outcome);
    return outcome;
  }

  /**
   * @param {string} id
   * @param {Save} save
   */
  #switchTo(id, save) {
    this.stopThinking();
    this.#store();
    const oldId = this.save ? this.id : (recall(this.place) ?? "");
    const old = this.save ?? readGame(oldId);
    if (old && oldId !== id) this.#leave(oldId, old);
    [this.id, this.save, this.view] = [id, save, null];
    remember(this.place, id);
    this.clock.reset(save.elapsed);
    this.listener.switched();
  }

  /**
   * @param {string} id
   * @param {Save} save
   */
  #leave(id, save) {
    dismiss(this.mode);
    if (!worthKeeping(save)) discardGame(id, save);
    else if (!save.finished && !save.daily && save !== this.knownKept)
      notify("Your last game is under Saved games.", { brief: true });
  }

  #store() {
    if (!this.save) return;
    this.save.elapsed = this.clock.elapsed;
    const id = writeGame(this.id, this.save);
    if (id !== this.id) {
      notify("This game has moved on in another tab. Both are kept, under Saved games.", { topic: this.mode });
    }
    this.id = id;
    remember(this.place, id);
  }

  #runClock() {
    const inView = this.#shown && !this.#paused && !document.hidden;
    // A win that is in the records keeps its time through Undo.
    this.clock.setRunning(inView && this.save !== null && inProgress(this.save) && !this.save.praise);
  }

  /** Brings the stored time up to date with the clock. */
  keepTime() {
    this.#runClock();
    if (this.save && this.save.elapsed !== this.clock.elapsed) this.#store();
  }
}
