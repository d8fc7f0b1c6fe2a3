/**
 * What is drawn over the battlefield.
 *
 * @import { Point } from "../contract.js"
 */

import { svg } from "../../../../web/shell/ui/dom.js";
import { widthInLetters } from "../../../../web/shell/ui/text-width.js";
import { distance, PIECE_RADIUS, toward } from "../field/geometry.js";
import { disc, GOLD, INK, IVORY, line, placed, shape } from "./shapes.js";

export const DANGER = "#ff7a5c";
export const BLOCK_COLOUR = "#a9dcff";

export function shield() {
  return svg(
    "g",
    {},
    shape("M0-20Q8-14 17-14V0Q17 14 0 22Q-17 14-17 0V-14Q-8-14 0-20Z", BLOCK_COLOUR, {
      stroke: INK,
      "stroke-width": 1.5,
    }),
    shape("M0-15Q6-11 13-10V0Q13 11 0 17Z", "#2f6db5"),
    shape("M0-15Q-6-11-13-10V0Q-13 11 0 17Z", "#5b9be0"),
    disc([0, 0], 3.5, GOLD),
  );
}

export function pauseSign() {
  return svg("g", {}, disc([0, 0], 7, INK, { stroke: IVORY }), line("M-2-3v6M2-3v6", IVORY, 1.8));
}

/**
 * From the rim of one piece to the rim of another, bowed so that two opposed arrows both show.
 *
 * @param {Point} from
 * @param {Point} to
 * @param {string} colour
 * @param {boolean} [dashed]
 */
export function arrow(from, to, colour, dashed) {
  const length = distance(from, to);
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const gap = Math.min(PIECE_RADIUS + 2, length / 4);
  const shaft = `M${gap} -4Q${length / 2} ${-6 - length / 12} ${length - gap - 9} -5`;
  const dashes = { "stroke-dasharray": dashed ? "5 9" : null };
  return placed(
    [...from, 1, turn],
    line(shaft, INK, 6.5, dashes),
    line(shaft, colour, 4, dashes),
    placed(
      [length - gap, -3, 1, 11],
      shape("M1 0L-15-8L-11 0L-15 8Z", colour, { stroke: INK, "stroke-width": 1.2 }),
    ),
  );
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {string} colour
 * @param {boolean} [dashed]
 */
export function zone(centre, radius, colour, dashed) {
  const edge = { stroke: colour, "stroke-width": 2, "stroke-dasharray": dashed ? "7 6" : null };
  return disc(centre, radius, colour, {
    class: "zone",
    "fill-opacity": dashed ? 0.06 : 0.14,
    ...edge,
  });
}

export const TAG_HEIGHT = 18;

/** @param {string} words */
export function tagWidth(words) {
  return widthInLetters(words) * 8 + 14;
}

/**
 * Text on a rounded background, centred on the origin. Its units are screen pixels.
 *
 * @param {string} words
 */
export function tag(words) {
  const [width, height] = [tagWidth(words), TAG_HEIGHT];
  const plate = { x: -width / 2, y: -height / 2, width, height, rx: height / 2 };
  const lettering = { y: 4.2, "font-size": 12, "font-weight": 700, "text-anchor": "middle" };
  return svg(
    "g",
    { class: "label" },
    svg("rect", { ...plate, fill: INK, stroke: GOLD }),
    svg("text", { ...lettering, fill: IVORY }, words),
  );
}

/**
 * A measuring tape laid along a path, with a tick at every centimetre.
 *
 * @param {Point[]} path
 */
export function ruler(path) {
  const d = `M${path.join("L")}`;
  const flat = { "stroke-linecap": "butt" };
  return svg(
    "g",
    { class: "ruler" },
    line(d, INK, 10, flat),
    line(d, GOLD, 8, flat),
    line(d, INK, 4, { ...flat, "stroke-dasharray": "1 9" }),
    line(d, INK, 8, { ...flat, "stroke-dasharray": "1.4 48.6" }),
  );
}

/**
 * @param {Point} enemy
 * @param {Point} spot
 */
export function threat(enemy, spot) {
  return svg(
    "g",
    { class: "threat" },
    line(`M${toward(enemy, spot, 21)}L${toward(spot, enemy, 18)}`, DANGER, 2, {
      "stroke-dasharray": "2 6",
    }),
    disc(enemy, 21, "none", { stroke: DANGER, "stroke-width": 3 }),
  );
}

/** @param {Point} at */
export function crosshair(at) {
  return placed(at, line("M-9 0h5M4 0h5M0-9v5M0 4v5", IVORY, 1.5));
}
