import { html } from "../../shell/dom.js";
import { illustration } from "./art/illustrations.js";
import { EFFECTS } from "./glossary.js";
import { titled } from "./names.js";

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
