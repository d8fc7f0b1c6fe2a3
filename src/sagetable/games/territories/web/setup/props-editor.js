/**
 * @import { OptionEditing } from "../../../../web/shell/game-module.js"
 * @import { Point, PropsField, TablePlan } from "../contract.js"
 */

import { checkSetup, reasonFor } from "../../../../web/shell/api.js";
import { msg, msgContext } from "../../../../web/shell/messages.js";
import { button, html, svg, times } from "../../../../web/shell/ui/dom.js";
import { DANGER, zone } from "../art/marks.js";
import { terrain } from "../art/terrain.js";
import { distance, pointUnder } from "../field/geometry.js";

const NONE = "none";
const USUAL_RADIUS = 35;
const PASSAGE = 40; // mm: a piece can get through
const GRID = 10; // mm
const PROP_FIELDS = [
  ["across", msgContext("coordinate", "Across")],
  ["down", msgContext("coordinate", "Down")],
  ["radius", msg("Radius")],
];

/** @param {OptionEditing<PropsField>} editing */
export function propsEditor({
  option: { tables, max, radii, sides, clearance },
  players,
  value,
  onChange,
  watch,
}) {
  let { side, camps } = tables[players];
  /** Each is x, y and radius. */
  const props =
    value === NONE
      ? []
      : String(value)
          .split("+")
          .map((prop) => prop.split("/").map(Number));
  const map = svg("svg", {
    role: "img",
    "data-testid": "props-map",
    "aria-label": msg("Map of the props"),
  });
  const rows = html("ol");
  const problem = html("p", { class: "problem", role: "alert", "data-testid": "props-problem" });
  const add = button(
    msg("Add a prop"),
    () => {
      props.push([...freeSpot(), USUAL_RADIUS]);
      changed();
    },
    { "data-testid": "add-prop" },
  );

  /** @param {number[][]} layout */
  const written = (layout) => layout.map((prop) => prop.join("/")).join("+") || NONE;
  /** @param {number[][]} layout */
  const faultOf = (layout) =>
    checkSetup("territories", players, { side, props: written(layout) }).then(() => "", reasonFor);

  /** The props whose numbers can be drawn. */
  function boulders() {
    return props
      .filter((prop) => prop.every((number) => number >= 0))
      .map(([x, y, radius]) => ({ at: /** @type {Point} */ ([x, y]), radius }));
  }

  /** The spot nearest the middle with a passage round it, or else with the most room. */
  function freeSpot() {
    const others = boulders();
    const lines = times(Math.ceil(side / GRID), (index) => index * GRID).filter(
      (line) => line >= USUAL_RADIUS && line <= side - USUAL_RADIUS,
    );
    const spots = lines
      .flatMap((x) => lines.map((y) => /** @type {Point} */ ([x, y])))
      .filter((at) => camps.every((camp) => distance(camp, at) >= clearance + USUAL_RADIUS))
      .map((at) => {
        const gaps = others.map((other) => distance(other.at, at) - other.radius - USUAL_RADIUS);
        return { at, room: Math.min(PASSAGE, ...gaps), far: distance(at, [side / 2, side / 2]) };
      });
    const [best] = spots.sort((one, other) => other.room - one.room || one.far - other.far);
    return best?.at ?? [Math.round(side / 2), Math.round(side / 2)];
  }

  /** @param {Point} at */
  async function place(at) {
    const prop = [...at, USUAL_RADIUS];
    problem.textContent = await faultOf([prop]);
    if (problem.textContent || props.length >= max) return;
    props.push(prop);
    changed();
  }

  /** @param {number} index */
  function remove(index) {
    props.splice(index, 1);
    changed();
    add.focus({ preventScroll: true });
  }

  /**
   * @param {number[]} prop
   * @param {number} index
   */
  function row(prop, index) {
    const fields = PROP_FIELDS.map(([id, label], part) => {
      const [min, max] = id === "radius" ? radii : [0, side];
      const input = html("input", {
        type: "number",
        required: true,
        min,
        max,
        value: prop[part],
        "data-testid": `prop-${id}`,
      });
      input.addEventListener("input", () => {
        prop[part] = input.valueAsNumber;
        draw();
        onChange(written(props));
      });
      return html("label", {}, html("small", {}, label), input);
    });
    const name = {
      class: "icon",
      "data-testid": "remove-prop",
      "aria-label": msg("Remove prop {number}", { number: index + 1 }),
    };
    return html(
      "li",
      { "data-prop": index },
      ...fields,
      button("×", () => remove(index), name),
    );
  }

  function list() {
    rows.replaceChildren(...props.map(row));
    add.disabled = props.length >= max;
    draw();
  }

  function changed() {
    list();
    onChange(written(props));
  }

  function draw() {
    problem.textContent = "";
    map.setAttribute("viewBox", `0 0 ${side} ${side}`);
    map.replaceChildren(
      terrain({ side, camps, props: boulders() }),
      ...camps.map((camp) => zone(camp, clearance, DANGER, true)),
    );
  }

  map.addEventListener("click", (event) => {
    const at = pointUnder(map, event);
    const hit = props.findLastIndex(([x, y, radius]) => distance([x, y], at) <= radius);
    if (hit < 0) place(at);
    else remove(hit);
  });
  watch(({ options }) => {
    const wanted = Number(options.side);
    if (wanted === side || !(wanted >= sides[0] && wanted <= sides[1])) return;
    ({ side, camps } = resized(tables[players], wanted));
    list();
  });
  list();
  const help = html(
    "small",
    {},
    msg("Click the map to place a boulder clear of the camps, or a boulder to remove it."),
  );
  return html(
    "div",
    { class: "territories-props", "data-testid": "props-editor" },
    map,
    help,
    add,
    problem,
    rows,
  );
}

/**
 * The camps keep their arrangement, and their distance from the edges.
 *
 * @param {TablePlan} usual
 * @param {number} side
 * @returns {TablePlan}
 */
function resized(usual, side) {
  const [[margin]] = usual.camps;
  const scale = (side - 2 * margin) / (usual.side - 2 * margin);
  const moved = (/** @type {number} */ along) => Math.round(margin + (along - margin) * scale);
  return { side, camps: usual.camps.map(([x, y]) => [moved(x), moved(y)]) };
}
