/** @import { Refusal, RuleDetails } from "../contract.js" */
import { msg } from "../../../../web/shell/messages.js";
import { button, html, setAttributes } from "../../../../web/shell/ui/dom.js";
import { cardFace } from "./cards.js";

/** The cards of the player at the screen, and the round's shared card. */
export class Hand extends HTMLElement {
  /** @type {Map<string, HTMLButtonElement>} */
  #cards = new Map();
  #rules;
  #onPick;

  /**
   * @param {RuleDetails} rules
   * @param {(card: string) => void} onPick
   */
  constructor(rules, onPick) {
    super();
    this.#rules = rules;
    this.#onPick = onPick;
    setAttributes(this, { role: "group", "data-testid": "hand", "aria-label": msg("Your cards") });
  }

  /**
   * @param {string[]} held
   * @param {string | null} shared
   * @param {string[]} barred Cards that a house rule does not let their holder declare.
   */
  show(held, shared, barred) {
    const keys = held.map((card, index) => `${card} ${index - held.indexOf(card)}`);
    if (shared) keys.push(`${shared} shared`);
    for (const [key, node] of this.#cards) {
      if (keys.includes(key)) continue;
      node.remove();
      this.#cards.delete(key);
    }
    for (const [index, key] of keys.entries()) {
      if (this.#cards.has(key)) continue;
      const node = this.#make(key);
      this.#cards.set(key, node);
      this.insertBefore(node, this.children[index] ?? null);
    }
    // At a shared screen, a card can stay on show while its holder changes.
    for (const [key, node] of this.#cards) {
      const [card, copy] = key.split(" ");
      node.querySelector(".ribbon")?.remove();
      if (barred.includes(card))
        node.append(html("span", { class: "ribbon barred" }, msg("Barred")));
      else if (copy === "shared") node.append(html("span", { class: "ribbon" }, msg("Shared")));
    }
  }

  /**
   * @param {string[] | null} playable `null` when no card is being asked for.
   * @param {Record<string, Refusal | null>} [whyNot]
   * @param {string} [chosen]
   */
  offer(playable, whyNot, chosen) {
    const first = this.querySelector(`[data-card="${chosen}"]`);
    for (const node of this.#cards.values()) {
      const card = node.dataset.card ?? "";
      node.classList.toggle("playable", playable?.includes(card) ?? false);
      node.classList.toggle("unavailable", playable?.includes(card) === false);
      const title = whyNot?.[card]?.text ?? this.#rules.effects[card];
      setAttributes(node, { title, "aria-pressed": playable && String(node === first) });
    }
  }

  /** @param {string} key */
  #make(key) {
    const [card, copy] = key.split(" ");
    const shared = copy === "shared";
    return button(cardFace(card, this.#rules), () => this.#onPick(card), {
      "data-card": card,
      "data-shared": shared,
    });
  }
}

customElements.define("territories-hand", Hand);
