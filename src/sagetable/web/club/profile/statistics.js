/** @import { ChartPoint, Rival, Statistics } from "../contract.js" */
import { percent, signed } from "../../review/formatting.js";
import { botLabel } from "../../shell/bots.js";
import { msg, msgContext } from "../../shell/messages.js";
import { html } from "../../shell/ui/dom.js";
import { dataTable, link, tableLine } from "../common.js";
import { lineChart } from "./line-chart.js";

/**
 * The charts and the record against each rival, for one game.
 *
 * @param {Statistics} statistics
 * @param {string} game
 */
export function statisticsOf({ points, rivals, anchors }, game) {
  /** @param {"rating" | "luck" | "loss_a_move"} field */
  const series = (field) =>
    points.flatMap((/** @type {ChartPoint} */ each) => {
      const value = each[field];
      return each.game === game && value !== null ? { ended: each.ended, value } : [];
    });
  /** @type {import("./line-chart.js").Chart[]} */
  const charts = [
    {
      id: "rating",
      title: msg("Rating"),
      points: series("rating"),
      format: (value) => String(Math.round(value)),
      step: 100,
      marks: Object.entries(anchors[game]).map(([level, rating]) => [botLabel(level), rating]),
    },
    {
      id: "skill",
      title: msg("Skill"),
      help: msg("The chance of winning given away in an average decision. Lower is better."),
      points: series("loss_a_move"),
      format: (value) => percent(value, 1),
      step: 0.005,
      marks: [],
    },
    {
      id: "luck",
      title: msg("Luck"),
      help: msg("What the dice and the cards added to the chance of winning, in each game."),
      points: series("luck"),
      format: signed,
      step: 0.25,
      marks: [["", 0]],
    },
  ];
  const theirs = rivals.filter((each) => each.game === game);
  const parts = charts.filter((chart) => chart.points.length).map(lineChart);
  if (theirs.length) parts.push(rivalTable(theirs));
  return parts.length ? parts : [html("small", {}, msg("There are no finished games yet."))];
}

/** @param {Rival} rival */
export function rivalName({ bot, name }) {
  return bot ? botLabel(bot) : (name ?? "");
}

/** @param {Rival[]} rivals */
function rivalTable(rivals) {
  const lines = rivals.map((each) =>
    tableLine(
      { "data-testid": "rival" },
      each.player ? link(`/player/${each.player}`, rivalName(each)) : rivalName(each),
      each.games,
      each.wins,
      each.losses,
    ),
  );
  const headings = [msg("Rival"), msgContext("how many", "Games"), msg("Won"), msg("Lost")];
  return html("div", { class: "rivals" }, dataTable(headings, lines));
}
