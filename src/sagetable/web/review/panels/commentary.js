/**
 * @import { Marking } from "../../help/contract.js"
 * @import { Stop, Walkthrough } from "../contract.js"
 * @import { Finding } from "../findings.js"
 */

import { joined, msg } from "../../shell/messages.js";
import { html } from "../../shell/ui/dom.js";
import { seatWithMost } from "../findings.js";
import { badge, outcome, percent, signed } from "../formatting.js";

const NOTABLE_LUCK = 0.02;
const NOTABLE_LOSS = 0.0005;

/**
 * What is drawn on the table at a stop.
 *
 * @param {Stop} stop
 * @param {Finding | undefined} finding
 * @returns {Marking[]}
 */
export function markingsFor({ played }, finding) {
  if (!played) return [];
  const better = finding?.choice?.grade && finding.choice.sketch;
  if (!better) return [{ tone: "played", word: "", sketch: played }];
  return [
    { tone: "played", word: msg("Played"), sketch: played },
    { tone: "better", word: msg("Better"), sketch: better },
  ];
}

/**
 * The heading and text for a stop.
 *
 * @param {Walkthrough} walkthrough
 * @param {number} index
 * @param {Finding | undefined} finding
 * @param {string} summaryLine Of the whole review, once there is one.
 */
export function commentary(walkthrough, index, finding, summaryLine) {
  const { names, stops } = walkthrough;
  const stop = stops[index];
  if (index === 0 || index === stops.length - 1) {
    const invitation = msg("Step through the game, drag along the chart, or pick a key moment.");
    return [
      html("h2", {}, outcome(walkthrough)),
      html("p", {}, summaryLine),
      html(
        "p",
        { class: "narration" },
        index === 0 ? invitation : msg("This is the last position."),
      ),
    ];
  }
  const [firstLine, ...rest] = stop.lines;
  const title = stop.played
    ? msg("{player}: {move}", { player: stop.player ?? "", move: stop.played.label })
    : firstLine;
  return [
    html("h2", {}, title ?? ""),
    ...(finding ? judgement(finding, names, stop.seat) : []),
    html("p", { class: "narration" }, joined(stop.played ? stop.lines : rest)),
  ];
}

/**
 * @param {Finding} finding
 * @param {string[]} names
 * @param {Stop["seat"]} mover
 */
function judgement({ choice, luck, isTurningPoint }, names, mover) {
  const loss = choice?.loss ?? 0;
  // Between two players, one's luck is the other's loss: tell it from the mover's side.
  const lucky = (names.length === 2 ? mover : null) ?? seatWithMost(luck.map(Math.abs));
  const luckValues = { name: names[lucky], amount: signed(luck[lucky]) };
  const luckText =
    luck[lucky] < 0
      ? msg("Bad luck for {name} {amount}", luckValues)
      : msg("Luck for {name} {amount}", luckValues);
  const badges = [
    choice?.grade ? badge(choice.grade) : choice && loss < NOTABLE_LOSS ? badge("best") : "",
    loss >= NOTABLE_LOSS
      ? html("span", { class: "badge" }, msg("Cost {amount}", { amount: percent(loss, 1) }))
      : "",
    isTurningPoint ? badge("turn") : "",
    Math.abs(luck[lucky]) >= NOTABLE_LUCK ? html("span", { class: "badge" }, luckText) : "",
  ];
  const row = html("p", { class: "badges" }, ...badges.filter(Boolean));
  if (!choice?.sketch || loss < NOTABLE_LOSS) return [row];
  const move = choice.sketch.label;
  const lead = html(
    "b",
    {},
    choice.grade ? msg("Better: {move}.", { move }) : msg("A shade better: {move}.", { move }),
    " ",
  );
  return [row, html("p", { class: "better" }, lead, choice.sketch.why)];
}
