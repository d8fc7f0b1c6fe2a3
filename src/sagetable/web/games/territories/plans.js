/**
 * The round as declared, drawn on the table.
 *
 * @import { Action, View } from "./contract.js"
 * @import { Field } from "./field.js"
 */
import { svg } from "../../shell/dom.js";
import { arrow, DANGER, shield, tag, WARD } from "./art/marks.js";
import { emblem } from "./art/piece.js";
import { disc, placed } from "./art/shapes.js";
import { distance, toward } from "./geometry.js";
import { pieceId } from "./names.js";

/**
 * @param {View} view
 * @param {Field} field
 */
export function drawPlans(view, field) {
  const strikes = view.clans.flatMap((clan, seat) => {
    const blocked = view.blocks.some(({ on }) => on === seat);
    return clan.has_acted
      ? []
      : clan.declared.flatMap((each) => strikeArrows(each, seat, field, blocked));
  });
  field.plans.replaceChildren(...view.clans.flatMap((_, seat) => blocksOn(seat, view)), ...strikes);
}

/**
 * @param {Action} declaration
 * @param {number} seat
 * @param {Field} field
 */
export function strikeArrows({ verb, striker, targets = [] }, seat, field, blocked = false) {
  const from = striker && field.spot(pieceId(seat, striker));
  const stopped = blocked && verb !== "double-attack";
  return targets.flatMap((target) => {
    const to = field.spot(target);
    if (!from || !to) return [];
    const bar = stopped
      ? placed([...toward(from, to, distance(from, to) / 2), 0.55], shield())
      : "";
    return svg("g", { class: "strike" }, arrow(from, to, stopped ? WARD : DANGER, stopped), bar);
  });
}

/**
 * A shield at the camp for each Block, bearing its owner's emblem, and a ring round each held piece.
 *
 * @param {number} seat
 * @param {View} view
 */
function blocksOn(seat, { blocks, camps, pieces, side }) {
  const owners = blocks.filter(({ on }) => on === seat).map(({ owner }) => owner);
  if (!owners.length) return [];
  const [x, y] = camps[seat];
  const shields = owners.map((owner, index) => {
    const across = (index - (owners.length - 1) / 2) * 24;
    const made = placed([x + across, y - 8, 1.3], shield(), placed([0, 0, 0.45], emblem(owner)));
    made.classList.add("standing-block");
    return made;
  });
  const fetter = { stroke: WARD, "stroke-width": 2.5, "stroke-dasharray": "5 3" };
  const rings = pieces.flatMap(({ at, seat: owner }) =>
    at && owner === seat ? disc(at, 20.5, "none", fetter) : [],
  );
  return [...rings, ...shields, tag([x, y + 32], "Blocked", side / 640)];
}
