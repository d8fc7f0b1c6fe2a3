/**
 * @import { GameEntry } from "../shell/contract.js"
 * @import { RecentTable } from "../shell/recent-tables.js"
 */

import { hrefOf } from "../shell/addresses.js";
import { forgetTable } from "../shell/api.js";
import { dayAndTime } from "../shell/dates.js";
import { msg, withCommas } from "../shell/messages.js";
import { keepRecentTables, recentTables } from "../shell/recent-tables.js";
import { isMyTurn, tableStatus } from "../shell/table-text.js";
import { transport } from "../shell/transport.js";
import { confirmThen } from "../shell/ui/async-actions.js";
import { button, html } from "../shell/ui/dom.js";

const FIRST_SHOWN = 3;

/**
 * The tables that this browser has a place at.
 *
 * @param {RecentTable[]} tables
 * @param {GameEntry[]} games
 * @param {string[]} problems Why any others are missing.
 */
export function resumeList(tables, games, problems) {
  /** @param {RecentTable} table */
  const row = (table) =>
    tableRow(table, games.find((entry) => entry.name === table.game)?.title ?? table.game);
  // A server lists only the latest finished games, but a device lists all that it has.
  const shown = transport().isStandalone ? FIRST_SHOWN : tables.length;
  const list = html("ul", {}, ...tables.slice(0, shown).map(row));
  function showAll() {
    const rest = tables.slice(shown).map(row);
    list.append(...rest);
    more.remove();
    rest[0].querySelector("a")?.focus();
  }
  const more = button(msg("Show all"), showAll, { "data-testid": "all-games" });
  return html(
    "section",
    { class: "resume", "data-testid": "my-games" },
    html("h2", {}, msg("Your games")),
    list,
    tables.length > shown ? more : "",
    ...problems.map((text) => html("p", { class: "problem", "data-testid": "problem" }, text)),
  );
}

/**
 * @param {RecentTable} table
 * @param {string} title
 */
function tableRow(table, title) {
  const names = withCommas(table.seats.map((seat) => (seat.open ? msg("open seat") : seat.name)));
  const when = dayAndTime(table.updated);
  const details = [title, tableStatus(table), when].join(" · ");
  const isDue = !table.over && isMyTurn(table);
  const link = html(
    "a",
    { href: hrefOf(`/t/${table.id}`), "data-testid": "resume-game" },
    html("span", {}, html("strong", {}, names), html("small", {}, details)),
    html(
      "span",
      { class: isDue ? "button primary" : "button" },
      isDue ? msg("Play") : table.over ? msg("View") : msg("Open"),
    ),
  );
  const remove = button("×", () => askToRemove(table), {
    class: "icon",
    "aria-label": msg("Remove the game of {names}", { names }),
    "data-testid": "forget-game",
  });
  const attributes = { class: "panel", "data-table": table.id, "data-testid": "my-game" };
  return html("li", attributes, link, remove);
}

/** @param {RecentTable} table */
function askToRemove(table) {
  const consequence = transport().isStandalone
    ? msg("It is deleted from this device. This cannot be undone.")
    : msg("It leaves this list. You keep your seat, but will need its link to return.");
  confirmThen({ question: msg("Remove this game?"), consequence, yes: msg("Remove") }, async () => {
    await forgetTable(table.id);
    if (transport().isStandalone)
      keepRecentTables(recentTables().filter(({ id }) => id !== table.id));
    // The list may have been drawn again meanwhile.
    document.querySelector(`[data-table="${table.id}"]`)?.remove();
  });
}
