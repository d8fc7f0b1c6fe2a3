/**
 * Hints and reviewed moves, drawn on the battlefield.
 *
 * @import { Advice, Marking } from "../../../web/help/contract.js"
 * @import { Point, Sketch, View } from "./contract.js"
 * @import { Field } from "./field/field.js"
 */
import { layerOn } from "../../../web/help/layers.js";
import { MARKING_COLOURS } from "../../../web/help/marking-colours.js";
import { svg } from "../../../web/shell/ui/dom.js";
import { arrow } from "./art/marks.js";
import { figure } from "./art/piece.js";
import { disc, INK, line, placed } from "./art/shapes.js";
import { PIECE_RADIUS } from "./field/geometry.js";
import { pieceId } from "./text/names.js";

const CAMP_RING = 44;

/** @type {Advice<View, Sketch>} */
export const advice = {
  mark(surface, view, markings) {
    const field = /** @type {Field} */ (surface.querySelector("territories-field"));
    const drawn = markings.map((marking) => drawMove(marking, view, field));
    layerOn(field.picture, "markings").replaceChildren(
      ...drawn.map(({ move }) => move),
      ...drawn.map(({ word }) => word),
    );
    field.placeLabels();
  },
};

/**
 * @param {Marking<Sketch & {region?: number[][] | null}>} marking A puzzle's answer may have a region.
 * @param {View} view
 * @param {Field} field
 */
function drawMove({ tone, word, sketch }, view, field) {
  const colour = MARKING_COLOURS[tone];
  /** @type {(at: Point, radius?: number) => Element} */
  const ring = (at, radius = PIECE_RADIUS + 7) =>
    disc(at, radius, "none", { stroke: colour, "stroke-width": 4 });
  const { striker, targets = [], piece, path } = sketch;
  const from = striker ? field.spot(pieceId(view.seat ?? 0, striker)) : null;
  const named = [...targets, piece].flatMap((id) => {
    const at = id && field.spot(id);
    return at ? [at] : [];
  });
  const camps = named.length ? [] : [sketch.seat ?? sketch.on ?? []].flat();
  const arrivals = Object.entries(sketch.arrivals);
  const move = svg(
    "g",
    { class: `move ${tone}` },
    sketch.region ? shading(sketch.region, colour) : "",
    ...(path ? pathLine(path, colour) : []),
    ...arrivals.flatMap(([id, at]) => [
      svg("g", { opacity: 0.8 }, placed(at, figure(id))),
      ring(at),
    ]),
    ...named.map((at) => ring(at)),
    ...camps.map((seat) => ring(view.camps[seat], CAMP_RING)),
    ...(from ? named.slice(0, targets.length).map((to) => arrow(from, to, colour)) : []),
  );
  const anchor = arrivals.at(0)?.[1] ?? named.at(0) ?? view.camps[camps[0]];
  if (!anchor || !word) return { move, word: "" };
  // The label goes beyond the end of the move's line, so that it does not hide the line.
  const origin = path?.at(-2) ?? from;
  const label = field.label(anchor, word, origin ? origin[1] < anchor[1] : tone === "played");
  label.classList.add("word");
  label.style.color = colour;
  return { move, word: label };
}

/**
 * @param {number[][]} strips
 * @param {string} colour
 */
function shading(strips, colour) {
  const d = strips.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`);
  return svg("path", { class: "region", d: d.join(""), fill: colour, opacity: 0.6 });
}

/**
 * @param {Point[]} path
 * @param {string} colour
 */
function pathLine(path, colour) {
  const d = `M${path.join("L")}`;
  return [line(d, INK, 8), line(d, colour, 5), disc(path[0], 5, colour, { stroke: INK })];
}
