/**
 * @import { Presence, Table } from "../shell/contract.js"
 * @import { TableClient } from "../table/network/client.js"
 */

import { foldedPositionLink } from "../review/share-by-link.js";
import { isHeld } from "../shell/bots.js";
import { msg, msgPlural, withCommas } from "../shell/messages.js";
import { transport } from "../shell/transport.js";
import { openDialog } from "../shell/ui/components.js";
import { button, html, setAttributes, withTestId } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { isMember } from "../table/state/membership.js";
import { foldedLink, privateLink } from "./share-links.js";
import { tableDetails } from "./table-details.js";

/** A dialog with the seats, links and table details. Its `opener` shows who is connected. */
export class PlayersDialog {
  opener = button(icon("people"), () => this.#open(), {
    hidden: true,
    "aria-label": msg("Players"),
    "data-testid": "open-players",
  });
  #count = html("span");
  #table;
  #seats;
  #client;
  /** @type {Presence | undefined} */
  #presence;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /**
   * @param {Table} table
   * @param {Element} seats
   * @param {TableClient} client
   */
  constructor(table, seats, client) {
    this.#table = table;
    this.#seats = seats;
    this.#client = client;
    this.opener.append(this.#count);
  }

  /** @param {Table} table */
  show(table) {
    if (table.over && !this.#table.over) this.#dialog?.close();
    this.#table = table;
    this.opener.hidden = !table.started;
    this.#summarise();
  }

  /** @param {Presence} presence */
  showPresence(presence) {
    this.#presence = presence;
    this.#summarise();
  }

  #summarise() {
    if (!this.#presence) return;
    const { seats: here } = this.#presence;
    // With no server, the only spectator is this device's owner.
    const spectators = transport().isStandalone ? 0 : this.#presence.spectators;
    const people = this.#table.seats.filter(isHeld);
    const away = this.#table.seats.filter((seat, index) => isHeld(seat) && !here.includes(index));
    const tally = `${people.length - away.length}/${people.length}`;
    const parts = [people.some((seat) => !seat.mine) && tally, spectators && `+${spectators}`];
    const news = [
      ...away.map(({ name }) => msg("{name} is away", { name })),
      spectators && msgPlural("{count} watching", "{count} watching", spectators),
    ];
    const counts = parts.filter(Boolean).join(" ");
    this.#count.textContent = counts;
    setAttributes(this.opener, {
      // Translators: {counts} is such as "2/3 +1", for the players connected and the spectators.
      "aria-label": counts ? msg("Players {counts}", { counts }) : msg("Players"),
      title: withCommas(news.filter(Boolean)) || msg("Players"),
      class: away.length > 0 && "someone-away",
    });
  }

  #links() {
    if (transport().isStandalone) return [foldedPositionLink(this.#table.id)];
    const help = msg("Anyone with this link can watch the game and read the chat.");
    return [
      isMember(this.#table) ? privateLink(this.#client) : "",
      foldedLink(this.#client, "invite", msg("Invite someone to watch"), help),
    ];
  }

  #open() {
    this.#dialog = openDialog(
      msg("Players"),
      this.#seats,
      ...this.#links(),
      tableDetails(this.#table),
    );
    withTestId("players-dialog", this.#dialog).classList.add("players-dialog");
  }
}
