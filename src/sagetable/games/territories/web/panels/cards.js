/** @import { RuleDetails } from "../contract.js" */
import { fill, msg } from "../../../../web/shell/messages.js";
import { html } from "../../../../web/shell/ui/dom.js";
import { illustration } from "../art/illustrations.js";
import { CARD_NAMES } from "../text/glossary.js";
import { shortOrFull } from "./short-or-full.js";

/** @type {Record<string, string>} Short effects for phones. Tapping a card shows the full text. */
const SHORT_EFFECTS = {
  attack: msg("Knock out a near enemy"),
  block: msg("Stop a rival's move or hit"),
  "anti-block": msg("Cancel a rival's Block"),
  revive: msg("Bring a piece back"),
  "double-attack": msg("Two hits for two cards"),
  "double-move": msg("Go {length} mm farther"),
  pause: msg("A rival loses next turn"),
  swap: msg("Trade a card or 2 pieces"),
};

/**
 * @param {string} card
 * @param {RuleDetails} rules
 */
export function cardFace(card, { effects, double_move }) {
  const short = fill(SHORT_EFFECTS[card] ?? effects[card], { length: double_move });
  return html(
    "span",
    { class: "card-face" },
    illustration(card),
    html("b", {}, CARD_NAMES[card]),
    html("span", { class: "effect" }, ...shortOrFull([short], effects[card])),
  );
}
