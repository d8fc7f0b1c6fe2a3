import { html } from "../shell/dom.js";

const LINES_KEPT = 30;

/** Says to a screen reader what others see happen. */
export class Announcer extends HTMLElement {
  connectedCallback() {
    this.className = "unseen";
    this.setAttribute("aria-live", "polite");
  }

  /** @param {string} text */
  say(text) {
    this.append(html("p", {}, text));
    if (this.childElementCount > LINES_KEPT) this.firstElementChild?.remove();
  }
}

customElements.define("table-announcer", Announcer);
