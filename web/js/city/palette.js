// The city's colours. They are the page's own, from css/theme.css.

/** @typedef {[red: number, green: number, blue: number]} Colour */

const NAMES = /** @type {const} */ ([
  ...["low", "high", "lamp", "shade", "pane", "street", "lot", "ink", "sky", "soft", "accent", "bad", "lawn", "leaf"],
  ...["dusk-low", "dusk-high", "dusk-street", "dusk-lot", "night"],
]);

/** @typedef {Record<(typeof NAMES)[number], Colour>} Palette */

/** @returns {Palette} */
export function currentPalette() {
  const style = getComputedStyle(document.documentElement);
  const colourOf = (/** @type {string} */ name) => {
    const hex = style.getPropertyValue(`--${name}`).trim().slice(1);
    // The build shortens a colour such as #ffffff to #fff.
    const pairs = hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) ?? []);
    return pairs.map((pair) => Number.parseInt(pair, 16));
  };
  return /** @type {Palette} */ (Object.fromEntries(NAMES.map((name) => [name, colourOf(name)])));
}

/**
 * @param {Colour} from
 * @param {Colour} to
 * @param {number} share How much of `to` there is, from 0 to 1.
 * @returns {Colour}
 */
export function mixed([red, green, blue], to, share) {
  return [red + (to[0] - red) * share, green + (to[1] - green) * share, blue + (to[2] - blue) * share];
}

/** @param {Colour} colour */
export function paint([red, green, blue], opacity = 1) {
  return `rgba(${red | 0},${green | 0},${blue | 0},${opacity})`;
}

/**
 * Where a height lies between the lowest tint, 0, and the deepest, 1.
 * @param {number} height
 * @param {number} tallest
 */
export function tintOf(height, tallest) {
  return tallest > 1 ? (height - 1) / (tallest - 1) : 1;
}
