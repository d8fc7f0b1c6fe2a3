/**
 * Hints, risks and reviewed moves, drawn on the board.
 *
 * @import { Advice, Marking } from "../../../web/help/contract.js"
 * @import { Sketch, View } from "./contract.js"
 */

import { layerOn } from "../../../web/help/layers.js";
import { MARKING_COLOURS } from "../../../web/help/marking-colours.js";
import { language, msg } from "../../../web/shell/messages.js";
import { svg } from "../../../web/shell/ui/dom.js";
import { widthInLetters } from "../../../web/shell/ui/text-width.js";
import { captureLine } from "./board/capture-line.js";
import { centreOf } from "./board/geometry.js";
import { stone } from "./board/stone.js";

const HIGH_RISK = 0.25;

/** @type {Advice<View, Sketch>} */
export const advice = {
  mark(surface, view, markings) {
    const lines = markings.flatMap(({ sketch: { cell, lines } }) =>
      cell ? lines.map((line) => captureLine(cell, line, view.colour)) : [],
    );
    layerOn(pictureOf(surface), "markings").replaceChildren(
      svg("g", { "clip-path": "url(#field)", opacity: 0.55 }, ...lines),
      ...markings.map((marking) => drawMove(marking, view)),
      ...markings.map((marking) => drawLabel(marking, markings, view)),
    );
  },

  // With two colours each, a player's line takes the first of their own.
  seatColours: ({ owners }) => [...new Set(owners)].map((seat) => owners.indexOf(seat)),

  risksExplained: msg(
    "The chance that a rival rolls a way to capture each stone before its colour next rolls. It counts extra turns, on the board as it stands.",
  ),

  showRisks(surface, view, risks) {
    const highestFirst = Object.entries(risks).sort(([, a], [, b]) => b - a);
    layerOn(pictureOf(surface), "risks").replaceChildren(...highestFirst.map(drawRisk));
    const stones = highestFirst.map(([cell, risk]) => {
      const colour = view.colour_names[view.board[cell]];
      return msg("{colour} on {cell}, {chance}", { colour, cell, chance: percent(risk) });
    });
    return stones.length
      ? msg("At risk: {stones}.", { stones: stones.join("; ") })
      : msg("No stone is at risk.");
  },
};

/** @param {Element} surface */
function pictureOf(surface) {
  return /** @type {Element} */ (surface.querySelector("stones-board > svg"));
}

/**
 * A group whose origin is the centre of the cell.
 *
 * @param {string} cell
 * @param {Element[]} parts
 */
function atCell(cell, ...parts) {
  const { x, y } = centreOf(cell);
  return svg("g", { transform: `translate(${x} ${y})`, "data-on": cell }, ...parts);
}

/**
 * @param {Marking<Sketch>} marking
 * @param {View} view
 */
function drawMove({ tone, sketch: { cell, stones } }, view) {
  const move = svg("g", { class: `move ${tone}`, color: MARKING_COLOURS[tone] });
  if (!cell) return move;
  move.append(
    ...Object.keys(stones).map((taken) => atCell(taken, svg("circle", { class: "taken", r: 46 }))),
  );
  if (view.phase === "claim") return move;
  move.append(atCell(cell, stone(view.colour), svg("circle", { class: "chosen", r: 47 })));
  return move;
}

/**
 * The cell that a move's label goes on. A claim's `cell` is only where its lines start, so its
 * label goes on a stone that it captures: if possible, one that the other marked move does not.
 *
 * @param {Marking<Sketch>} marking
 * @param {Marking<Sketch>[]} all
 * @param {View} view
 */
function labelledCell({ sketch }, all, view) {
  if (view.phase !== "claim") return sketch.cell;
  const taken = Object.keys(sketch.stones);
  return taken.find((cell) => all.some((each) => !(cell in each.sketch.stones))) ?? taken.at(0);
}

/**
 * The move's label ("Hint", "Played"). It goes under its cell, or above it if it would otherwise
 * collide with the other move's label.
 *
 * @param {Marking<Sketch>} marking
 * @param {Marking<Sketch>[]} all
 * @param {View} view
 */
function drawLabel(marking, all, view) {
  const { tone, word } = marking;
  const cell = labelledCell(marking, all, view);
  if (!cell || !word) return svg("g");
  const otherMove = all.find((each) => each !== marking);
  const other = (otherMove && labelledCell(otherMove, all, view)) ?? "";
  const isAbove = other === cell ? tone === "played" : cell < other;
  const label = pill(word, isAbove ? -34 : 34, widthInLetters(word) * 17 + 26);
  label.setAttribute("transform", "scale(1.25)");
  label.setAttribute("color", MARKING_COLOURS[tone]);
  return atCell(cell, label);
}

/** @param {[string, number]} entry */
function drawRisk([cell, risk]) {
  const parts = [svg("circle", { r: 46 }), pill(percent(risk), 34, 88)];
  return atCell(cell, svg("g", { class: risk >= HIGH_RISK ? "risk high" : "risk" }, ...parts));
}

/**
 * @param {string} words
 * @param {number} y
 * @param {number} width
 */
function pill(words, y, width) {
  const back = svg("rect", { x: -width / 2, y: y - 19, width, height: 38, rx: 19 });
  return svg("g", { class: "pill" }, back, svg("text", { y }, words));
}

/** @param {number} chance */
function percent(chance) {
  return new Intl.NumberFormat(language(), { style: "percent" }).format(Math.max(0.01, chance));
}
