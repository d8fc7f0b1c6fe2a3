import { joined, msg } from "../../shell/messages.js";
import { button, html, offerFocus } from "../../shell/ui/dom.js";

/** At a shared screen: the cover between players, and then the secrets that the player missed. */
export class HandOver extends HTMLElement {
  #lift;
  #drawn = "";
  #sizes = new ResizeObserver(() => this.#markOverflow());

  /** @param {(seat: number) => void} [lift] */
  constructor(lift) {
    super();
    this.#lift = lift;
    this.addEventListener("scroll", () => this.#markOverflow(), true);
    this.dataset.testid = "hand-over";
    this.setAttribute("aria-live", "polite");
  }

  /**
   * @param {import("../state/screen.js").Screen} screen
   * @param {import("../../shell/contract.js").Seat[]} seats
   */
  draw({ cover, missedSecrets }, seats) {
    const content = JSON.stringify([cover, missedSecrets]);
    if (content === this.#drawn) return;
    this.#drawn = content;
    this.replaceChildren();
    this.#sizes.disconnect();
    this.classList.remove("has-more");
    if (cover !== null) {
      const label = msg("I am {name}: show me", { name: seats[cover].name });
      const lift = button(label, () => this.#lift?.(cover), {
        class: "primary",
        "data-testid": "lift-cover",
      });
      this.append(lift, html("small", {}, msg("Everyone else, look away.")));
      offerFocus(lift, this.closest(".surface") ?? this);
    } else if (missedSecrets.length) {
      const lead = html("b", {}, msg("For your eyes:"), " ");
      const attributes = { class: "missed", tabindex: 0, "data-testid": "missed-secrets" };
      this.#sizes.observe(this.appendChild(html("p", attributes, lead, joined(missedSecrets))));
    }
  }

  /** Phones hide scroll bars, so the style sheet shows an arrow while there is more to read. */
  #markOverflow() {
    const text = this.querySelector(".missed");
    const below = text ? text.scrollHeight - text.clientHeight - text.scrollTop : 0;
    this.classList.toggle("has-more", below > 2);
  }
}

customElements.define("hand-over", HandOver);
