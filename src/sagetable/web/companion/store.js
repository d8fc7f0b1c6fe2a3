/**
 * The game that the companion is following, in localStorage.
 *
 * @import { Options } from "../shell/contract.js"
 * @typedef {object} CompanionSetup
 * @property {string[]} names As typed, so one may be empty.
 * @property {Options} options Only those that differ from the usual rules.
 * @property {number | null} timeLimit Seconds a decision.
 * @typedef {object} Progress
 * @property {string[]} entries
 * @property {number} since When the timer last started, in milliseconds since 1970.
 * @property {TrackedGame} [replaced] The game before this one, which Undo can bring back.
 * @typedef {CompanionSetup & Progress} TrackedGame
 */
import { msg } from "../shell/messages.js";
import { readStored, writeStored } from "../shell/storage.js";

/**
 * The 1 is the format's version. Every later release must read this key as it is.
 *
 * @param {string} game
 */
const keyOf = (game) => `companion.1.${game}`;

/**
 * @param {string} game
 * @returns {TrackedGame | null}
 */
export function storedGame(game) {
  const stored = /** @type {TrackedGame | null} */ (readStored(keyOf(game)));
  const isTexts = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((each) => typeof each === "string");
  return stored?.options && isTexts(stored.names) && isTexts(stored.entries) ? stored : null;
}

/**
 * @param {string} game
 * @param {TrackedGame} tracked
 * @returns {boolean} Whether the browser stored it.
 */
export function storeGame(game, tracked) {
  return writeStored(keyOf(game), tracked);
}

/** @param {string[]} typed */
export function namesOrNumbers(typed) {
  return typed.map((name, seat) => name.trim() || msg("Player {number}", { number: seat + 1 }));
}
