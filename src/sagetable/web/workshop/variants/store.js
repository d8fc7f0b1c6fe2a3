/**
 * This browser's variants, in localStorage, and unsaved edits, in sessionStorage.
 *
 * @import { Variant } from "../contract.js"
 * @typedef {Variant & {id: string, saved: number}} SavedVariant
 * @typedef {{typed: Variant, original: Variant}} Draft `original` is what the edits began from.
 */
import { randomHex } from "../../shell/browser-key.js";
import { msg } from "../../shell/messages.js";
import { readStored, writeStored } from "../../shell/storage.js";

export const LONGEST_NAME = 40;
// People keep these, so every later release must read this key as it is.
const KEY = "variants.1";

/** @returns {SavedVariant[]} The latest first. */
export function savedVariants() {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? stored : [];
}

/**
 * @param {Variant} variant
 * @param {string} [id] Of the variant that it replaces.
 * @returns {string} Its id.
 */
export function saveVariant(variant, id = randomHex(8)) {
  keep([{ ...variant, id, saved: Date.now() }, ...others(id)]);
  return id;
}

/** @param {string} id */
export function deleteVariant(id) {
  keep(others(id));
}

/**
 * Whether two variants have the same name, note and rules.
 *
 * @param {Variant} one
 * @param {Variant} other
 */
export function isSame(one, other) {
  /** @param {Variant} variant */
  const spelled = ({ name, note, game, players, options }) =>
    JSON.stringify([name, note ?? "", game, players, Object.entries(options).sort()]);
  return spelled(one) === spelled(other);
}

/**
 * Leaves out what only the store needs.
 *
 * @param {Variant} variant
 * @returns {Variant}
 */
export function plainVariant({ name, note, game, players, options }) {
  return { name, note, game, players, options };
}

/** @param {string} name One that was made from another, and may be too long. */
export function shortened(name) {
  return [...name].slice(0, LONGEST_NAME).join("").trim();
}

/**
 * @param {string} id
 * @returns {Draft | null}
 */
export function draftOf(id) {
  try {
    return JSON.parse(sessionStorage.getItem(`sagetable.variant.${id}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @param {Draft | null} draft
 */
export function keepDraft(id, draft) {
  try {
    sessionStorage.setItem(`sagetable.variant.${id}`, JSON.stringify(draft));
  } catch {}
}

/** @param {string} id */
function others(id) {
  return savedVariants().filter((each) => each.id !== id);
}

/** @param {SavedVariant[]} variants */
function keep(variants) {
  if (!writeStored(KEY, variants))
    throw new Error(msg("This browser would not store that. Use Share to keep it as a file."));
}
