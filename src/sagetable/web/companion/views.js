/**
 * Draws the parts of a `Guidance`.
 *
 * @import { CompanionChoice, CompanionLine, Guidance } from "../shell/contract.js"
 * @import { Pictures } from "./companion-page.js"
 */
import { ruleChip } from "../rulebook/links.js";
import { button, html } from "../shell/ui/dom.js";

/**
 * @param {string} game
 * @param {CompanionLine[]} lines
 */
export function lineItems(game, lines) {
  return lines.map(({ kind, rule, text }) =>
    html("li", { "data-kind": kind }, text, " ", rule ? ruleChip(game, rule) : ""),
  );
}

/** @param {Guidance} guidance */
export function stageItems({ stages }) {
  return stages.map(({ label, is_current }) =>
    html("li", { "aria-current": is_current && "step" }, label),
  );
}

/**
 * The pieces come first, under their players. The way onward comes last, nearest the thumb.
 *
 * @param {Guidance} guidance
 * @param {Pictures} pictures
 * @param {(entry: string) => void} choose
 */
export function choiceRows({ question, names }, pictures, choose) {
  const choices = question?.choices ?? [];
  /** @param {CompanionChoice} choice */
  const offer = ({ entry, label, picture, style }) => {
    const made = button(html("span", {}, label), () => choose(entry), {
      class: style === "main" || style === "random" ? "primary" : style,
      // The outcome of a draw is in its entry, and must not pass for the players' own choice.
      ...(style === "random" ? { "data-testid": "draw-lots" } : { "data-entry": entry }),
    });
    if (picture) made.prepend(pictures.named(picture));
    return made;
  };
  const seats = new Set(choices.flatMap(({ seat }) => seat ?? []));
  const groups = [...seats].map((seat) =>
    html(
      "fieldset",
      {},
      html("legend", {}, names[seat]),
      html("div", { class: "pieces" }, ...choices.filter((it) => it.seat === seat).map(offer)),
    ),
  );
  const loose = choices.filter(({ seat }) => seat === null);
  const rows = ["plain", "minor", "random", "main"].flatMap((style) => {
    const buttons = loose.filter((choice) => choice.style === style).map(offer);
    const layout = buttons.length > 4 ? "choices many" : "choices";
    return buttons.length ? html("div", { class: layout }, ...buttons) : [];
  });
  return [...groups, ...rows];
}

/**
 * @param {Guidance} guidance
 * @param {Pictures} pictures
 */
export function standingItems({ standings, names }, pictures) {
  return standings.map(({ seat, has_turn_now, pieces, score, notes }) => {
    const tokens = pieces.map(({ picture, label, is_out }) =>
      html(
        "span",
        {
          class: is_out && "out",
          role: "img",
          "aria-label": label,
          title: label,
          "data-piece": picture,
        },
        pictures.named(picture),
      ),
    );
    return html(
      "li",
      { "aria-current": has_turn_now && "true", "data-testid": `standing-${seat}` },
      html("div", { class: "who" }, html("b", {}, names[seat]), html("small", {}, score)),
      html("div", { class: "tokens" }, ...tokens),
      notes.length ? html("ul", {}, ...notes.map((note) => html("li", {}, note))) : "",
    );
  });
}
