// Each technique's last trials, which only Python reads, and the run of practice that is under way.

/** @import { Attempt, Drill, Outlook, Trial } from "../bridge.js" */
import { call, refusal } from "../engine/engine.js";
import { inProgress, storedGames } from "./games.js";
import { revise, setAside, stored } from "./items.js";
import { learning } from "./learning.js";
import { CACHE } from "./storage.js";

/** @typedef {{drills: Drill[], at: number, attempts: (Attempt | null)[]}} Run `at` counts the drills from 0. */

export const trials = stored("skills", /** @type {Trial[]} */ ([]));
export const run = stored("practice", /** @type {Run | null} */ (null), {
  drills: [{ lesson: "" }],
  at: 0,
  attempts: [],
});

/** Python's last, so that a visit shows it before Python is up. */
export const outlook = stored(`${CACHE}outlook`, /** @type {Outlook | null} */ (null), { missed: [] });

/** How far each stored game had come when it was studied. */
const studied = stored(`${CACHE}studied`, /** @type {string[]} */ ([]));

/** @param {Trial[]} more */
export async function addTrials(more) {
  await soundTrials();
  trials.set(await revise("skills.merge", () => ({ trials: [...trials.fresh(), ...more] })));
}

/** The trials, unless Python finds them damaged: then they are set aside. */
async function soundTrials() {
  const here = trials.fresh();
  if (here.length) await call("skills.merge", { trials: here }).catch((error) => setAside("skills", refusal(error)));
  return trials.fresh();
}

/** What Python needs in order to say what the player should do next. */
export async function learner() {
  return { trials: await soundTrials(), done: learning.fresh().done, time: Date.now() };
}

/**
 * Adds the trials of the games that have moved on since they were last studied.
 * @param {JobOptions} options
 */
export async function studyGames(options) {
  const games = storedGames
    .peek()
    .filter(({ save }) => save.mode === "classic" && (save.finished || inProgress(save) || save.hints))
    .map(({ id, save }) => ({ save, stage: `${id} ${save.moves.length} ${save.hints?.length}` }));
  for (const { save, stage } of games.filter((game) => !studied.fresh().includes(game.stage))) {
    // A damaged game is reported where it is opened.
    const shown = await call("skills.study", { save }, options).catch((error) => void refusal(error));
    if (shown?.length) await addTrials(shown);
    studied.set([...studied.fresh().filter((old) => games.some((game) => game.stage === old)), stage]);
  }
}
