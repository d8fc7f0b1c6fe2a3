/** @import { Asking, Decision } from "./decisions.js" */
import { button, html, times } from "../../shell/dom.js";

const DICE = 3;

/** @param {string} face */
function flatDie(face) {
  const pips = times(Number(face), () => html("i"));
  return html("span", { class: `side pips-${face}` }, ...pips);
}

/**
 * A key for each roll that real dice can show, so that entering one is a single tap.
 *
 * @param {Asking} asking
 * @returns {Decision}
 */
export function enteringRoll({ prompt, answer }) {
  const keys = (prompt.guide.rolls ?? []).map(({ action, column }) => {
    const dice = html("span", { class: "faces" }, ...[...action].map(flatDie));
    const key = button(dice, () => answer(action), {
      "data-roll": action,
      "aria-label": `${[...action].join(", ")}: ${column ? `column ${column}` : "miss"}`,
    });
    key.append(String(column ?? "miss"));
    return key;
  });
  const pad = html("div", { class: "roll-pad", role: "group", "aria-label": "The roll" }, ...keys);
  /** @type {string[]} */
  let typed = [];
  // Typing the faces, in any order, goes to their key; Enter then presses it.
  pad.addEventListener("keydown", ({ key }) => {
    if (key === "Backspace") typed = [];
    if (!/^[123]$/.test(key)) return;
    typed.push(key);
    if (typed.length < DICE) return;
    keys.find(({ dataset }) => dataset.roll === typed.toSorted().join(""))?.focus();
    typed = [];
  });
  return { controls: pad };
}
