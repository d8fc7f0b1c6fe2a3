/**
 * A sweep's results: a curve for one number, or a map for two, with the figures in a table.
 *
 * @import { RuleNumber } from "../../shell/contract.js"
 * @import { Sweep, SweepPoint } from "../contract.js"
 */
import { language, msg, withCommas } from "../../shell/messages.js";
import { html, svg } from "../../shell/ui/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 220, 38, 346, 10, 180];

/**
 * @param {Sweep} sweep
 * @param {RuleNumber[]} numbers As the variant has them.
 */
export function sweepChart(sweep, numbers) {
  const present = sweep.axes.map(
    (axis) => numbers.find(({ label }) => label === axis.label)?.value,
  );
  const own = sweep.points.find(({ at }) => String(at) === String(present));
  const values = own && { values: withCommas(present), result: own.text };
  const isCurve = sweep.axes.length === 1;
  const note = isCurve
    ? msg("The dashed line is the goal, and the whiskers are 95% intervals.")
    : msg("The stronger a square's colour, the nearer it is to the goal.");
  const isGappy =
    sweep.pick && sweep.points.length < sweep.axes.reduce((n, a) => n * a.values.length, 1);
  return html(
    "section",
    { class: "panel sweep-chart", "data-testid": "sweep" },
    html("h2", {}, sweep.label),
    html("small", {}, note, " ", sweep.pick ? msg("The pick is ringed.") : ""),
    isCurve ? curve(sweep) : map(sweep),
    isGappy
      ? html("small", {}, msg("A value is left out if too many of its games never end."))
      : "",
    values
      ? html(
          "p",
          { "data-testid": "as-it-stands" },
          msg("As the variant stands, at {values}: {result}.", values),
        )
      : "",
    figureTable(sweep),
  );
}

/** @param {Sweep} sweep */
function figureTable({ axes, points }) {
  const headings = [...axes.map(({ label }) => label), msg("Result")];
  const rows = points.map(({ at, text }) =>
    html("tr", {}, ...at.map((value) => html("td", {}, String(value))), html("td", {}, text)),
  );
  return html(
    "table",
    { class: "figures" },
    html(
      "thead",
      {},
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ),
    html("tbody", {}, ...rows),
  );
}

/**
 * @param {Sweep} sweep
 * @param {SweepPoint} point
 */
function isPick({ pick }, { at }) {
  return String(pick?.at) === String(at);
}

/**
 * @param {Sweep} sweep
 * @param {number} value
 */
function shortNumber({ is_share }, value) {
  return (is_share ? 100 * value : value).toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** @param {Sweep} sweep */
function curve(sweep) {
  const { axes, points, target } = sweep;
  const { label, values } = axes[0];
  const highest = Math.max(target, ...points.map((point) => point.high)) || 1;
  const magnitude = 10 ** Math.floor(Math.log10(highest / 4));
  const step = ([1, 2, 5].find((n) => n * magnitude >= highest / 5) ?? 10) * magnitude;
  const steps = Math.ceil(highest / step);
  const span = values[values.length - 1] - values[0];
  const x = (/** @type {number} */ at) =>
    LEFT + 14 + ((at - values[0]) / span) * (RIGHT - LEFT - 28);
  const y = (/** @type {number} */ value) => BOTTOM - (value / (steps * step)) * (BOTTOM - TOP);
  /** @type {(kind: string, value: number) => Element} */
  const level = (kind, value) => svg("path", { class: kind, d: `M${LEFT} ${y(value)}H${RIGHT}` });
  const grid = Array.from({ length: steps + 1 }, (_, n) => n * step).flatMap((value) => [
    level("grid", value),
    svg("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, shortNumber(sweep, value)),
  ]);
  const ticks = values
    .filter((_, index) => values.length <= 8 || index % 2 === 0)
    .map((at) => svg("text", { x: x(at), y: BOTTOM + 16, "text-anchor": "middle" }, String(at)));
  const marks = points.flatMap((point) => {
    const centre = { cx: x(point.at[0]), cy: y(point.value) };
    return [
      svg("path", { class: "whisker", d: `M${centre.cx} ${y(point.low)}V${y(point.high)}` }),
      svg("circle", { class: "point", ...centre, r: 3.5 }),
      isPick(sweep, point) ? svg("circle", { class: "pick", ...centre, r: 9 }) : "",
    ];
  });
  const corners = points.map(({ at, value }) => `${x(at[0])},${y(value)}`).join(" ");
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": sweep.label },
    ...grid,
    ...ticks,
    svg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 5, "text-anchor": "middle" }, label),
    level("goal", target),
    svg("polyline", { points: corners }),
    ...marks,
  );
}

/** @param {Sweep} sweep */
function map(sweep) {
  const { points, target } = sweep;
  // The axis with fewer values runs across, where a phone has less room.
  const across = sweep.axes[0].values.length <= sweep.axes[1].values.length ? 0 : 1;
  const [columns, rows] = [sweep.axes[across], sweep.axes[1 - across]];
  const miss = (/** @type {SweepPoint} */ point) => Math.abs(point.value - target);
  /** @type {(column: number, row: number) => Element} */
  const square = (column, row) => {
    const point = points.find(({ at }) => at[across] === column && at[1 - across] === row);
    if (!point) return html("td");
    const farther = points.filter((other) => miss(other) > miss(point)).length;
    const cell = html(
      "td",
      { class: isPick(sweep, point) && "pick" },
      shortNumber(sweep, point.value),
    );
    cell.style.setProperty("--nearness", `${(55 * farther) / Math.max(1, points.length - 1)}%`);
    return cell;
  };
  /** @type {(scope: string, value: number) => Element} */
  const heading = (scope, value) => html("th", { scope }, String(value));
  const caption = msg("{columns} across, and {rows} down.", {
    columns: columns.label,
    rows: rows.label,
  });
  return html(
    "table",
    { class: "map", "data-testid": "sweep-map" },
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, html("td"), ...columns.values.map((n) => heading("col", n)))),
    html(
      "tbody",
      {},
      ...rows.values.map((row) =>
        html("tr", {}, heading("row", row), ...columns.values.map((n) => square(n, row))),
      ),
    ),
  );
}
