/** @import { Report } from "../contract.js" */
import { hrefOf } from "../../shell/addresses.js";
import { msg } from "../../shell/messages.js";
import { html } from "../../shell/ui/dom.js";

/**
 * The steps at which a seat's own player made a mistake or a blunder, as the scorecard counts them.
 *
 * @param {Report} report
 * @param {number} seat
 */
export function mistakesOf({ players, steps }, seat) {
  return steps
    .filter((step) => step.seat === seat && step.player === players[seat].name)
    .filter(({ grade }) => grade === "mistake" || grade === "blunder")
    .map(({ number }) => number);
}

/**
 * For each player who made any, a link that sets their mistakes as puzzles.
 *
 * @param {string} game
 * @param {string} id The record's.
 * @param {Report} report
 */
export function mistakeLinks(game, id, report) {
  const links = report.players.flatMap(({ name }, seat) => {
    const href = hrefOf(`/puzzles/${game}#mistakes=${id}.${seat}`);
    const attributes = { class: "button", href, "data-testid": `retry-mistakes-${seat}` };
    const label = msg("Retry mistakes by {player}", { player: name });
    return mistakesOf(report, seat).length ? [html("a", attributes, label)] : [];
  });
  if (!links.length) return "";
  const heading = html("h2", {}, msg("Learn from your mistakes"));
  return html("section", { class: "mistake-links" }, heading, ...links);
}
