/** @import { LobbyTable } from "../contract.js" */
import { msg, msgPlural, withCommas } from "../../shell/messages.js";
import { timeLimitLabel } from "../../shell/table-text.js";
import { ownPlayer } from "../../shell/visitor.js";
import { link, ratingText, row, rows, titleOf } from "../common.js";
import { PagedList } from "../live.js";

/** @param {boolean} isOpen Tables to join, or else to watch. */
export function tableList(isOpen) {
  const ifEmpty = isOpen ? msg("Nobody is looking for a game.") : msg("No listed game is on.");
  return new PagedList("tables", (/** @type {LobbyTable[]} */ tables) =>
    rows(tables.map(tableRow), ifEmpty),
  );
}

/** @param {LobbyTable} table */
function tableRow({ id, game, seats, rated, time_limit, house_rules }) {
  const taken = seats.filter((seat) => !seat.open);
  const open = seats.length - taken.length;
  const names = taken.map(({ name, rating }) =>
    rating ? `${name} (${ratingText(rating)})` : name,
  );
  const isOwn = taken.some(({ player }) => player && player === ownPlayer()?.id);
  const label = isOwn ? msg("Open") : open ? msg("Join") : msg("Watch");
  return row(
    "listed-table",
    withCommas(names) || titleOf(game),
    [
      titleOf(game),
      open > 0 && msgPlural("{count} open seat", "{count} open seats", open),
      rated && msg("Rated"),
      time_limit !== null && timeLimitLabel(time_limit),
      ...house_rules,
    ],
    link(`/t/${id}`, label, {
      class: open && !isOwn ? "button primary" : "button",
      "data-testid": "go-to-table",
    }),
  );
}
