/**
 * @import { Seat } from "../../shell/contract.js"
 * @import { Action, View } from "./contract.js"
 */
import { html, setAttributes } from "../../shell/dom.js";
import { seatTag } from "../../shell/words.js";
import { clanIcon, pieceIcon } from "./art/piece.js";
import { SKILL_USES } from "./glossary.js";
import { ELEMENTS, pieceId, pieceName, titled } from "./names.js";

export const PLACES = ["1st", "2nd", "3rd", "4th"];

/** One player: their place in the order, their pieces, and what they have declared. */
export class ClanPanel extends HTMLElement {
  #seat;
  #name = html("b");
  #place = html("span", { class: "place", title: "Place in this round's order" });
  #tally = html("span", { class: "tally", title: "Cards in hand, and knockout points" });
  #pieces;
  #roster;
  #notes = html("ul");

  /** @param {number} seat */
  constructor(seat) {
    super();
    this.#seat = seat;
    this.className = "panel";
    this.#pieces = ELEMENTS.map((element) => pieceIcon(pieceId(seat, element)));
    this.#roster = html("span", { class: "roster", role: "img" }, ...this.#pieces);
    this.append(
      html("p", {}, clanIcon(seat), this.#name, this.#place),
      html("p", {}, this.#roster, this.#tally),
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
    this.#name.textContent = seats[seat].name;
    setAttributes(this.#name, { "data-seat-tag": seatTag(seats[seat], seats) });
    // Once the game is over, the order of play would be read as the result.
    const ordered = view.round > 0 && view.phase !== "order" && view.winner === null;
    this.#place.textContent = ordered ? (PLACES[view.order.indexOf(seat)] ?? "") : "";
    const rest = ` ${cards === 1 ? "card" : "cards"} · ${clan.knockouts} KO`;
    this.#tally.replaceChildren(String(cards), html("span", {}, rest));
    this.#roster.ariaLabel = `Off the table: ${out.map(titled).join(", ") || "none"}`;
    for (const [index, piece] of this.#pieces.entries()) {
      piece.classList.toggle("out", view.round > 0 && out.includes(ELEMENTS[index]));
    }
    this.#notes.replaceChildren(
      ...clan.declared.map((each) => html("li", { class: "declared" }, summary(each, seats))),
      ...states(seat, view, seats, seen).map((state) => html("li", {}, state)),
    );
  }
}

/**
 * What holds for a player just now, besides their declarations.
 *
 * @param {number} seat
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string[]} seen
 */
export function states(seat, { blocks, clans }, seats, seen) {
  const clan = clans[seat];
  return [
    ...blocks.filter(({ on }) => on === seat).map(({ owner }) => `Blocked by ${seats[owner].name}`),
    !clan.has_turn && "No turn",
    clan.paused_next && "Paused next round",
    clan.skill_spent && "Skill spent",
    seen.length > 0 && `Holds ${counted(seen)}`,
  ].filter((state) => typeof state === "string");
}

/** @param {string[]} cards */
function counted(cards) {
  return [...new Set(cards)]
    .map((card) => {
      const copies = cards.filter((each) => each === card).length;
      return copies > 1 ? `${titled(card)} ×${copies}` : titled(card);
    })
    .join(", ");
}

/**
 * @param {Action} declaration
 * @param {Seat[]} seats
 */
function summary({ action, verb, skill, piece, seat }, seats) {
  if (action === "swap pieces") return "Swap pieces";
  const named = piece ? pieceName(piece, seats) : seats[seat ?? -1]?.name;
  const joint = verb === "torrent" ? ", reviving" : "";
  return [titled(verb) + joint, skill && `+ ${SKILL_USES[skill][0]}`, named]
    .filter(Boolean)
    .join(" ");
}

customElements.define("territories-clan", ClanPanel);
