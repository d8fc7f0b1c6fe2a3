/**
 * @import { Table } from "../shell/contract.js"
 * @import { TableContext } from "../table/table-layout.js"
 */

import { goTo } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { openDialog } from "../shell/ui/components.js";
import { button, html } from "../shell/ui/dom.js";
import { isDoneWith, isMember, rematchLabel } from "../table/state/membership.js";
import { SWITCH_CHANGED, switchState } from "./network-access.js";
import { linkCard } from "./share-links.js";
import { canRespond, UndoDialog, undoStatus } from "./undo-request.js";

/** @typedef {{text: string, label?: string, action?: () => Promise<unknown>}} News */

/** A line under the top bar, for news such as a rematch, an undo request or a lost seat. */
export class Notice extends HTMLElement {
  #context;
  #undoDialog;
  /** @type {Table | undefined} */
  #table;
  /** @type {News | undefined} */
  #news;
  #text = html("span", { role: "status", "data-testid": "notice-text" });
  #button = button(
    "",
    asyncHandler(async () => this.#news?.action?.()),
    { class: "primary", "data-testid": "notice-action" },
  );

  /** @param {TableContext} context */
  constructor(context) {
    super();
    this.#context = context;
    this.#undoDialog = new UndoDialog(context.client);
    this.hidden = true;
    this.dataset.testid = "notice";
    this.append(this.#text, this.#button);
  }

  connectedCallback() {
    addEventListener(SWITCH_CHANGED, this.#showAgain);
  }

  disconnectedCallback() {
    removeEventListener(SWITCH_CHANGED, this.#showAgain);
    this.#undoDialog.close();
  }

  #showAgain = () => this.#table && this.show(this.#table);

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const said = this.#news?.text ?? "";
    this.#undoDialog.show(table);
    this.#news = this.#newsOf(table);
    const { text = "", label = "" } = this.#news ?? {};
    this.hidden = !text;
    if (said !== text) this.#text.textContent = text;
    this.#button.textContent = label;
    this.#button.hidden = !label;
  }

  /**
   * @param {Table} table
   * @returns {News | undefined}
   */
  #newsOf(table) {
    const { client, goToTable } = this.#context;
    const { seats, rematch, undo_request } = table;
    if (rematch) {
      const action = async () => goToTable(rematch);
      return { text: msg("The next table is ready."), label: rematchLabel(table), action };
    }
    if (table.tournament && isDoneWith(table)) {
      const text = isMember(table)
        ? msg("If you have a next table, it opens by itself.")
        : msg("This is a tournament's game.");
      return {
        text,
        label: msg("Standings"),
        action: async () => goTo(`/tournament/${table.tournament}`),
      };
    }
    if (client.removed)
      return { text: msg("The host removed you from this table. You are watching.") };
    if (undo_request && isMember(table)) {
      const label = canRespond(table, undo_request) ? msg("Open") : "";
      const action = async () => this.#undoDialog.open();
      return { text: undoStatus(table, undo_request), label, action };
    }
    if (table.over || !table.started) return;
    if (switchState()?.notice && seats.some((seat) => seat.person && !seat.mine)) {
      const action = async () => openDialog(msg("Invite friends"), linkCard(client, "invite"));
      return {
        text: msg("Your friends can no longer connect."),
        label: msg("Let them in"),
        action,
      };
    }
    if (!isMember(table)) return { text: msg("You are watching.") };
    const mine = seats.filter((seat) => seat.mine);
    const lent = mine.find((seat) => seat.bot && !seat.resigned);
    if (lent) {
      return {
        text:
          mine.length > 1
            ? msg("A bot is playing for {name}.", { name: lent.name })
            : msg("A bot is playing for you."),
        label: msg("Take the seat back"),
        action: () => client.handTo(seats.indexOf(lent), null, lent.person_id),
      };
    }
    if (mine.length && mine.every((seat) => seat.resigned)) {
      return { text: msg("You resigned, and a bot plays on.") };
    }
  }
}

customElements.define("table-notice", Notice);
