/**
 * @import { MoveGuide, Point, Preview } from "../contract.js"
 * @import { Decision, PromptContext } from "./decision.js"
 */
import { joined, msg } from "../../../../web/shell/messages.js";
import { crosshair, ruler, zone } from "../art/marks.js";
import { pieceIcon } from "../art/piece.js";
import { disc, GOLD, INK, IVORY } from "../art/shapes.js";
import { distance, PIECE_RADIUS, shifted } from "../field/geometry.js";
import { describeSurroundings } from "../text/describe-position.js";
import { ELEMENT_NAMES, SKILL_NAMES } from "../text/glossary.js";
import { elementsOf, partsOf, pieceId } from "../text/names.js";
import { actionButton, choiceButton, commandButton } from "./decision.js";
import { movePreview } from "./move-preview.js";
import { exactSpotButton } from "./spot-form.js";

const ZOOM_MARGIN = 110;

/**
 * A turn or a Storm Surge: pick a piece, then aim it.
 *
 * @param {PromptContext} context
 * @param {MoveGuide} guide
 * @returns {Decision}
 */
export function moving(context, { reaches, why_not, choices }) {
  const { prompt, field } = context;
  const movers = Object.keys(reaches).map((element) => pieceId(prompt.seat, element));
  /** @type {Decision | null} */
  let aim = null;

  /** @param {string} id */
  function take(id) {
    aim?.withdraw?.();
    aim = aiming(id, reaches[partsOf(id).element], context, offerPieces);
  }

  function offerPieces() {
    aim?.withdraw?.();
    aim = null;
    field.clear();
    field.highlight(movers);
    const pieces = elementsOf(prompt.seat, context.view.pieces).map((element) => {
      const [id, refusal] = [pieceId(prompt.seat, element), why_not[element]?.text];
      const face = { key: element, label: ELEMENT_NAMES[element], picture: pieceIcon(id) };
      return choiceButton(face, () => (refusal ? context.hint(refusal) : take(id)), {
        class: refusal ? "piece-button unavailable" : "piece-button",
        title: refusal,
      });
    });
    const others = choices.map(({ verb, action, label }) =>
      actionButton({ action, label: verb === "redraw" ? msg("Redraw") : label }, context, {
        title: label,
      }),
    );
    const hints = [
      movers.length > 0 && msg("Pick a piece to see its reach."),
      choices.some(({ verb }) => verb === "redraw") &&
        msg("Redraw discards your hand for a new one."),
    ];
    context.controls(...(movers.length ? pieces : []), ...others);
    context.hint(joined(hints) || null);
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
 * Choosing where one piece moves to, with any corners on the way.
 *
 * @param {string} id
 * @param {number[]} reaches Without its skill, and then with it.
 * @param {PromptContext} context
 * @param {() => void} back
 * @returns {Decision}
 */
function aiming(id, [reach, gust], context, back) {
  const { field, prompt, previews } = context;
  const { element } = partsOf(id);
  const start = field.spot(id) ?? [0, 0];
  /** @type {Point[]} */
  const corners = [];
  let cursor = start;
  /** Aimed by touch or keys, so the buttons act on the spot shown. A mouse acts where it clicks. */
  let held = false;
  let cornerNext = false;

  const go = commandButton("move-here", msg("Move here"), move, {
    class: "primary",
    disabled: true,
  });
  const bend = commandButton("add-corner", msg("Add corner"), () =>
    held ? addCorner() : expectCorner(!cornerNext),
  );
  const undo = commandButton("back", msg("Back"), stepBack);
  const exact = exactSpotButton(
    context,
    () => ({ name: ELEMENT_NAMES[element], at: cursor, move: { from: start, reach } }),
    (at) => {
      aimAt(at, true);
      go.focus();
    },
  );
  const anchor = () => corners.at(-1) ?? start;
  const isAimed = () => distance(cursor, anchor()) > 0;
  const pointing = () => ({ piece: element, to: cursor, via: [...corners] });

  /**
   * @param {Point} at
   * @param {boolean} hold
   */
  function aimAt(at, hold) {
    [cursor, held] = [at, hold];
    go.disabled = !held;
    if (isAimed() || corners.length) previews.show(pointing(), draw);
  }

  /** @param {Preview} preview */
  function draw(preview) {
    const { marks, words, where } = movePreview(id, preview, context);
    const length = msg("{length} mm", { length: preview.length });
    field.marks.replaceChildren(
      ruler(preview.path),
      ...corners.map((corner) => disc(corner, 5, IVORY, { class: "corner", stroke: INK })),
      ...marks,
      held && distance(cursor, preview.at) > 1 ? crosshair(cursor) : "",
      field.label(preview.at, length, preview.at[1] > start[1]),
    );
    const skill =
      preview.spends_skill && msg("Spends your skill, {skill}.", { skill: SKILL_NAMES.wind });
    context.hint(joined([msg("{clause}.", { clause: length }), words, skill]), where);
  }

  function move() {
    if (!isAimed() && !corners.length) return;
    previews.confirm(pointing(), ({ action }) => context.answer(action));
  }

  function addCorner() {
    expectCorner(false);
    if (!isAimed()) return;
    corners.push(cursor);
    previews.show(pointing(), draw);
  }

  /** @param {boolean} expected */
  function expectCorner(expected) {
    cornerNext = expected;
    bend.ariaPressed = String(expected);
    if (expected) context.hint(msg("Point to where the path should bend."));
  }

  function stepBack() {
    if (!corners.pop()) return back();
    aimAt(cursor, held);
  }

  field.clear();
  field.classList.add("aiming");
  field.highlight([], [id]);
  field.zones.append(gust ? zone(start, gust, IVORY, true) : "", zone(start, reach, GOLD));
  field.zoomTo([start], (gust ?? reach) + ZOOM_MARGIN);
  context.controls(go, bend, exact, undo);
  field.picture.focus({ preventScroll: true });
  const values = { element: ELEMENT_NAMES[element], reach, gust, skill: SKILL_NAMES.wind };
  context.hint(
    gust
      ? msg(
          "{element} can go {reach} mm, or {gust} with your skill, {skill}. Click or tap a spot, or use the arrow keys.",
          values,
        )
      : msg("{element} can go {reach} mm. Click or tap a spot, or use the arrow keys.", values),
    describeSurroundings(prompt.seat, start, context.view, context.seats),
  );
  return {
    press: (at) =>
      [start, ...(held ? [cursor] : [])].some((each) => distance(at, each) <= field.fingerReach),
    point(at, dragging) {
      // A mouse that drifts after its click must not take the move back.
      if (!previews.isConfirming && distance(at, start) > PIECE_RADIUS) aimAt(at, held && dragging);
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
    withdraw: () => previews.cancel(),
  };
}
