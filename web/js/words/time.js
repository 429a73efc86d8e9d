// Dates and times. A day is text such as "2027-01-31", in the player's own time zone.

import { signal } from "@preact/signals";
import { catalogue } from "./catalogue.js";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const DAY_CHECK_MS = 5000;

/** The player's own date at that time, and how many minutes their clock is ahead of UTC. */
export function moment(time = Date.now()) {
  const offset = -Math.round(new Date(time).getTimezoneOffset());
  return { day: new Date(time + offset * MINUTE_MS).toISOString().slice(0, 10), offset };
}

/** It turns at midnight, once `followMidnight` has been called. */
export const today = signal(moment().day);

/** The clock is asked often, since a device may sleep through midnight or travel to another time zone. */
export function followMidnight() {
  const check = () => {
    today.value = moment().day;
  };
  setInterval(check, DAY_CHECK_MS);
  document.addEventListener("visibilitychange", check);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dayName(day, style = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString(catalogue.value.locale, { ...style, timeZone: "UTC" });
}

/**
 * @param {string} day
 * @param {number} count
 */
export function daysAfter(day, count) {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** The first day of the player's week, from 1 for Monday to 7 for Sunday. Where the browser cannot say, it is 1. */
export function firstWeekday() {
  // The browser's own name for its language may be no locale at all, as "C" is. That of its formats always is one.
  const locale = /** @type {any} */ (new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale));
  // Older browsers have a property in place of the method.
  return Number((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1);
}

/**
 * As a stopwatch shows it.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const padded = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}
