/**
 * @import { Child } from "../../../../web/shell/ui/dom.js"
 * @import { Board } from "../board/board.js"
 * @import { View } from "../contract.js"
 * @import { Note } from "./real-board.js"
 */

import { letterKey } from "../../../../web/shell/input/letter-keys.js";
import { fillParts, msg, withCommas } from "../../../../web/shell/messages.js";
import { button, html, setAttributes } from "../../../../web/shell/ui/dom.js";
import { stoneIcon } from "../board/stone.js";
import { RealBoardTracker } from "./real-board-tracker.js";

/** Done is ignored for this long after the list changes, since the press was for the old list. */
const DONE_DELAY_MS = 500;
const WHOLE_BOARD = {
  "take-all": msg("Take every stone off"),
  "take-others": msg("Take off any other stone"),
};

/** What people must do to the real board to keep it the same as this one. Only Done clears it. */
export class RealBoardSteps extends HTMLElement {
  #board;
  #tracker;
  #colourNames;
  #list = html("ol");
  #done;
  #doneTimer = 0;

  /**
   * @param {Board} board
   * @param {View} view
   * @param {{tableId: string, onDone: () => void}} table
   */
  constructor(board, view, { tableId, onDone }) {
    super();
    this.#board = board;
    this.#tracker = new RealBoardTracker(tableId, view);
    this.#colourNames = view.colour_names;
    const confirm = () => {
      if (this.hidden || this.#done.ariaDisabled === "true") return;
      this.#tracker.confirm();
      this.#draw();
      onDone();
    };
    this.#done = button(msg("Done"), confirm, {
      class: "done primary",
      "data-testid": "real-board-done",
      title: msg("The real board is as shown (D)"),
      ...letterKey("d"),
    });
    setAttributes(this, {
      class: "panel",
      role: "group",
      "data-testid": "real-board-steps",
      "aria-label": msg("On the real board"),
    });
    const lead = html("small", {}, msg("On the real board (row a is by the numbers):"));
    this.append(lead, this.#list, this.#done);
    this.hidden = true;
  }

  /** @param {View} view */
  show(view) {
    this.#tracker.follow(view);
    this.#draw();
  }

  /** @param {string} cell Where a player says that they put their stone. */
  place(cell) {
    this.#tracker.place(cell);
    this.#draw();
  }

  wipe() {
    this.#tracker.wipe();
  }

  refuse() {
    this.#tracker.refuse();
    if (this.isConnected) this.#draw();
  }

  #draw() {
    const notes = this.#tracker.ask();
    /** @param {Note["action"]} action */
    const cellsTo = (action) =>
      notes.flatMap((note) => (note.action === action && "cells" in note ? note.cells : []));
    this.#board.mark("put", cellsTo("put"));
    this.#board.mark("take", cellsTo("take"));
    const list = html("ol", {}, ...notes.map((note) => this.#line(note)));
    if (list.isEqualNode(this.#list)) return;
    if (!this.hidden && notes.length) this.#holdDone();
    this.#list.replaceChildren(...list.children);
    this.hidden = notes.length === 0;
  }

  #holdDone() {
    this.#done.ariaDisabled = "true";
    clearTimeout(this.#doneTimer);
    this.#doneTimer = setTimeout(() => this.#done.removeAttribute("aria-disabled"), DONE_DELAY_MS);
  }

  /** @param {Note} note */
  #line(note) {
    if (!("cells" in note)) {
      return html("li", { [`data-${note.action}`]: true }, html("b", {}, WHOLE_BOARD[note.action]));
    }
    const { action, colour, cells } = note;
    const name = this.#colourNames[colour];
    const template =
      action === "put" ? msg("Put {colour} on {cells}") : msg("Take {colour} off {cells}");
    const facts = { [`data-${action}`]: cells.join(" "), "data-colour": colour };
    /** @type {Record<string, Child>} */
    const parts = { colour: name, cells: html("b", {}, withCommas(cells)) };
    const words = html("span", {}, ...fillParts(template, parts));
    return html("li", facts, stoneIcon(colour), words);
  }
}

customElements.define("stones-real-board-steps", RealBoardSteps);
