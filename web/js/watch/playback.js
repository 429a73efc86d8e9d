// Moving through a search. It is paused at the address's `step`, or with `undo` at the first undo from there on. While
// it plays the step is kept here, since browsers refuse an address that changes many times a second.

import { batch, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { amend, place } from "../ui/address.js";
import { refuseLink } from "../ui/notices.js";
import { useAnswer } from "../ui/tasks.js";

const SPEEDS = [1, 4, 16, 256];
const SLOWEST_STEP_MS = 1400;
const SHORTEST_FRAME_MS = 50;
/** No search is this long, and Python takes a step past the end for the end. */
const END = 1_000_000;

/** @param {{puzzle: string, strategy: string}} search */
export function usePlayback(search) {
  const playing = useSignal(/** @type {number | null} */ (null));
  const speed = useSignal(SPEEDS[0]);
  const paused = Math.max(0, Math.min(Number.parseInt(place.value.step ?? "", 10) || 0, END));
  const asked = playing.value ?? paused;
  const request = { ...search, step: asked, to_undo: playing.value === null && "undo" in place.value };
  const { value, latest, task } = useAnswer("watch.show", request, { onError: refuseLink({ watch: "" }) });
  const step = value?.step ?? asked;

  /** @param {number} number */
  const pauseAt = (number, more = {}) =>
    batch(() => {
      amend({ step: number > 0 ? number : null, undo: null, ...more });
      playing.value = null;
    });
  const isHeld = place.value.dialog !== undefined && place.value.dialog !== "tree";
  useLayoutEffect(() => {
    if (playing.value === null || !value || isHeld) return;
    if (value.is_last) return pauseAt(value.step);
    const wait = Math.max(SLOWEST_STEP_MS / speed.value, SHORTEST_FRAME_MS);
    const stride = Math.round((wait * speed.value) / SLOWEST_STEP_MS);
    const timer = setTimeout(() => (playing.value = value.step + stride), wait);
    return () => clearTimeout(timer);
  }, [value, playing.value === null, speed.value, isHeld]);

  return {
    view: latest,
    task,
    isPlaying: playing.value !== null,
    speed: speed.value,
    pauseAt,
    back: () => pauseAt(step - 1),
    forward: () => value?.is_last || pauseAt(step + 1),
    toEnd: () => pauseAt(END),
    toUndo: () => pauseAt(step + 1, { undo: "" }),
    restartBy: (/** @type {string} */ strategy) => pauseAt(0, { strategy }),
    toggle: () => {
      if (playing.value !== null) pauseAt(step);
      else playing.value = value?.is_last ? 0 : step + 1;
    },
    changeSpeed: () => {
      speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
    },
  };
}
