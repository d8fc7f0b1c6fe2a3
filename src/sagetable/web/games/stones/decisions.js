/**
 * The three things that a player can be asked: to place, to claim, and to enter a roll.
 *
 * @import { Board } from "./board.js"
 * @import { Guide, View } from "./contract.js"
 * @import { Prompt } from "../../shell/contract.js"
 */
import { button, html } from "../../shell/dom.js";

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
    const own = Object.values(capture.stones).filter((c) => view.owners[c] === prompt.seat).length;
    const warning = own ? `, ${own === taken.length ? "all" : own} your own!` : ".";
    const captures = `${cell} captures ${stonesInWords(taken.length)}${across}${warning}`;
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
  let faces = "";
  const readout = html("output", { "aria-label": "Your roll" });
  const send = button("Enter", () => answer(faces), {
    class: "primary",
    "aria-label": "Enter roll",
  });
  const keys = ["1", "2", "3"].map((face) => button(face, () => press(face)));
  const back = button("←", () => press("Backspace"), { "aria-label": "Take back a die" });

  /** @param {string} key */
  function press(key) {
    if (key === "Backspace") faces = faces.slice(0, -1);
    else if (/^[123]$/.test(key)) faces = (faces + key).slice(0, 3);
    readout.textContent = [...faces.padEnd(3, "·")].join(" ");
    send.disabled = faces.length < 3;
    if (!send.disabled) send.focus();
    else if (document.activeElement === send) keys[0].focus();
  }

  const controls = html("div", { class: "roll-entry" }, ...keys, back, readout, send);
  controls.addEventListener("keydown", ({ key }) => /^([123]|Backspace)$/.test(key) && press(key));
  press("");
  return { controls };
}
