/** @import { Session } from "../game/session.js" */
import { isReady } from "../engine/engine.js";
import { chosenRecipe, startNext } from "./new-game.js";

/**
 * A game for a player who has none. Until Python is up, it is one of those that the build has drawn already.
 * @param {Session} session
 */
export function startFirst(session) {
  const { size, level, rules, style } = chosenRecipe();
  const opening = OPENINGS[Math.floor(Math.random() * OPENINGS.length)];
  const fits = size === opening.view.board.size && level === opening.level && !rules && !style;
  return fits && !isReady() ? session.start(opening.puzzle, { level }, opening.view) : startNext(session, false);
}
