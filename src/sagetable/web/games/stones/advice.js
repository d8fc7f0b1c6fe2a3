/**
 * Hints, risks and reviewed moves, drawn on the board.
 *
 * @import { Advice, Marking } from "../../help/contract.js"
 * @import { Capture, View } from "./contract.js"
 * @typedef {Capture & {cell: string | null}} Sketch
 */
import { layerOn } from "../../help/layers.js";
import { TONES } from "../../help/tones.js";
import { svg } from "../../shell/dom.js";
import { beam } from "./beam.js";
import { centreOf } from "./geometry.js";
import { stone } from "./stone.js";

const GRAVE_RISK = 0.25;

/** @type {Advice<View, Sketch>} */
export const advice = {
  mark(surface, view, markings) {
    const lines = markings.flatMap(({ sketch: { cell, lines } }) =>
      cell ? lines.map((line) => beam(cell, line, view.colour)) : [],
    );
    layerOn(pictureOf(surface), "markings").replaceChildren(
      svg("g", { "clip-path": "url(#field)", opacity: 0.55 }, ...lines),
      ...markings.map((marking) => drawMove(marking, view)),
      ...markings.map((marking) => drawWord(marking, markings)),
    );
  },

  showRisks(surface, view, risks) {
    const gravestFirst = Object.entries(risks).sort(([, a], [, b]) => b - a);
    layerOn(pictureOf(surface), "risks").replaceChildren(...gravestFirst.map(drawRisk));
    const inWords = gravestFirst.map(
      ([cell, risk]) => `${view.colour_names[view.board[cell]]} on ${cell}, ${percent(risk)}`,
    );
    return inWords.length ? `At risk: ${inWords.join("; ")}.` : "No stone is at risk.";
  },
};

/** @param {Element} surface */
function pictureOf(surface) {
  return /** @type {Element} */ (surface.querySelector("stones-board > svg"));
}

/**
 * @param {string} cell
 * @param {Element[]} parts
 */
function on(cell, ...parts) {
  const { x, y } = centreOf(cell);
  return svg("g", { transform: `translate(${x} ${y})`, "data-on": cell }, ...parts);
}

/**
 * @param {Marking<Sketch>} marking
 * @param {View} view
 */
function drawMove({ tone, sketch: { cell, stones } }, view) {
  const move = svg("g", { class: `move ${tone}`, color: TONES[tone] });
  if (!cell) return move;
  const placed = cell in view.board ? [] : [stone(view.colour)];
  move.append(
    ...Object.keys(stones).map((taken) => on(taken, svg("circle", { class: "taken", r: 46 }))),
    on(cell, ...placed, svg("circle", { class: "chosen", r: 47 })),
  );
  return move;
}

/**
 * Under its cell, or above if another is lower down the column, so that neither hides the other.
 *
 * @param {Marking<Sketch>} marking
 * @param {Marking<Sketch>[]} all
 */
function drawWord({ tone, word, sketch: { cell } }, all) {
  if (!cell || !word) return svg("g");
  const other = all.find((each) => each.tone !== tone)?.sketch.cell ?? "";
  const isAbove = other === cell ? tone === "played" : cell < other;
  const label = pill(word, isAbove ? -34 : 34, word.length * 17 + 26);
  label.setAttribute("transform", "scale(1.25)");
  label.setAttribute("color", TONES[tone]);
  return on(cell, label);
}

/** @param {[string, number]} entry */
function drawRisk([cell, risk]) {
  const parts = [svg("circle", { r: 46 }), pill(percent(risk), 34, 88)];
  return on(cell, svg("g", { class: risk >= GRAVE_RISK ? "risk grave" : "risk" }, ...parts));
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
  return `${Math.max(1, Math.round(chance * 100))}%`;
}
