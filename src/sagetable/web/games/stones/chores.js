/**
 * @import { Seat } from "../../shell/contract.js"
 * @import { Board } from "./board.js"
 * @import { Stones, StonesEvent, View } from "./contract.js"
 */
import { html, setAttributes } from "../../shell/dom.js";
import { placeOf } from "./geometry.js";
import { stoneIcon } from "./stone.js";

/** @param {string} cell A real board has numbers along one edge, and no letters. */
function whereIs(cell) {
  return `column ${cell[0]}, row ${placeOf(cell).down + 1}`;
}

/** What people must do to the real board to keep it the same as this one. */
export class Chores extends HTMLElement {
  #board;
  #list = html("ol");
  /** @type {string[]} */
  #put = [];
  /** @type {string[]} */
  #lifted = [];

  /** @param {Board} board */
  constructor(board) {
    super();
    this.#board = board;
    setAttributes(this, { class: "panel", role: "group", "aria-label": "On the real board" });
    const lead = html("small", {}, "On the real board (row 1 is by the numbers):");
    this.append(lead, this.#list);
    this.tabIndex = 0;
    this.hidden = true;
  }

  /**
   * @param {StonesEvent} event
   * @param {View} view
   * @param {Seat[]} seats
   */
  note(event, { owners, colour_names }, seats) {
    const { colour } = event;
    if (event.kind === "place" && seats[owners[colour]].bot) {
      this.#put.push(event.cell);
      this.#add(colour, `Put ${colour_names[colour]} in `, whereIs(event.cell));
    } else if (event.kind === "capture") {
      this.#lift(event.stones, colour_names);
    } else if (event.kind === "wipe") {
      this.#add(colour, "Give back ", "every stone");
    }
  }

  /** People have gone on, so they have done it all. */
  clear() {
    [this.#put, this.#lifted] = [[], []];
    this.#list.replaceChildren();
    this.hidden = true;
    this.#mark();
  }

  /**
   * @param {Stones} stones
   * @param {string[]} names By colour.
   */
  #lift(stones, names) {
    for (const [cell, colour] of Object.entries(stones)) {
      this.#lifted.push(cell);
      this.#add(colour, `Take ${names[colour]} off `, whereIs(cell));
    }
  }

  /**
   * @param {number} colour
   * @param {string} deed
   * @param {string} object
   */
  #add(colour, deed, object) {
    const words = html("span", {}, deed, html("b", {}, object));
    this.#list.append(html("li", {}, stoneIcon(colour), words));
    this.hidden = false;
    this.#mark();
  }

  #mark() {
    this.#board.mark("put", this.#put);
    this.#board.mark("lifted", this.#lifted);
  }
}

customElements.define("stones-chores", Chores);
