/**
 * @import { Seat } from "../../shell/contract.js"
 * @import { View } from "./contract.js"
 */
import { button, setAttributes } from "../../shell/dom.js";

/** Who is passing for the rest of the declarations, with a button for each to take it back. */
export class Resting extends HTMLElement {
  /** @type {Map<number, HTMLButtonElement>} By seat. */
  #buttons = new Map();
  #round = 0;
  #onStop;

  /** @param {(seat: number) => void} onStop */
  constructor(onStop) {
    super();
    this.#onStop = onStop;
    setAttributes(this, { role: "group", "aria-label": "Passing for the rest" });
  }

  /** @param {number} seat */
  has(seat) {
    return this.#buttons.has(seat);
  }

  /**
   * @param {number} seat
   * @param {Seat[]} seats
   */
  begin(seat, seats) {
    const whose =
      seats.filter(({ mine }) => mine).length > 1 ? `${seats[seat].name}: stop` : "Stop";
    const stop = button(`${whose} passing`, (event) => {
      // The second click of a double click on "Pass for the rest" must not undo the first.
      if (event.detail > 1) return;
      stop.remove();
      this.#buttons.delete(seat);
      this.#onStop(seat);
    });
    this.#buttons.get(seat)?.remove();
    this.#buttons.set(seat, stop);
    this.append(stop);
  }

  /** @param {View} view */
  show({ round, phase }) {
    if (round === this.#round && phase === "declarations") return;
    this.#round = round;
    this.#buttons.clear();
    this.replaceChildren();
  }
}

customElements.define("territories-resting", Resting);
