/** @import { Bot, GameEntry, Options } from "../shell/contract.js" */
import { levelName, usualLevel } from "../shell/bots.js";
import { msg } from "../shell/messages.js";
import { readStored, writeStored } from "../shell/storage.js";
import { transport } from "../shell/transport.js";
import { ownPlayer } from "../shell/visitor.js";

/**
 * @typedef {{kind: string, name: string}} SeatChoice `kind` is `PERSON`, `FRIEND` or a bot's level.
 * @typedef {object} Setup
 * @property {SeatChoice[]} seats
 * @property {number | null} starter A seat, or `null` to draw lots.
 * @property {Options} options Only those that differ from the usual rules.
 * @property {number | null} [timeLimit] Seconds a decision.
 */

/** @typedef {Omit<Setup, "seats"> & {chairs: SeatChoice[]}} StoredSetup As it is in localStorage. */

export const PERSON = "me";
export const FRIEND = "open";

/**
 * @param {Bot[]} bots
 * @returns {SeatChoice}
 */
export function botSeat(bots) {
  return { kind: usualLevel(bots), name: "" };
}

/**
 * The last set-up of this game if the server still offers its seats, else a person against bots.
 *
 * @param {GameEntry} entry
 * @param {Bot[]} bots
 * @returns {Setup}
 */
export function lastSetup(entry, bots) {
  const stored = /** @type {StoredSetup | null} */ (readStored(`setup.${entry.name}`));
  const kinds = [PERSON, ...bots.map((bot) => bot.name)];
  if (!transport().isStandalone) kinds.push(FRIEND);
  if (stored?.options) {
    const { chairs: seats, ...rest } = stored;
    const isOffered =
      entry.players.includes(seats?.length) && seats.every(({ kind }) => kinds.includes(kind));
    if (isOffered) return { seats, ...rest };
  }
  const rivals = Array.from({ length: entry.players[0] - 1 }, () => botSeat(bots));
  return { seats: [{ kind: PERSON, name: "" }, ...rivals], starter: 0, options: {} };
}

/**
 * @param {GameEntry} entry
 * @param {Setup} setup
 */
export function keepSetup(entry, { seats, ...rest }) {
  writeStored(`setup.${entry.name}`, { chairs: seats, ...rest });
}

/**
 * What each seat is called when no name is typed.
 *
 * @param {SeatChoice[]} seats
 */
export function defaultNames(seats) {
  return seats.map(({ kind }, index) => {
    const player = index === seats.findIndex((seat) => seat.kind === PERSON) && ownPlayer();
    if (player) return player.name;
    if (kind === PERSON) return msg("Player {number}", { number: index + 1 });
    const alike = seats.filter((seat) => seat.kind === kind);
    const name = kind === FRIEND ? msg("Friend") : levelName(kind);
    if (alike.length === 1) return name;
    // Translators: tells apart seats of one kind, as in "Adept 2" or "Friend 2".
    return msg("{name} {number}", { name, number: alike.indexOf(seats[index]) + 1 });
  });
}

/** @param {SeatChoice[]} seats */
export function seatNames(seats) {
  return defaultNames(seats).map((fallback, index) => typedName(seats[index]).trim() || fallback);
}

/**
 * The names for a kit: a person who has none yet gets a line to write on.
 *
 * @param {SeatChoice[]} seats
 */
export function kitNames(seats) {
  return seatNames(seats).map((name, index) => {
    const seat = seats[index];
    return [PERSON, FRIEND].includes(seat.kind) ? typedName(seat).trim() : name;
  });
}

/**
 * A friend chooses their own name. The seat keeps the typed one, in case it is changed back.
 *
 * @param {SeatChoice} seat
 */
export function typedName({ kind, name }) {
  return kind === FRIEND ? "" : name;
}
