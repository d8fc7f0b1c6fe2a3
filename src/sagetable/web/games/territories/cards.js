import { html } from "../../shell/dom.js";
import { illustration } from "./art/illustrations.js";
import { titled } from "./names.js";

/** @type {Record<string, string>} Short enough for a card's face. */
export const EFFECTS = {
  attack: "Knock out an enemy within 200 mm.",
  block: "A rival cannot move, and their Attack fails.",
  "anti-block": "Cancel another player's Block.",
  revive: "Bring a piece back, or pay for Water's Torrent.",
  "double-attack": "With a second attack card: hit two within 100 mm, past any Block.",
  "double-move": "Move 100 mm farther this round.",
  pause: "A rival has no turn next round.",
  swap: "Trade a card, or switch any two pieces.",
  "elemental-fusion": "Everyone picks a partner and trades a card.",
  "storm-surge": "Everyone may move a piece 100 mm.",
  "earthquake-revival": "Everyone with a piece out revives one.",
  "thunder-judgment": "The largest clan loses a random piece.",
};

/** @param {string} card */
export function cardFace(card) {
  return html(
    "span",
    { class: "card-face" },
    illustration(card),
    html("b", {}, titled(card)),
    html("span", { class: "effect" }, EFFECTS[card]),
  );
}
