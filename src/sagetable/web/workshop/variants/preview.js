/**
 * Draws a variant's board, cards and rules.
 *
 * @import { CardFace, Image, ReferenceTopic, VariantPreview } from "../../shell/contract.js"
 * @import { Variant } from "../contract.js"
 */
import { request } from "../../shell/api.js";
import { msg, msgPlural } from "../../shell/messages.js";
import { html } from "../../shell/ui/dom.js";

/**
 * @param {Pick<Variant, "game" | "players" | "options">} variant
 * @returns {Promise<VariantPreview>}
 */
export function fetchPreview({ game, players, options }) {
  return request("POST", "/page/variants/preview", { body: { game, players, options } });
}

/** @param {Image | null} image */
export function picture(image) {
  if (!image) return "";
  const src = `data:image/svg+xml,${encodeURIComponent(image.svg)}`;
  return html("img", { src, alt: image.description });
}

/** @param {VariantPreview} preview */
export function changedRules({ rules }) {
  const lines = rules.filter((rule) => rule.is_changed).map((rule) => html("li", {}, rule.words));
  const attributes = { "data-testid": "changed-rules" };
  return lines.length
    ? html("ul", { class: "bullets", ...attributes }, ...lines)
    : html("p", attributes, msg("These are the standard rules."));
}

/** @param {CardFace[]} cards */
export function cardGrid(cards) {
  if (!cards.length) return "";
  const total = cards.reduce((sum, card) => sum + card.copies, 0);
  const faces = cards.map((card) =>
    html(
      "li",
      { "data-testid": "preview-card" },
      html("div", {}, picture(card), html("p", {}, card.text)),
      html("small", {}, msgPlural("{count} copy", "{count} copies", card.copies)),
    ),
  );
  return html(
    "section",
    { class: "card-grid" },
    html("h2", {}, msgPlural("{count} card", "{count} cards", total)),
    html("ul", {}, ...faces),
  );
}

/** @param {ReferenceTopic[]} topics */
export function referenceText(topics) {
  /** @param {string} entry */
  const paragraph = (entry) =>
    html("p", {}, ...entry.split("**").map((text, at) => (at % 2 ? html("b", {}, text) : text)));
  return topics.flatMap(({ heading, entries }) => [
    html("h3", {}, heading),
    ...entries.map(paragraph),
  ]);
}
