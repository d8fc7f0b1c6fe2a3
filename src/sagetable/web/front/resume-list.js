/** @import { GameEntry, ListedTable } from "../shell/contract.js" */
import { forgetTable, reasonFor } from "../shell/api.js";
import { button, html } from "../shell/dom.js";
import { openDialog } from "../shell/parts.js";

const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/**
 * @param {ListedTable[]} tables
 * @param {GameEntry[]} games
 */
export function resumeList(tables, games) {
  const rows = tables.map((table) => {
    const title = games.find((entry) => entry.name === table.game)?.title ?? table.game;
    return tableRow(table, title);
  });
  const heading = html("h2", {}, "Your games");
  return html("section", { class: "resume" }, heading, html("ul", {}, ...rows));
}

/**
 * @param {ListedTable} table
 * @param {string} title
 */
function tableRow(table, title) {
  const names = table.seats.map((seat) => seat.name).join(", ");
  const result = table.winner === null ? "Finished" : `${table.seats[table.winner].name} won`;
  const when = DAY_AND_TIME.format(new Date(table.updated));
  const details = [title, table.over ? result : "In play", when].join(" · ");
  const link = html(
    "a",
    { href: `/t/${table.id}` },
    html("span", {}, html("strong", {}, names), html("small", {}, details)),
    html(
      "span",
      { class: table.over ? "button" : "button primary" },
      table.over ? "View" : "Resume",
    ),
  );
  const remove = button("×", () => askToRemove(table, row), {
    class: "icon",
    "aria-label": `Remove the game of ${names}`,
  });
  const row = html("li", { class: "panel" }, link, remove);
  return row;
}

/**
 * @param {ListedTable} table
 * @param {Element} row
 */
function askToRemove(table, row) {
  const problem = html("p", { class: "problem", role: "alert" });
  async function remove() {
    try {
      await forgetTable(table.id);
      dialog.close();
      row.remove();
    } catch (failure) {
      problem.textContent = reasonFor(failure);
    }
  }
  const dialog = openDialog(
    "Remove this game?",
    html("p", {}, "It leaves this list, and you can no longer play on in it."),
    problem,
    html(
      "div",
      { class: "buttons" },
      button("Remove", remove, { class: "primary" }),
      button("Keep it", () => dialog.close()),
    ),
  );
}
