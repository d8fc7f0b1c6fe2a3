/** @import { NewTable, Table } from "../shell/contract.js" */
import { makeTable, reasonFor } from "../shell/api.js";
import { button, html } from "../shell/dom.js";
import { openDialog } from "../shell/parts.js";

/** @param {Table} table */
export function verdict({ winner, seats }) {
  return winner === null ? "The game is over" : `${seats[winner].name} wins!`;
}

/**
 * @param {Table} table
 * @param {Element} result
 * @param {(table: NewTable) => void} sitDown
 */
export function showEnding(table, result, sitDown) {
  const problem = html("p", { class: "problem", role: "alert" });
  const again = button("Rematch", rematch, { class: "primary", autofocus: true });
  // Someone who only watched other people has no group to play again with.
  again.hidden = !table.seats.every((seat) => seat.mine || seat.bot);

  async function rematch() {
    again.disabled = true;
    const seats = table.seats.map((seat) => seat.bot ?? "me");
    const names = table.seats.map((seat) => seat.name);
    const { game, options, time_limit } = table;
    try {
      sitDown(await makeTable({ game, options, time_limit, seats, names }, 1));
    } catch (failure) {
      problem.textContent = reasonFor(failure);
      again.disabled = false;
    }
  }

  const dialog = openDialog(
    verdict(table),
    result,
    problem,
    html(
      "div",
      { class: "buttons" },
      again,
      button("See the table", () => dialog.close()),
      html("a", { class: "button", href: "/" }, "Front page"),
    ),
    html("small", { hidden: again.hidden }, `${table.seats[1].name} starts the rematch.`),
  );
  dialog.classList.add("ending");
}
