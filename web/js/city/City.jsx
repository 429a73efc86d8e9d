/** @import { Scene } from "./scene.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark } from "../ui/theme.js";
import { Painter } from "./painter.js";

/**
 * A picture of a city, as large as CSS makes it. Its towers rise when it appears, and it moves when its scene changes.
 * @param {{scene: Scene, label?: string, onPress?: (spot: number) => unknown}} props With no label it is decoration.
 */
export function City({ scene, label, onPress }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const painter = useRef(/** @type {Painter | null} */ (null));
  useLayoutEffect(() => {
    painter.current = canvas.current && new Painter(canvas.current);
    return () => painter.current?.stop();
  }, []);
  useLayoutEffect(() => painter.current?.show(scene), [JSON.stringify(scene), isDark.value]);
  const onClick = (/** @type {MouseEvent} */ event) => {
    const spot = painter.current?.spotAt(event);
    if (spot !== undefined) onPress?.(spot);
  };
  return (
    <div class="city">
      <canvas ref={canvas} role={label ? "img" : undefined} aria-label={label} onClick={onClick} />
    </div>
  );
}
