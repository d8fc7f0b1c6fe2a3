/** @import { Progress } from "./lesson-client.js" */
import { ruleChip } from "../rulebook/links.js";
import { msg } from "../shell/messages.js";
import { html } from "../shell/ui/dom.js";

const VERDICTS = { missed: msg("Not quite"), learnt: msg("Well played") };

/** A lesson's or a puzzle's instructions and feedback, shown in place of the table's question. */
export class Coach extends HTMLElement {
  #title;
  #heading = html("h2", { "data-testid": "coach-heading" });
  #words = html("p", { id: "coach-words", "data-testid": "coach-text" });
  #buttons = html("div", { class: "buttons" });

  /**
   * @param {string} game
   * @param {{title: string, rule?: string}} subject
   */
  constructor(game, { title, rule }) {
    super();
    this.#title = title;
    this.dataset.testid = "coach";
    const top = html("div", { class: "top" }, this.#heading, rule ? ruleChip(game, rule) : "");
    this.append(top, this.#words, this.#buttons);
    this.showTitleOnly();
  }

  /** Shows only the title, while the table animates. */
  showTitleOnly() {
    this.dataset.standing = "watching";
    this.#heading.textContent = this.#title;
    this.#words.replaceChildren();
    this.#buttons.replaceChildren();
  }

  /**
   * @param {Pick<Progress, "standing" | "say"> & {heading?: string}} progress
   * @param {HTMLElement[]} buttons The first takes the focus.
   */
  speak({ standing, say, heading }, buttons) {
    this.dataset.standing = standing;
    this.#heading.textContent =
      heading ?? (standing === "asked" ? this.#title : VERDICTS[standing]);
    this.#words.textContent = say;
    this.#buttons.replaceChildren(...buttons);
    const [onward] = buttons;
    if (!onward || document.querySelector("dialog[open]")) return;
    onward.setAttribute("aria-describedby", this.#words.id);
    onward.focus({ preventScroll: true });
    this.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("lesson-coach", Coach);
