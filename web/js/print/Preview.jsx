/** @import { Paper } from "../bridge.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/catalogue.js";

const PIXELS_A_MILLIMETRE = 96 / 25.4;
/** Where the browser sets the margins, a sheet is this much shorter, to leave room for its header and footer. */
const SHARE_OF_UNSIZED_PAGE = 0.87;

/**
 * On screen, the sheets are laid out at their real size, and then scaled so that a whole one shows.
 * @param {{paper: Paper, isStale: boolean, children: Children}} props
 */
export function Preview({ paper: { width, height, margin }, isStale, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: room }]) => {
      const scale = Math.min(room.width / width, room.height / height) / PIXELS_A_MILLIMETRE;
      element.current?.style.setProperty("--scale", String(scale));
    });
    if (element.current) observer.observe(element.current);

    const styles = new CSSStyleSheet();
    styles.insertRule(`@page { size: ${width}mm ${height}mm; margin: ${margin}mm }`);
    // Safari before 18.2 ignores that rule, and that of an iPhone or iPad is not trusted with it.
    const isSized = styles.cssRules[0].cssText.includes("size:") && !CSS.supports("-webkit-touch-callout", "none");
    // A millimetre is spared, so that rounding never spills a sheet onto a second page.
    const room = isSized ? height - 2 * margin - 1 : (height - 2 * margin) * SHARE_OF_UNSIZED_PAGE;
    styles.insertRule(`.sheet { --shape: ${(width - 2 * margin) / room} }`);
    document.adoptedStyleSheets = [styles];
    return () => {
      observer.disconnect();
      document.adoptedStyleSheets = [];
    };
  }, [width, height]);
  const style = { "--width": width, "--height": height, "--margin": margin };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The sheets scroll, and must do so by keyboard too.
    <section ref={element} class="paper" aria-label={t("Preview")} aria-busy={isStale} tabIndex={0} style={style}>
      {children}
    </section>
  );
}
