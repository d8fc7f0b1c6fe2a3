/**
 * @import { Table } from "../shell/contract.js"
 * @import { Setting } from "./venue.js"
 */
import { attempt, problemLine } from "../shell/deeds.js";
import { button, html } from "../shell/dom.js";
import { openDialog } from "../shell/parts.js";
import { hasPlace, rematchLabel } from "./place.js";

/**
 * The player whose resignation ended the game. After any other, a bot plays on.
 *
 * @param {Table} table
 */
function conceder({ seats }) {
  return seats.find((seat) => seat.resigned && !seat.bot);
}

/** @param {Table} table */
function winnerLine({ winner, seats }) {
  if (winner === null) return "The game is over";
  const { name, resigned } = seats[winner];
  return resigned ? `The bot in ${name}'s seat wins!` : `${name} wins!`;
}

/** @param {Table} table */
export function verdict(table) {
  const loser = conceder(table);
  return `${loser ? `${loser.name} resigned. ` : ""}${winnerLine(table)}`;
}

/** The result, and the way on to a rematch. */
export class Ending {
  #setting;
  /** @type {string | null} */
  #rematch = null;
  #problem = problemLine();
  #again;
  #note = html("small", { role: "status" });

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    const goOn = async () => setting.sitDown(this.#rematch ?? (await setting.client.rematch()));
    this.#again = button("", attempt(goOn, this.#problem), { class: "primary", autofocus: true });
  }

  /** @param {Table} table */
  offerRematch(table) {
    this.#rematch = table.rematch;
    this.#again.textContent = rematchLabel(table);
    this.#again.hidden = this.#note.hidden = !table.rematch && !hasPlace(table);
    const starter = table.seats[1].name;
    this.#note.textContent = table.rematch
      ? `The next table is ready, and ${starter} starts.`
      : `${starter} starts the rematch.`;
  }

  /** @param {Table} table */
  open(table) {
    const loser = conceder(table);
    const review = async () => (await import("../review/keeping.js")).reviewTable(table.id);
    const dialog = openDialog(
      winnerLine(table),
      loser
        ? html("p", {}, `${loser.name} resigned.`)
        : this.#setting.game.result(table.view, table.seats),
      this.#problem,
      html(
        "div",
        { class: "buttons" },
        this.#again,
        button("Review and share", attempt(review, this.#problem)),
        button("See the table", () => dialog.close()),
        html("a", { class: "button", href: "/" }, "Front page"),
      ),
      this.#note,
    );
    dialog.classList.add("ending");
  }
}
