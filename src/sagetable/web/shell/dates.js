import { language } from "./messages.js";

// The browser's own regions first: English has several ways to write a date.
const LOCALES = [
  ...navigator.languages.filter((tag) => tag.startsWith(`${language()}-`)),
  language(),
];

/** @param {string | number} time ISO text, or seconds since 1970. */
function asDate(time) {
  return new Date(typeof time === "number" ? 1000 * time : time);
}

/** @param {string | number} time */
export function dayAndTime(time) {
  return asDate(time).toLocaleString(LOCALES, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string | number} time */
export function day(time) {
  return asDate(time).toLocaleDateString(LOCALES, { dateStyle: "medium" });
}
