export const LONGEST_NAME = 24;

const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
]);

/** @param {string} word */
export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** @param {string} level */
export function botLabel(level) {
  return `${capitalised(level)} bot`;
}

/** @param {number} seconds */
export function timeLimitLabel(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return `${seconds / size} ${unit}${seconds === size ? "" : "s"} a decision`;
}

/**
 * Where a table stands, for someone who is not looking at it.
 *
 * @param {Pick<import("./contract.js").Table, "seats" | "to_act" | "over" | "winner">} table
 */
export function standing({ seats, to_act, over, winner }) {
  if (over) return winner === null ? "Finished" : `${seats[winner].name} won`;
  if (seats.some((seat) => seat.open)) return "Waiting for players";
  if (isMyTurn({ seats, to_act })) return "Your turn";
  if (to_act.length === 0) return "Stopped";
  return `${to_act.map((seat) => seats[seat].name).join(", ")} to play`;
}

/** @param {Pick<import("./contract.js").Table, "seats" | "to_act">} table */
export function isMyTurn({ seats, to_act }) {
  return to_act.some((seat) => seats[seat].mine && !seats[seat].bot);
}

/**
 * A word beside a player's name: a bot, or which of several people is at this screen.
 *
 * @param {import("./contract.js").Seat} seat
 * @param {import("./contract.js").Seat[]} seats
 */
export function seatTag({ name, bot, mine, resigned }, seats) {
  if (resigned) return "resigned";
  if (bot) return !/ bot( \d+)?$/.test(name) && "bot";
  return mine && seats.some((other) => other.person && !other.mine) && "you";
}
