/**
 * The three things that a player can be asked: to place, to claim, and to enter a roll.
 *
 * @import { Board } from "./board.js"
 * @import { Guide, View } from "./contract.js"
 * @import { Prompt } from "../../shell/contract.js"
 */
import { button, html } from "../../shell/dom.js";
import { segmented } from "../../shell/segmented.js";

/**
 * @typedef {object} Asking
 * @property {Prompt<Guide>} prompt
 * @property {View} view
 * @property {Board} board
 * @property {(text: string | null) => void} hint
 * @property {(action: string) => void} answer
 */

/**
 * @typedef {object} Decision
 * @property {string[]} [startAt] Cells for the cursor to start on.
 * @property {HTMLElement} [controls]
 * @property {(cell: string | null) => void} [point]
 * @property {(cell: string, byTouch: boolean) => void} [choose]
 * @property {() => void} [withdraw]
 */

/** @param {number} count */
function stonesInWords(count) {
  return count === 1 ? "1 stone" : `${count} stones`;
}

/**
 * @param {Asking} asking
 * @returns {Decision}
 */
export function placing({ prompt, view, board, hint, answer }) {
  const previews = prompt.guide?.previews ?? {};
  /** @type {string | null} */
  let tappedOnce = null;

  /** @param {string | null} cell */
  function preview(cell, byTouch = false) {
    const capture = cell ? previews[cell] : undefined;
    tappedOnce = byTouch ? cell : null;
    board.tryStone(cell && prompt.actions.includes(cell) ? cell : null, view.colour);
    board.dimLines();
    if (!cell || !capture) return hint(null);
    const taken = Object.keys(capture.stones);
    board.lightLines(cell, capture.lines, view.colour);
    board.mark("doomed", taken);
    const across = capture.lines.some((line) => line.wraps) ? " across the edge" : "";
    const captures = `${cell} captures ${stonesInWords(taken.length)}${across}.`;
    hint(byTouch ? `${captures} Tap it again to place.` : captures);
  }

  board.mark("legal", prompt.actions);
  return {
    startAt: prompt.actions,
    point: preview,
    choose(cell, byTouch) {
      if (byTouch && cell in previews && cell !== tappedOnce) return preview(cell, true);
      preview(cell);
      answer(cell);
    },
    withdraw() {
      preview(null);
      board.mark("legal", []);
    },
  };
}

/**
 * @param {Asking} asking
 * @returns {Decision}
 */
export function claiming({ view, board, hint, answer }) {
  /** @type {Set<string>} */
  const picked = new Set();
  const claim = button("Claim nothing", () => answer(`x${[...picked].join(",") || "-"}`), {
    class: "primary",
  });
  hint("Pick them on the board, then claim.");
  return {
    startAt: view.placed ? [view.placed] : undefined,
    controls: claim,
    choose(cell) {
      if (!(cell in view.board)) return;
      if (!picked.delete(cell)) picked.add(cell);
      board.mark("picked", [...picked]);
      claim.textContent = `Claim ${picked.size ? stonesInWords(picked.size) : "nothing"}`;
    },
    withdraw: () => board.mark("picked", []),
  };
}

/**
 * @param {Asking} asking
 * @returns {Decision}
 */
export function enteringRoll({ answer }) {
  const faces = [0, 0, 0];
  const send = html("button", { class: "primary", disabled: true }, "Enter roll");
  const pickers = faces.map((_, die) =>
    segmented(`Die ${die + 1}`, [1, 2, 3], null, (face) => {
      faces[die] = face;
      send.disabled = faces.includes(0);
    }),
  );
  const controls = html("form", { class: "roll-entry" }, ...pickers, send);
  controls.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(faces.join(""));
  });
  // Typing 1, 1, 3 fills the dice in turn.
  controls.addEventListener("keydown", (event) => {
    const die = pickers.findIndex((picker) => picker.contains(document.activeElement));
    if (die < 0 || !["1", "2", "3"].includes(event.key)) return;
    pickers[die].querySelectorAll("input")[Number(event.key) - 1].click();
    (pickers[die + 1]?.querySelector("input") ?? send).focus();
  });
  return { controls };
}
