/** @import { Score, Walkthrough } from "./contract.js" */
import { html } from "../shell/dom.js";
import { seatWithMost } from "./findings.js";
import { percent, signed, swatch } from "./words.js";

const EVEN_LUCK = 0.05;
const SHORTEST_SCALE = 0.25;

/**
 * Each player's luck, apart from what their own choices cost them.
 *
 * @param {Score[]} players
 */
export function scorecard(players) {
  const sizes = players.flatMap(({ luck, loss }) => [Math.abs(luck), loss]);
  const scale = Math.max(SHORTEST_SCALE, ...sizes);
  const rows = players.map(({ name, luck, loss, loss_a_move, mistakes }, seat) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, swatch(seat), name),
      html("td", {}, signed(luck), bar(luck / scale)),
      html("td", {}, signed(-loss), bar(-loss / scale)),
      html("td", {}, percent(loss_a_move, 1)),
      html("td", {}, String(mistakes)),
    ),
  );
  const heads = ["Player", "Luck", "Play", "Lost a move", "Mistakes"];
  const head = html("tr", {}, ...heads.map((each) => html("th", { scope: "col" }, each)));
  return html(
    "section",
    { class: "scorecard" },
    html("h2", {}, "Luck and skill"),
    html("p", {}, gist(players)),
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows)),
    html(
      "small",
      {},
      "Luck is what dice and cards added to a player's chance of winning. ",
      "Play is what their choices gave away, beside the sage's.",
    ),
  );
}

/** @param {Score[]} players */
export function gist(players) {
  const luckiest = players[seatWithMost(players.map(({ luck }) => luck))];
  const luck =
    luckiest.luck < EVEN_LUCK ? "Luck was about even." : `Luck favoured ${luckiest.name}.`;
  const judged = players.filter(({ decisions }) => decisions > 0);
  const [best, next] = judged.sort((a, b) => a.loss_a_move - b.loss_a_move);
  if (!next) return luck;
  const isClose = percent(best.loss_a_move, 1) === percent(next.loss_a_move, 1);
  return `${luck} ${isClose ? `${best.name} and ${next.name} played equally well` : `${best.name} played best`}.`;
}

/** @param {number} share From -1 to 1. */
function bar(share) {
  const made = html("span", { class: share < 0 ? "bar against" : "bar" });
  made.style.setProperty("--share", String(Math.abs(share)));
  return made;
}

/**
 * What else the record says, that bears on how to read the game.
 *
 * @param {Walkthrough} walkthrough
 */
export function smallPrint({ house_rules, help, checked_hash, unchecked }) {
  const lines = [
    ...house_rules,
    help && `Help was used. ${help}.`,
    checked_hash &&
      `Fair chance: every outcome follows from the seed with the hash ${checked_hash}`,
    unchecked,
  ];
  const items = lines.flatMap((line) => (line ? [html("li", {}, line)] : []));
  return html("ul", { class: "small-print" }, ...items);
}
