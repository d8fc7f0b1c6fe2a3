/**
 * The value of the option `without`, such as `p2.fire+swap`.
 *
 * @import { Options, OptionValue } from "../../../../web/shell/contract.js"
 * @typedef {{seat: number | null, thing: string}} Handicap With no seat, it is everyone's.
 */
import { partsOf, pieceId } from "../text/names.js";

const NOTHING = "nothing";

/**
 * @param {OptionValue} value
 * @returns {Handicap[]}
 */
export function readWithout(value) {
  const entries = value === NOTHING ? [] : String(value).split("+");
  return entries.map((entry) => {
    if (!entry.includes(".")) return { seat: null, thing: entry };
    const { seat, element: thing } = partsOf(entry);
    return { seat, thing };
  });
}

/** @param {Handicap[]} handicaps */
export function writeWithout(handicaps) {
  const entries = handicaps.map(({ seat, thing }) =>
    seat === null ? thing : pieceId(seat, thing),
  );
  return entries.join("+") || NOTHING;
}

/**
 * Each handicap follows its player to their new seat, and is dropped if they have none.
 *
 * @param {Options} options
 * @param {number[]} oldSeats By new seat.
 */
export function reseated(options, oldSeats) {
  const moved = readWithout(options.without)
    .map(({ seat, thing }) => ({ seat: seat === null ? null : oldSeats.indexOf(seat), thing }))
    .filter(({ seat }) => seat !== -1);
  return { ...options, without: writeWithout(moved) };
}
