/**
 * Short texts about a table, which several pages show.
 *
 * @import { Seat, Table } from "./contract.js"
 */
import { isHeld, serversBot } from "./bots.js";
import { msg, msgContext, msgPlural, withCommas } from "./messages.js";

export const LONGEST_NAME = 24;

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The server's default name for a bot. It is stored in the record, and never translated. */
const DEFAULT_BOT_NAME = / bot( \d+)?$/;

/** @param {number} seconds */
export function timeLimitLabel(seconds) {
  if (seconds % DAY === 0)
    return msgPlural("{count} day a decision", "{count} days a decision", seconds / DAY);
  if (seconds % HOUR === 0)
    return msgPlural("{count} hour a decision", "{count} hours a decision", seconds / HOUR);
  if (seconds % MINUTE === 0)
    return msgPlural("{count} minute a decision", "{count} minutes a decision", seconds / MINUTE);
  return msgPlural("{count} second a decision", "{count} seconds a decision", seconds);
}

/**
 * A table's state in a few words, for the tab's title and the list of games.
 *
 * @param {Pick<Table, "seats" | "to_act" | "over" | "winner_name">} table
 */
export function tableStatus({ seats, to_act, over, winner_name }) {
  if (over)
    return winner_name === null ? msg("Finished") : msg("{name} won", { name: winner_name });
  if (seats.some((seat) => seat.open)) return msg("Waiting for players");
  if (isMyTurn({ seats, to_act })) return msg("Your turn");
  if (to_act.length === 0) return msg("Stopped");
  return msg("{names} to play", { names: withCommas(to_act.map((seat) => seats[seat].name)) });
}

/** @param {Pick<Table, "winner_name">} table */
export function winnerLine({ winner_name }) {
  return winner_name === null
    ? msg("The game is over")
    : msg("{name} wins!", { name: winner_name });
}

/**
 * The player whose resignation ended the game. If a bot plays on, it has not ended.
 *
 * @param {Pick<Table, "seats">} table
 */
export function resignedSeat({ seats }) {
  return seats.find((seat) => seat.resigned && !serversBot(seat));
}

/** @param {Pick<Table, "seats" | "winner_name">} table */
export function resultLine(table) {
  const loser = resignedSeat(table);
  if (!loser) return winnerLine(table);
  return `${msg("{name} resigned.", { name: loser.name })} ${winnerLine(table)}`;
}

/** @param {Pick<Table, "seats" | "to_act">} table */
export function isMyTurn({ seats, to_act }) {
  return to_act.some((seat) => seats[seat].mine && !seats[seat].bot);
}

/**
 * A word beside a player's name: a bot, or which of several people is at this screen.
 *
 * @param {Seat} seat
 * @param {Seat[]} seats
 */
export function seatTag({ name, bot, mine, resigned, removed }, seats) {
  if (removed) return msgContext("seat tag", "removed");
  if (resigned) return msgContext("seat tag", "resigned");
  if (bot) return !DEFAULT_BOT_NAME.test(name) && msgContext("seat tag", "bot");
  return (
    mine && seats.some((other) => isHeld(other) && !other.mine) && msgContext("seat tag", "you")
  );
}
