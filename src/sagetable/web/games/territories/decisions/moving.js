/**
 * @import { Point, Preview } from "../contract.js"
 * @import { Decision, Stage } from "./stage.js"
 */
import { crosshair, ruler, zone } from "../art/marks.js";
import { pieceIcon } from "../art/piece.js";
import { disc, GOLD, INK, IVORY } from "../art/shapes.js";
import { distance, PIECE_RADIUS, shifted } from "../geometry.js";
import { SKILLS } from "../glossary.js";
import { ELEMENTS, partsOf, pieceId, titled } from "../names.js";
import { whereabouts } from "../words.js";
import { prospect } from "./prospect.js";
import { exactSpot } from "./spot-form.js";
import { control } from "./stage.js";

const ZOOM_MARGIN = 110;

/**
 * A turn or a Storm Surge: pick a piece, then aim it.
 *
 * @param {Stage} stage
 * @returns {Decision}
 */
export function moving(stage) {
  const { prompt, field } = stage;
  const { reaches, why_not, choices } = prompt.guide;
  const movers = Object.keys(reaches).map((element) => pieceId(prompt.seat, element));
  /** @type {Decision | null} */
  let aim = null;

  /** @param {string} id */
  function take(id) {
    aim?.withdraw?.();
    aim = aiming(id, stage, offerPieces);
  }

  function offerPieces() {
    aim?.withdraw?.();
    aim = null;
    field.clear();
    field.light(movers);
    const pieces = ELEMENTS.map((element) => {
      const [id, refusal] = [pieceId(prompt.seat, element), why_not?.[element]?.text];
      const face = { label: titled(element), picture: pieceIcon(id) };
      return control(face, () => (refusal ? stage.hint(refusal) : take(id)), {
        class: refusal ? "mover barred" : "mover",
        title: refusal,
      });
    });
    const others = choices.map(({ label, action }) =>
      control({ label: label.split(":")[0] }, () => stage.answer(action), { title: label }),
    );
    const pick = movers.length ? "Pick a piece to see its reach. " : "";
    stage.controls(...(movers.length ? pieces : []), ...others);
    stage.hint(
      choices.some(({ verb }) => verb === "redraw")
        ? `${pick}Redraw discards your hand for a new one.`
        : pick || null,
    );
  }

  offerPieces();
  return {
    press: (at) => aim?.press?.(at) ?? false,
    point: (at, dragging) => aim?.point?.(at, dragging),
    release(at, how) {
      const id = aim ? field.nearest(movers, at, PIECE_RADIUS) : field.nearest(movers, at);
      if (id) take(id);
      else aim?.release?.(at, how);
    },
    get nudge() {
      return aim?.nudge;
    },
    get keys() {
      return aim?.keys;
    },
    withdraw: () => aim?.withdraw?.(),
  };
}

/**
 * @param {string} id
 * @param {Stage} stage
 * @param {() => void} back
 * @returns {Decision}
 */
function aiming(id, stage, back) {
  const { field, prompt } = stage;
  const { element } = partsOf(id);
  const [reach, gust] = prompt.guide.reaches[element];
  const start = field.spot(id) ?? [0, 0];
  /** @type {Point[]} */
  const corners = [];
  let cursor = start;
  /** Aimed by touch or keys, so the buttons act on the spot shown. A mouse acts where it clicks. */
  let held = false;
  let cornerNext = false;
  /** Once a spot is chosen, nothing may overtake its request. */
  let choosing = false;
  let withdrawn = false;

  const go = control({ label: "Move here" }, move, { class: "primary", disabled: true });
  const bend = control({ label: "Add corner" }, () =>
    held ? addCorner() : expectCorner(!cornerNext),
  );
  const undo = control({ label: "Back" }, stepBack);
  const exact = exactSpot(
    stage,
    () => ({ name: titled(element), at: cursor, stride: { from: start, reach } }),
    (at) => {
      aimAt(at, true);
      go.focus();
    },
  );
  const anchor = () => corners.at(-1) ?? start;
  const isAimed = () => distance(cursor, anchor()) > 0;

  /** @param {(preview: Preview) => void} use */
  function ask(use) {
    stage.preview(
      { piece: element, to: cursor, via: [...corners] },
      (preview) => withdrawn || use(preview),
    );
  }

  /**
   * @param {Point} at
   * @param {boolean} hold
   */
  function aimAt(at, hold) {
    [cursor, held, choosing] = [at, hold, false];
    go.disabled = !held;
    if (isAimed() || corners.length) ask(draw);
  }

  /** @param {Preview} preview */
  function draw(preview) {
    const { marks, words, where } = prospect(id, preview, stage);
    field.marks.replaceChildren(
      ruler(preview.path),
      ...corners.map((corner) => disc(corner, 5, IVORY, { class: "corner", stroke: INK })),
      ...marks,
      held && distance(cursor, preview.at) > 1 ? crosshair(cursor) : "",
      field.label(preview.at, `${preview.length} mm`, preview.at[1] > start[1]),
    );
    const skill = preview.spends_skill ? ` Spends your skill, ${SKILLS.wind.name}.` : "";
    stage.hint(`${preview.length} mm. ${words}${skill}`, where);
  }

  function move() {
    if (!isAimed() && !corners.length) return;
    choosing = true;
    ask(({ action }) => stage.answer(action));
  }

  function addCorner() {
    expectCorner(false);
    if (!isAimed()) return;
    corners.push(cursor);
    ask(draw);
  }

  /** @param {boolean} expected */
  function expectCorner(expected) {
    cornerNext = expected;
    bend.ariaPressed = String(expected);
    if (expected) stage.hint("Point to where the path should bend.");
  }

  function stepBack() {
    if (!corners.pop()) return back();
    aimAt(cursor, held);
  }

  field.clear();
  field.classList.add("aiming");
  field.light([], [id]);
  field.zones.append(gust ? zone(start, gust, IVORY, true) : "", zone(start, reach, GOLD));
  field.zoomTo([start], (gust ?? reach) + ZOOM_MARGIN);
  stage.controls(go, bend, exact, undo);
  field.picture.focus({ preventScroll: true });
  const more = gust ? `, or ${gust} with your skill, ${SKILLS.wind.name}` : "";
  stage.hint(
    `${titled(element)} can go ${reach} mm${more}. Click or tap a spot, or use the arrow keys.`,
    whereabouts(prompt.seat, start, stage.view, stage.seats),
  );
  return {
    press: (at) =>
      [start, ...(held ? [cursor] : [])].some((each) => distance(at, each) <= field.fingerReach),
    point(at, dragging) {
      if (!choosing && distance(at, start) > PIECE_RADIUS) aimAt(at, held && dragging);
    },
    release(at, { byTouch, withShift }) {
      aimAt(at, byTouch);
      if (cornerNext || withShift) addCorner();
      else if (!byTouch) move();
    },
    nudge(by) {
      aimAt(shifted(cursor, by), true);
      field.camera.reveal(cursor);
    },
    keys: { enter: move, c: addCorner, backspace: stepBack, escape: back },
    withdraw() {
      withdrawn = true;
    },
  };
}
