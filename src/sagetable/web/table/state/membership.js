/** @import { Table } from "../../shell/contract.js" */
import { msg } from "../../shell/messages.js";

/**
 * Whether this browser is the host or a player, and not a spectator.
 *
 * @param {Table} table
 */
export function isMember({ host, seats }) {
  return host || seats.some((seat) => seat.mine);
}

/**
 * Whether there is nothing left to play here, for this browser.
 *
 * @param {Table} table
 */
export function isDoneWith({ over, cancelled, seats }) {
  return over || cancelled || seats.some((seat) => seat.mine && seat.resigned);
}

/** @param {Table} table */
export function rematchLabel(table) {
  if (!table.rematch) return msg("Rematch");
  return isMember(table) ? msg("Join the rematch") : msg("Watch the rematch");
}

/**
 * Says who starts the rematch: the second seat, which a bot takes if its player was removed.
 *
 * @param {Table} table
 */
export function rematchNote({ seats, rematch }) {
  const { name, removed, remote } = seats[1];
  if (!removed && remote) return msg("The rematch has an open seat for {name}.", { name });
  if (removed)
    return rematch
      ? msg("The next table is ready, and a bot starts.")
      : msg("A bot starts the rematch.");
  return rematch
    ? msg("The next table is ready, and {name} starts.", { name })
    : msg("{name} starts the rematch.", { name });
}
