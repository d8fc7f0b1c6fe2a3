/**
 * A chart of estimates with their intervals. Each is written out beside its bar.
 *
 * @import { Chart, ChartRow, Figure, PeoplesGames } from "../contract.js"
 * @typedef {{figure: Figure, name: string, look: string, isClear?: boolean, link?: string | null}} Line
 */
import { hrefOf } from "../../shell/addresses.js";
import { msg, msgPlural } from "../../shell/messages.js";
import { html } from "../../shell/ui/dom.js";

const LEAST_REACH = 0.02;

/**
 * @param {Chart} chart
 * @param {Chart[]} all Charts of differences share one scale, so that they can be compared.
 * @param {string[]} names Of the variants.
 * @param {PeoplesGames[]} people By variant.
 */
export function barChart(chart, all, names, people) {
  const isDifference = (/** @type {Chart} */ each) => each.rows[0].mark === 0;
  const scaled = isDifference(chart) ? all.filter(isDifference) : [chart];
  const figures = scaled
    .flatMap(({ rows }) => rows)
    .flatMap((row) => linesOf(row, names, people).map((line) => line.figure));
  const scale = scaleFor(chart, figures);
  const rows = chart.rows.map((row) => {
    const lines = linesOf(row, names, people);
    const isAlone = lines.length === 1 && names.length === 1;
    const label = row.label === chart.title || isAlone ? "" : html("b", {}, row.label);
    const bars = lines.map((line) =>
      bar(isAlone ? { ...line, name: row.label } : line, row, scale),
    );
    return html("li", { "data-row": row.key }, label, ...bars);
  });
  return html(
    "section",
    { class: "panel bar-chart", "data-testid": "chart" },
    html("h2", {}, chart.title),
    chart.note ? html("small", {}, chart.note) : "",
    html("ul", {}, ...rows),
  );
}

/**
 * @param {ChartRow} row
 * @param {string[]} names
 * @param {PeoplesGames[]} people
 * @returns {Line[]}
 */
function linesOf({ key, bars }, names, people) {
  return bars.flatMap((figure) => {
    const [name, look] = [names[figure.variant], `variant-${figure.variant}`];
    const bots = { figure, name, look, isClear: figure.is_clear, link: figure.link };
    const theirs = people[figure.variant];
    if (!theirs?.figures[key]) return [bots];
    const few = msgPlural(
      "People, in just {count} game",
      "People, in just {count} games",
      theirs.games,
    );
    return [bots, { figure: theirs.figures[key], name: few, look: `${look} people` }];
  });
}

/**
 * Bars start at zero. Seats differ by a few points, so they are dots on a scale round a fair share.
 *
 * @param {Chart} chart
 * @param {Figure[]} figures
 */
function scaleFor({ rows }, figures) {
  const ends = figures.flatMap(({ low, high }) => [low, high]);
  const { key, mark } = rows[0];
  if (mark && key.startsWith("seat_")) {
    const reach = 1.2 * Math.max(LEAST_REACH, ...ends.map((end) => Math.abs(end - mark)));
    return { least: mark - reach, most: mark + reach, hasBars: false };
  }
  const most = 1.05 * Math.max(0, mark ?? 0, ...ends) || 1;
  return { least: 1.05 * Math.min(0, ...ends), most, hasBars: true };
}

/**
 * @param {Line} line
 * @param {ChartRow} row
 * @param {ReturnType<typeof scaleFor>} scale
 */
function bar({ figure, name, look, isClear, link }, { mark }, { least, most, hasBars }) {
  /** @type {(kind: string, from: number, to?: number) => Element} */
  const shape = (kind, from, to = from) => {
    const element = html("i", { class: kind });
    element.style.left = `${(100 * (Math.min(from, to) - least)) / (most - least)}%`;
    element.style.width = `${(100 * Math.abs(to - from)) / (most - least)}%`;
    return element;
  };
  const track = html(
    "div",
    { class: "track", "aria-hidden": "true" },
    hasBars ? shape("fill", 0, figure.value) : "",
    mark === null ? "" : shape("mark", mark),
    shape("interval", figure.low, figure.high),
    shape("dot", figure.value),
  );
  const label = link
    ? html(
        "a",
        { href: hrefOf(link), title: msg("See a game"), "data-testid": "sample-game" },
        name,
      )
    : html("span", {}, name);
  const clear = isClear ? html("em", { "data-testid": "clear" }, msg("clear")) : "";
  const text = html("span", { class: "figure" }, clear, " ", figure.text);
  return html("div", { class: `bar ${look}` }, label, text, track);
}
