/**
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** @param {number} size */
export function sizeName(size) {
  return `${size}×${size}`;
}

/**
 * @param {number[]} sizes
 * @returns {[number, string][]}
 */
export function sizeChoices(sizes) {
  return sizes.map((size) => [size, sizeName(size)]);
}

/**
 * @param {string[]} words
 * @returns {[string, string][]}
 */
export function wordChoices(words) {
  return words.map((word) => [word, capitalised(word)]);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const padded = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}

/** The player's own date at that time, as 2027-01-31, and how many minutes their clock is ahead of UTC. */
export function moment(time = Date.now()) {
  const offset = -Math.round(new Date(time).getTimezoneOffset());
  return { day: new Date(time + offset * 60_000).toISOString().slice(0, 10), offset };
}

export function today() {
  return moment().day;
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The first few of many messages.
 * @param {string[]} messages
 */
export function firstFew(messages) {
  const rest = messages.length - 5;
  return [...messages.slice(0, 5), ...(rest > 0 ? [`and ${rest.toLocaleString("en")} more`] : [])].join("\n");
}
