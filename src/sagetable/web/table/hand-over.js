/** @import { GameEvent, Prompt, Table } from "../shell/contract.js" */
import { button, html, offerFocus } from "../shell/dom.js";

const RECALLED_FROM_HISTORY = 6;

/** At a shared screen: the cover between players, and the secrets kept for each until they look. */
export class HandOver extends HTMLElement {
  /** @type {number | null} The seat that has lifted the cover. */
  reader = null;
  /** @type {Map<number, string[]>} */
  #missed = new Map();
  /** @type {Prompt["id"] | null} */
  #promptId = null;
  #onLift;

  /** @param {() => void} onLift */
  constructor(onLift) {
    super();
    this.#onLift = onLift;
    this.setAttribute("aria-live", "polite");
  }

  /**
   * @param {GameEvent} event
   * @param {boolean} live
   */
  keep({ secret }, live) {
    if (!secret) return;
    for (const seat of secret.seats) {
      const missed = [...(this.#missed.get(seat) ?? []), secret.text];
      this.#missed.set(seat, live ? missed : missed.slice(-RECALLED_FROM_HISTORY));
    }
  }

  /**
   * Puts the cover up if the next decision here needs it, and says whether it is up.
   *
   * @param {Table} table
   * @param {(prompt: Prompt) => boolean | undefined} isPrivate
   */
  guard({ prompts, seats }, isPrivate) {
    const prompt = prompts.at(0);
    if (prompt?.seat !== this.reader) this.reader = null;
    if (!prompt || seats.filter((seat) => seat.mine).length < 2 || !isPrivate(prompt)) {
      this.withdraw();
      return false;
    }
    if (prompt.id !== this.#promptId) {
      this.#promptId = prompt.id;
      if (this.reader === null) this.#cover(prompt.seat, seats[prompt.seat].name);
      else this.#confide(prompt.seat);
    }
    return this.reader === null;
  }

  withdraw() {
    this.#promptId = null;
    this.replaceChildren();
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  #cover(seat, name) {
    const lift = button(
      `I am ${name}: show me`,
      (event) => {
        // The second click of the last player's double click must not lift it.
        if (event.detail > 1) return;
        this.reader = seat;
        this.#confide(seat);
        this.#onLift();
      },
      { class: "primary" },
    );
    this.replaceChildren(lift, html("small", {}, "Everyone else, look away."));
    offerFocus(lift, this.closest(".surface") ?? this);
  }

  /** @param {number} seat */
  #confide(seat) {
    const missed = this.#missed.get(seat);
    this.#missed.delete(seat);
    this.replaceChildren();
    if (!missed) return;
    const lead = html("b", {}, "For your eyes: ");
    this.append(html("p", { class: "missed" }, lead, missed.join(" ")));
  }
}

customElements.define("hand-over", HandOver);
