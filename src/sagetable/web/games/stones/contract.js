/**
 * What the server sends for Sage Stones. Types only.
 *
 * @import { GameEvent } from "../../shell/contract.js"
 * @typedef {Record<string, number>} Stones The colour on each cell, such as `{"5d": 2}`.
 * @typedef {{direction: [number, number], cells: string[], wraps: boolean}} Line
 * @typedef {{stones: Stones, lines: Line[]}} Capture
 * @typedef {{action: string, column: number | null}} Roll
 * @typedef {{previews?: Record<string, Capture>, rolls?: Roll[]}} Guide
 */

/**
 * @typedef {object} View
 * @property {number} rows
 * @property {"all" | "rows" | "none"} wrap
 * @property {number} stones How many each colour starts with.
 * @property {number[]} owners The seat of each colour.
 * @property {string[]} colour_names
 * @property {Stones} board
 * @property {number[]} supply
 * @property {number} colour
 * @property {"roll" | "place" | "claim" | "over"} phase
 * @property {number[] | null} dice
 * @property {number | null} column
 * @property {string | null} placed
 * @property {number | null} winner
 */

/**
 * @typedef {GameEvent & {colour: number} & (
 *   | {kind: "roll", dice: number[], column: number | null}
 *   | {kind: "fallback", column: number}
 *   | {kind: "wipe", stones: Stones}
 *   | {kind: "place", cell: string}
 *   | {kind: "capture", cell: string} & Capture
 *   | {kind: "miss" | "empty-claim" | "again" | "no-bonus" | "win"}
 * )} StonesEvent
 */

export {};
