/**
 * @import { Table } from "../shell/contract.js"
 * @import { TableContext } from "../table/table-layout.js"
 */
import { levelSelect } from "../shell/bots.js";
import { msg, msgPlural } from "../shell/messages.js";
import { asyncForm } from "../shell/ui/async-actions.js";
import { html } from "../shell/ui/dom.js";
import { isMember } from "../table/state/membership.js";
import { linkCard, privateLink } from "./share-links.js";
import { tableDetails } from "./table-details.js";
import { TakeSeat } from "./take-seat.js";

/** What a table's page shows until all its seats are taken. */
export class WaitingRoom extends HTMLElement {
  #listing;
  #invitation;
  #progress = html("p", { role: "status", "data-testid": "waiting-status" });
  #join;
  #start;
  #privateLink;

  /**
   * @param {Table} table
   * @param {TableContext} context
   * @param {Element} seats
   * @param {Element} chat
   */
  constructor(table, context, seats, chat) {
    super();
    const { client, bots } = context;
    this.dataset.testid = "waiting-room";
    this.#join = new TakeSeat(table, context);
    this.#privateLink = privateLink(client);
    const level = levelSelect(bots);
    this.#start = asyncForm(
      {},
      () => client.startWith(level.value),
      level,
      html("button", { "data-testid": "start-with-bots" }, msg("Start with bots")),
    );
    this.#listing = asyncForm(
      {},
      () => client.unlist(),
      html("small", {}, msg("It is in the club's lobby, where anyone can join or watch it.")),
      html("button", { "data-testid": "unlist" }, msg("Take it out")),
    );
    const gathering = [this.#progress, this.#join.form, seats, this.#start, this.#privateLink];
    const invitation = section(msg("Invite friends"), linkCard(client, "invite"), this.#listing);
    this.#invitation = invitation;
    this.append(
      section(msg("Waiting room"), ...gathering),
      invitation,
      chat,
      section(msg("At this table"), tableDetails(table)),
    );
    // The host's first job is to send the link; a guest's is to sit down.
    if (table.host) this.prepend(invitation);
  }

  /** @param {Table} table */
  show(table) {
    const open = table.seats.filter((seat) => seat.open).length;
    const progress = msgPlural(
      "The game starts when one more player sits down.",
      "The game starts when {count} more players sit down.",
      open,
    );
    if (this.#progress.textContent !== progress) this.#progress.textContent = progress;
    this.#join.show(table);
    this.#listing.hidden = !(table.listed && table.host);
    // Only the players whom it is kept for could use the link.
    this.#invitation.hidden = table.seats.every((seat) => !seat.open || seat.player);
    this.#start.hidden = !table.host;
    this.#privateLink.hidden = !isMember(table);
  }
}

/**
 * @param {string} title
 * @param {Element[]} content
 */
function section(title, ...content) {
  return html("section", { class: "panel" }, html("h2", {}, title), ...content);
}

customElements.define("waiting-room", WaitingRoom);
