/**
 * Where the player was: the tab, each mode's game, and the lesson. Each browser tab keeps its own, and a new one starts from the
 * latest. Losing it loses no game.
 */
import { fullKey } from "./local.js";
import { readText, tryToStore } from "./storage.js";

/** @param {"tab" | "classic" | "proof" | "learn"} name */
export function recall(name) {
  try {
    return sessionStorage.getItem(fullKey(`place:${name}`)) ?? readText(`place:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {"tab" | "classic" | "proof" | "learn"} name
 * @param {string} value
 */
export function remember(name, value) {
  tryToStore(`place:${name}`, value);
  try {
    sessionStorage.setItem(fullKey(`place:${name}`), value);
  } catch {
    // Blocked storage: a reload starts afresh.
  }
}
