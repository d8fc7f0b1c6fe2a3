import { withCitations } from "../rulebook/links.js";
import { button, html } from "../shell/dom.js";

/** Two lines beside the board: what is happening or being asked, and what came just before. */
export class Caption extends HTMLElement {
  #headline = html("p", { class: "headline" });
  #aside = html("p", { class: "aside" });
  #game;
  #skip;
  #result;
  #lastEvent = "";

  /**
   * @param {{skip: () => void, showResult: () => void}} commands
   * @param {Element} clock
   * @param {string} game Its name, for the links to its rules.
   */
  constructor({ skip, showResult }, clock, game) {
    super();
    this.#game = game;
    this.#skip = button("Skip", skip, {
      hidden: true,
      title: "Skip ahead (Esc)",
      "aria-keyshortcuts": "Escape",
    });
    this.#result = button("Result", showResult, { class: "primary", hidden: true });
    this.append(html("div", {}, this.#headline, this.#aside), clock, this.#skip, this.#result);
  }

  /** @param {string} text */
  narrate(text) {
    this.#headline.textContent = text;
    this.#setAside("");
    this.#skip.hidden = false;
    this.#lastEvent = text;
  }

  /**
   * @param {string} text
   * @param {boolean} over
   */
  settle(text, over) {
    this.#headline.textContent = text;
    this.#skip.hidden = true;
    this.#result.hidden = !over;
    if (over) this.#lastEvent = "";
    this.#setAside(this.#lastEvent);
  }

  /** @param {string | null} text */
  hint(text) {
    // A refusal stays while the pointer leaves the board, or its link could never be reached.
    if (text === null && this.#aside.matches(".problem")) return;
    this.#setAside(text ?? (this.#skip.hidden ? this.#lastEvent : ""), text ? "hint" : "");
  }

  /** @param {string} reason */
  refuse(reason) {
    this.#setAside(reason, "problem");
  }

  /** @param {string} text */
  #setAside(text, tone = "") {
    this.#aside.replaceChildren(...withCitations(this.#game, text));
    this.#aside.className = `aside ${tone}`;
  }
}

customElements.define("table-caption", Caption);
