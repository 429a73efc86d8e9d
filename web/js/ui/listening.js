import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears an event of the whole window for as long as its component is there.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} listener
 * @param {AddEventListenerOptions} [options]
 */
export function useListener(type, listener, options) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (/** @type {WindowEventMap[Type]} */ event) => latest.current(event);
    addEventListener(type, hear, options);
    return () => removeEventListener(type, hear, options);
  }, []);
}
