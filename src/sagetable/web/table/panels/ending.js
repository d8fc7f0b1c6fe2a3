/**
 * @import { Table } from "../../shell/contract.js"
 * @import { TableContext } from "../table-layout.js"
 */

import { goTo, hrefOf } from "../../shell/addresses.js";
import { msg } from "../../shell/messages.js";
import { resignedSeat, winnerLine } from "../../shell/table-text.js";
import { asyncHandler, problemLine } from "../../shell/ui/async-actions.js";
import { openDialog } from "../../shell/ui/components.js";
import { button, html, setText, withTestId } from "../../shell/ui/dom.js";
import { isMember, rematchLabel, rematchNote } from "../state/membership.js";

/** The result dialog, with its buttons for a rematch, a review and an undo. */
export class Ending {
  #context;
  /** @type {Table | undefined} The finished table, once it has been played out. */
  #table;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #problem = problemLine();
  #again;
  #undo;
  #note = html("small", { role: "status", "data-testid": "rematch-note" });

  /** @param {TableContext} context */
  constructor(context) {
    const { client, goToTable } = context;
    this.#context = context;
    const goOn = async () => {
      if (this.#table?.tournament) goTo(`/tournament/${this.#table.tournament}`);
      else goToTable(this.#table?.rematch ?? (await client.rematch()));
    };
    this.#again = button("", asyncHandler(goOn, this.#problem), {
      class: "primary",
      autofocus: true,
      "data-testid": "rematch",
    });
    const takeBack = async () => {
      await client.undo(this.#table?.undos ?? 0);
      this.#dialog?.close();
    };
    this.#undo = button(msg("Undo the last move"), asyncHandler(takeBack, this.#problem), {
      "data-testid": "undo-last-move",
    });
  }

  /**
   * @param {Table} table
   * @param {boolean} isOver Whether playback has reached the end.
   */
  draw(table, isOver) {
    const before = this.#table;
    this.#table = isOver ? table : undefined;
    if (!isOver) return this.#dialog?.close();
    setText(this.#again, table.tournament ? msg("Standings") : rematchLabel(table));
    this.#again.hidden = !table.rematch && !table.tournament && !isMember(table);
    this.#note.hidden = this.#again.hidden || Boolean(table.tournament);
    this.#undo.hidden = !table.aids.includes("undo");
    setText(this.#note, rematchNote(table));
    // Not while an undo is requested, or it would cover that dialog.
    if (!before && !table.undo_request) this.open(table);
  }

  /** @param {Table} table */
  open(table) {
    const loser = resignedSeat(table);
    const review = async () => (await import("../../review/save-record.js")).reviewTable(table.id);
    const dialog = openDialog(
      winnerLine(table),
      loser
        ? html("p", {}, msg("{name} resigned.", { name: loser.name }))
        : this.#context.game.result(table.view, table.seats),
      table.rated && isMember(table) ? ratingLine(table.id) : "",
      this.#problem,
      html(
        "div",
        { class: "buttons" },
        this.#again,
        button(msg("Review and share"), asyncHandler(review, this.#problem), {
          "data-testid": "review",
        }),
        this.#undo,
        button(msg("See the table"), () => dialog.close(), { "data-testid": "see-table" }),
        html(
          "a",
          { class: "button", href: hrefOf("/"), "data-testid": "to-front-page" },
          msg("Front page"),
        ),
      ),
      this.#note,
    );
    withTestId("ending", dialog).classList.add("ending");
    this.#dialog = dialog;
  }
}

/** @param {string} tableId */
function ratingLine(tableId) {
  const line = html("p", { role: "status", "data-testid": "rating-change" });
  import("../../club/rating-change.js")
    .then(({ fetchRatingChange }) => fetchRatingChange(tableId))
    .then((text) => line.append(html("b", {}, text ?? "")))
    .catch(() => {}); // the profile has it too
  return line;
}
