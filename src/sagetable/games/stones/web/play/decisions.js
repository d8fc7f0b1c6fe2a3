/**
 * What a player does on the board: place, and claim.
 *
 * @import { Board } from "../board/board.js"
 * @import { Capture, Guide, PlaceGuide, View } from "../contract.js"
 * @import { Prompt } from "../../../../web/shell/contract.js"
 */
import { msg, msgPlural, withCommas } from "../../../../web/shell/messages.js";
import { button } from "../../../../web/shell/ui/dom.js";
import { enteringRoll } from "../real-board/roll-pad.js";

/**
 * What a decision needs in order to offer a prompt and answer it.
 *
 * @typedef {object} PromptContext
 * @property {Prompt<Guide>} prompt
 * @property {View} view
 * @property {Board} board
 * @property {boolean} atRealBoard
 * @property {(text: string | null) => void} hint
 * @property {(action: string) => void} answer
 */

/**
 * The controls and input handlers of the prompt that is open.
 *
 * @typedef {object} Decision
 * @property {string[]} [startAt] Cells for the cursor to start on.
 * @property {HTMLElement} [controls]
 * @property {HTMLElement} [focus] The control to start on.
 * @property {(event: KeyboardEvent) => void} [press] A key, from anywhere on the surface.
 * @property {(cell: string | null) => void} [point]
 * @property {(cell: string, byTouch: boolean) => void} [choose]
 * @property {() => void} [lastCall] Time is almost up.
 * @property {() => void} [withdraw] Cleans up when the prompt closes.
 */

/**
 * The switch has no default, so that `tsc` reports a kind of prompt that is not handled.
 *
 * @param {PromptContext} context
 * @returns {Decision}
 */
export function decisionFor(context) {
  const { guide } = context.prompt;
  switch (guide.kind) {
    case "roll":
      return enteringRoll(context, guide);
    case "place":
      return placing(context, guide);
    case "claim":
      return claiming(context);
  }
}

/**
 * @param {string} cell
 * @param {Capture} capture What a stone on that cell would capture.
 * @param {number} own How many of those stones are the player's own.
 */
function describeCapture(cell, { stones, lines }, own) {
  const count = Object.keys(stones).length;
  const values = { cell, own };
  if (lines.some((line) => line.wraps)) {
    if (own === 0)
      return msgPlural(
        "{cell} captures {count} stone across the edge.",
        "{cell} captures {count} stones across the edge.",
        count,
        values,
      );
    if (own === count)
      return msgPlural(
        "{cell} captures {count} stone across the edge, all your own!",
        "{cell} captures {count} stones across the edge, all your own!",
        count,
        values,
      );
    return msgPlural(
      "{cell} captures {count} stone across the edge, {own} your own!",
      "{cell} captures {count} stones across the edge, {own} your own!",
      count,
      values,
    );
  }
  if (own === 0)
    return msgPlural(
      "{cell} captures {count} stone.",
      "{cell} captures {count} stones.",
      count,
      values,
    );
  if (own === count)
    return msgPlural(
      "{cell} captures {count} stone, all your own!",
      "{cell} captures {count} stones, all your own!",
      count,
      values,
    );
  return msgPlural(
    "{cell} captures {count} stone, {own} your own!",
    "{cell} captures {count} stones, {own} your own!",
    count,
    values,
  );
}

/** @param {number} count */
function claimLabel(count) {
  return count
    ? msgPlural("Claim {count} stone", "Claim {count} stones", count)
    : msg("Claim nothing");
}

/**
 * @param {PromptContext} context
 * @param {PlaceGuide} guide
 * @returns {Decision}
 */
function placing({ prompt, view, board, atRealBoard, hint, answer }, { previews }) {
  const pointedOut = atRealBoard ? Object.keys(previews) : [];
  const captures = pointedOut.map((cell) =>
    msg("{cell} takes {number}", { cell, number: Object.keys(previews[cell].stones).length }),
  );
  const sandwiches = captures.length
    ? msg("Sandwich! {captures}.", { captures: withCommas(captures) })
    : null;
  /** @type {string | null} */
  let tappedOnce = null;

  /** @param {string | null} cell */
  function preview(cell, byTouch = false) {
    const capture = cell ? previews[cell] : undefined;
    tappedOnce = byTouch ? cell : null;
    board.previewStone(cell && prompt.actions.includes(cell) ? cell : null, view.colour);
    board.clearCaptureLines();
    if (!cell || !capture) return hint(sandwiches);
    board.showCaptureLines(cell, capture.lines, view.colour);
    board.mark("captured", Object.keys(capture.stones));
    const own = Object.values(capture.stones).filter((c) => view.owners[c] === prompt.seat).length;
    const outcome = describeCapture(cell, capture, own);
    hint(byTouch ? `${outcome} ${msg("Tap it again to place.")}` : outcome);
  }

  board.mark("legal", prompt.actions);
  board.mark("sandwich", pointedOut);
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
      hint(null);
      board.mark("legal", []);
      board.mark("sandwich", []);
    },
  };
}

/**
 * @param {PromptContext} context
 * @returns {Decision}
 */
function claiming({ view, board, hint, answer }) {
  /** @type {Set<string>} */
  const picked = new Set();
  const claim = button(claimLabel(0), () => answer(`x${[...picked].join(",") || "-"}`), {
    class: "primary",
    "data-testid": "claim",
  });
  hint(msg("Pick them on the board, then claim."));
  return {
    startAt: view.placed ? [view.placed] : undefined,
    controls: claim,
    choose(cell) {
      if (!(cell in view.board)) return;
      if (!picked.delete(cell)) picked.add(cell);
      board.mark("picked", [...picked]);
      claim.textContent = claimLabel(picked.size);
    },
    lastCall: () => picked.size && claim.click(),
    withdraw: () => board.mark("picked", []),
  };
}
