/** @import { Report, Stop, Verdict } from "./contract.js" */

/**
 * What the report says of one stop.
 *
 * @typedef {object} Finding
 * @property {number[]} before Each seat's chance.
 * @property {number[]} after
 * @property {number[]} luck
 * @property {Verdict | null} choice The verdict on its choice, if that was judged.
 * @property {boolean} isTurningPoint
 */

/**
 * @param {Stop[]} stops
 * @param {Report} report
 * @returns {Finding[]}
 */
export function findingsFor(stops, { opening, steps, turning_points }) {
  /** @param {number} step */
  const chancesAfter = (step) => (step ? steps[step - 1].chances : opening);
  return stops.map(({ first, last, shown, played }) => {
    const own = steps.slice(first - 1, last);
    return {
      before: chancesAfter(first - 1),
      after: chancesAfter(last),
      luck: opening.map((_, seat) => own.reduce((sum, { luck }) => sum + (luck?.[seat] ?? 0), 0)),
      choice: played && steps[shown].loss !== null ? steps[shown] : null,
      isTurningPoint: own.some(({ number }) => turning_points.includes(number)),
    };
  });
}

/** @param {Finding} finding */
export function isKey({ choice, isTurningPoint }) {
  return isTurningPoint || Boolean(choice?.grade);
}

/** @param {number[]} values */
export function seatWithMost(values) {
  return values.indexOf(Math.max(...values));
}

/** @param {Finding} finding */
export function seatThatGained({ before, after }) {
  return seatWithMost(after.map((chance, seat) => chance - before[seat]));
}
