/**
 * Draws this round's declared strikes and Blocks on the battlefield.
 *
 * @import { Action, RuleDetails, View } from "../contract.js"
 * @import { Field } from "./field.js"
 */
import { svg } from "../../../../web/shell/ui/dom.js";
import { arrow, BLOCK_COLOUR, DANGER, pauseSign } from "../art/marks.js";
import { disc, placed } from "../art/shapes.js";
import { pieceId } from "../text/names.js";

/**
 * @param {View} view
 * @param {Field} field
 * @param {RuleDetails} rules
 */
export function drawDeclarations(view, field, rules) {
  const strikes = view.clans.flatMap((clan, seat) => {
    const blocked = view.blocks.some(({ on }) => on === seat);
    /** @param {Action} strike */
    const isStopped = ({ verb }) =>
      blocked && (verb !== "double-attack" || rules.blocks_stop_doubles);
    return clan.has_acted
      ? []
      : clan.declared.flatMap((each) => [
          ...strikeArrows(each, seat, field, isStopped(each)),
          ...pauseTargetSign(each, field),
        ]);
  });
  field.declaredStrikes.replaceChildren(...strikes);
  for (const { id, seat } of view.pieces) {
    const isBlocked = view.blocks.some(({ on }) => on === seat);
    field.node(id).classList.toggle("blocked", isBlocked);
  }
}

/**
 * @param {Action} declaration
 * @param {number} seat
 * @param {Field} field
 */
export function strikeArrows({ striker, targets = [] }, seat, field, stopped = false) {
  const from = striker && field.spot(pieceId(seat, striker));
  return targets.flatMap((target) => {
    const to = field.spot(target);
    if (!from || !to) return [];
    return svg("g", { class: "strike" }, arrow(from, to, stopped ? BLOCK_COLOUR : DANGER, stopped));
  });
}

/**
 * A sign on the piece that Thunder means to pause.
 *
 * @param {Action} declaration
 * @param {Field} field
 */
function pauseTargetSign({ skill, piece }, field) {
  const at = skill === "pause" && piece && field.spot(piece);
  if (!at) return [];
  const ring = disc(at, 24, "none", {
    stroke: DANGER,
    "stroke-width": 3,
    "stroke-dasharray": "2 4",
  });
  return [svg("g", { class: "shock" }, ring, placed([at[0] + 17, at[1] - 17, 1.6], pauseSign()))];
}
