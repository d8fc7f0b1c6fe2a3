/**
 * @import { Presence, Seat, Table } from "../shell/contract.js"
 * @import { TableContext } from "../table/table-layout.js"
 * @import { SeatAction } from "./seat-actions.js"
 */

import { botLabel, isHeld, serversBot } from "../shell/bots.js";
import { msg, msgContext, msgPlural, withCommas } from "../shell/messages.js";
import { transport } from "../shell/transport.js";
import { button, html, setAttributes, times, withTestId } from "../shell/ui/dom.js";
import { seatActions } from "./seat-actions.js";

const MOST_ACTIONS = 2;

/** Who has each seat and whether they are connected, with what this browser may do about them. */
export class SeatList extends HTMLElement {
  #context;
  #table;
  /** @type {Presence | undefined} */
  #presence;
  #rows;
  #watchers = html("small", { "data-testid": "spectators" });

  /**
   * @param {Table} table
   * @param {TableContext} context
   */
  constructor(table, context) {
    super();
    this.#table = table;
    this.#context = context;
    this.#rows = table.seats.map((_, index) => withTestId(`seat-${index + 1}`, new SeatRow()));
    this.dataset.testid = "seat-list";
    this.append(html("div", { role: "list" }, ...this.#rows), this.#watchers);
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    for (const [index, seat] of table.seats.entries()) {
      const roles = [
        seat.mine && msgContext("seat tag", "you"),
        table.host_seats.includes(index) &&
          !transport().isStandalone &&
          msgContext("seat tag", "host"),
      ];
      const isHere = this.#presence?.seats.includes(index) ?? seat.mine;
      this.#rows[index].show(seat, withCommas(roles.filter(Boolean)), isHere);
      this.#rows[index].offer(seatActions(table, index, isHere, this.#context));
    }
  }

  /** @param {Presence} presence */
  showPresence(presence) {
    this.#presence = presence;
    const { spectators } = presence;
    this.#watchers.textContent = spectators
      ? msgPlural("{count} watching", "{count} watching", spectators)
      : "";
    this.show(this.#table);
  }
}

class SeatRow extends HTMLElement {
  #name = html("b");
  #roles = html("span");
  #state = html("small", { "data-testid": "seat-state" });
  /** @type {(SeatAction | undefined)[]} */
  #actions = [];
  /** The buttons are reused as the actions change, so that they keep the focus. */
  #buttons = times(MOST_ACTIONS, (index) => button("", () => this.#actions[index]?.run()));

  constructor() {
    super();
    this.append(
      html("div", {}, this.#name, this.#roles, this.#state),
      html("div", { class: "buttons" }, ...this.#buttons),
    );
  }

  /**
   * @param {Seat} seat
   * @param {string} roles
   * @param {boolean} isHere
   */
  show(seat, roles, isHere) {
    const presence = isHere ? "connected" : "away";
    const state = seat.open ? "open" : isHeld(seat) ? presence : "bot";
    setAttributes(this, { role: "listitem", "data-state": state });
    this.#name.textContent = seat.open && !seat.player ? msg("Open seat") : seat.name;
    this.#roles.textContent = roles && ` (${roles})`;
    this.#state.textContent = stateOf(seat, isHere);
  }

  /** @param {SeatAction[]} actions */
  offer(actions) {
    // From the end, so that Remove stays where it is as a player comes and goes.
    this.#actions = [];
    for (const [index, each] of this.#buttons.entries()) {
      const action = actions.at(index - MOST_ACTIONS);
      setAttributes(each, { hidden: !action, "data-testid": action?.id });
      each.textContent = action?.label ?? "";
      this.#actions.push(action);
    }
  }
}

/**
 * @param {Seat} seat
 * @param {boolean} isHere
 */
function stateOf(seat, isHere) {
  const { name, open, remote, resigned, removed } = seat;
  const [held, bot] = [isHeld(seat), serversBot(seat)];
  if (open) return seat.player ? msg("Challenged, and yet to answer") : msg("Waiting for a friend");
  const states = [
    remote && msg("Remote bot"),
    held && !transport().isStandalone && (isHere ? msg("Connected") : msg("Away")),
    resigned && msg("Resigned"),
    removed && msg("Removed"),
    bot && (held || removed ? msg("{bot} is playing", { bot: botLabel(bot) }) : botLabel(bot)),
  ];
  return states.filter((state) => state && state !== name).join(" · ");
}

customElements.define("seat-row", SeatRow);
customElements.define("seat-list", SeatList);
