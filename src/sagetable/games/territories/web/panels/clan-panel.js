/**
 * @import { Seat } from "../../../../web/shell/contract.js"
 * @import { RuleDetails, View } from "../contract.js"
 */

import { msg, msgPlural, withCommas } from "../../../../web/shell/messages.js";
import { seatTag } from "../../../../web/shell/table-text.js";
import { html, setAttributes } from "../../../../web/shell/ui/dom.js";
import { clanIcon, pieceIcon } from "../art/piece.js";
import { ELEMENT_NAMES } from "../text/glossary.js";
import { elementsOf, pieceId } from "../text/names.js";
import { declarations, handicap, states } from "./clan-notes.js";
import { shortOrFull } from "./short-or-full.js";

export const PLACES = [msg("1st"), msg("2nd"), msg("3rd"), msg("4th")];

/** One player: their place in the order, their pieces, and what they have declared. */
export class ClanPanel extends HTMLElement {
  #seat;
  #name = html("b", { "data-testid": "clan-name" });
  #place = html("span", {
    class: "place",
    "data-testid": "clan-place",
    title: msg("Place in this round's order"),
  });
  #tally = html("span", {
    class: "tally",
    "data-testid": "clan-tally",
    title: msg("Cards in hand, and knockout points"),
  });
  #elements;
  #handicap;
  #pieces;
  #roster;
  #notes = html("ul", { "data-testid": "clan-notes" });

  /**
   * @param {number} seat
   * @param {View} view
   * @param {RuleDetails} rules
   */
  constructor(seat, view, rules) {
    super();
    this.#seat = seat;
    setAttributes(this, { class: "panel", "data-clan": seat });
    this.#elements = elementsOf(seat, view.pieces);
    this.#handicap = handicap(seat, rules);
    this.#pieces = this.#elements.map((element) => pieceIcon(pieceId(seat, element)));
    this.#roster = html("span", { class: "roster", role: "img" }, ...this.#pieces);
    this.append(
      html("p", { class: "name" }, clanIcon(seat), this.#name),
      this.#place,
      html("p", { class: "counts" }, this.#roster, this.#tally),
      this.#notes,
    );
  }

  /**
   * @param {View} view
   * @param {Seat[]} seats
   * @param {string[]} seen Cards of this hand that may be named.
   */
  show(view, seats, seen) {
    const seat = this.#seat;
    const clan = view.clans[seat];
    const out = view.pieces
      .filter((piece) => piece.seat === seat && !piece.at)
      .map(({ element }) => element);
    const cards = view.hand_sizes[seat];
    setAttributes(this, { "aria-current": view.waiting_for.includes(seat) && "true" });
    this.#name.replaceChildren(html("bdi", {}, seats[seat].name));
    setAttributes(this.#name, { "data-seat-tag": seatTag(seats[seat], seats) });
    // Once the game is over, the order of play would be read as the result.
    const ordered = view.round > 0 && view.phase !== "order" && view.winner === null;
    this.#place.textContent = ordered ? (PLACES[view.order.indexOf(seat)] ?? "") : "";
    const { knockouts } = clan;
    // Translators: KO is short for knockout points.
    const tally = msgPlural(
      "{count} card · {knockouts} KO",
      "{count} cards · {knockouts} KO",
      cards,
      { knockouts },
    );
    const short = [html("b", {}, String(cards)), " ", msg("KO {knockouts}", { knockouts })];
    this.#tally.replaceChildren(...shortOrFull(short, tally));
    const pieces = withCommas(out.map((element) => ELEMENT_NAMES[element]));
    this.#roster.ariaLabel = pieces
      ? msg("Off the table: {pieces}", { pieces })
      : msg("Off the table: none");
    for (const [index, piece] of this.#pieces.entries()) {
      piece.classList.toggle("out", view.round > 0 && out.includes(this.#elements[index]));
    }
    const notes = [...declarations(seat, view, seats), ...states(seat, view, seats, seen)];
    this.#notes.replaceChildren(
      ...[...notes, ...this.#handicap].map(({ kind, short, full }) =>
        html("li", { class: kind }, ...shortOrFull(short, full)),
      ),
    );
  }
}

customElements.define("territories-clan", ClanPanel);
