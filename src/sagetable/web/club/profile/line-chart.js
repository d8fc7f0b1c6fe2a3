import { day } from "../../shell/dates.js";
import { msg } from "../../shell/messages.js";
import { html, svg } from "../../shell/ui/dom.js";

const MOST_DOTS = 60;

/**
 * @typedef {object} Chart
 * @property {string} id
 * @property {string} title
 * @property {string} [help]
 * @property {{ended: number, value: number}[]} points One for each game, the oldest first.
 * @property {(value: number) => string} format
 * @property {number} step The axis ends on multiples of this.
 * @property {[label: string, value: number][]} marks Dashed lines, drawn if they are in range.
 */

/** @param {Chart} chart */
export function lineChart({ id, title, help = "", points, format, step, marks }) {
  const values = points.map(({ value }) => value);
  const least = step * Math.floor(Math.min(...values) / step);
  const most = Math.max(least + step, step * Math.ceil(Math.max(...values) / step));
  const yOf = (/** @type {number} */ value) => (100 * (most - value)) / (most - least);
  const spots = values.map((value, index) => {
    const x = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
    return `${x} ${yOf(value)}`;
  });
  const shown = marks.filter(([, value]) => least <= value && value <= most);

  /** @type {(text: string, value: number, kind?: string) => Element} */
  function label(text, value, kind) {
    const span = html("span", { class: kind }, text);
    span.style.top = `${yOf(value)}%`;
    return span;
  }
  const lines = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { d: "M0 0H100M0 100H100" }),
    ...shown.map(([, value]) => svg("path", { class: "mark", d: `M0 ${yOf(value)}H100` })),
    svg("path", { class: "line", d: `M${spots.join("L")}` }),
    svg("path", {
      class: "dots",
      d: `M${spots.slice(spots.length > MOST_DOTS ? -1 : 0).join("h0M")}h0`,
    }),
  );
  const description = msg(
    "From {first} to {last}. The lowest is {least}, and the highest {most}.",
    {
      first: format(values[0]),
      last: format(values[values.length - 1]),
      least: format(Math.min(...values)),
      most: format(Math.max(...values)),
    },
  );
  const days = new Set([points[0], points[points.length - 1]].map(({ ended }) => day(ended)));
  return html(
    "figure",
    { "data-testid": `${id}-chart` },
    html("figcaption", {}, html("b", {}, title), html("small", {}, help)),
    html(
      "div",
      { class: "line-chart", role: "img", "aria-label": description },
      lines,
      label(format(most), most),
      label(format(least), least),
      ...shown.map(([text, value]) => label(text, value, "mark")),
    ),
    html("small", { class: "chart-dates" }, ...[...days].map((each) => html("span", {}, each))),
  );
}
