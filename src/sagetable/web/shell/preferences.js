// How this browser's owner likes a table to behave.
import { recall, remember } from "./storage.js";

/** The share of its usual time that playback takes. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.35, instant: 0 };

/** @typedef {{speed: keyof typeof SPEEDS, sound: boolean, letterKeys: boolean}} Preferences */

const kept = /** @type {Partial<Preferences> | null} */ (recall("preferences"));

/** @type {Readonly<Preferences>} */
export const preferences = {
  speed: kept?.speed && Object.hasOwn(SPEEDS, kept.speed) ? kept.speed : "normal",
  sound: kept?.sound !== false,
  letterKeys: kept?.letterKeys !== false,
};

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
}
