/**
 * Putting pieces in camp: all of them at the start, or one that is revived.
 *
 * @import { DeployGuide, Point, ReturnGuide } from "../contract.js"
 * @import { Decision, PromptContext } from "./decision.js"
 */
import { msg } from "../../../../web/shell/messages.js";
import { zone } from "../art/marks.js";
import { pieceIcon } from "../art/piece.js";
import { GOLD } from "../art/shapes.js";
import { distance, shifted } from "../field/geometry.js";
import { describeSurroundings } from "../text/describe-position.js";
import { ELEMENT_NAMES } from "../text/glossary.js";
import { ELEMENTS, elementsOf, partsOf, pieceId } from "../text/names.js";
import { choiceButton, commandButton } from "./decision.js";
import { movePreview } from "./move-preview.js";
import { exactSpotButton } from "./spot-form.js";

const ZOOM_MARGIN = 50;

/**
 * @param {PromptContext} context
 * @param {DeployGuide | ReturnGuide} guide
 */
function showCamp({ field, view, prompt: { seat } }, guide) {
  field.classList.add("aiming");
  field.zones.append(zone(view.camps[seat], guide.camp_reach, GOLD));
  field.zoomTo([view.camps[seat]], guide.camp_reach + ZOOM_MARGIN);
}

/**
 * @param {string[]} elements
 * @param {string | null} chosen
 * @param {number} seat
 * @param {(element: string) => void} choose
 */
function elementButtons(elements, chosen, seat, choose) {
  return elements.map((element) => {
    const face = {
      key: element,
      label: ELEMENT_NAMES[element],
      picture: pieceIcon(pieceId(seat, element)),
    };
    return choiceButton(face, () => choose(element), {
      class: "piece-button",
      "aria-pressed": String(element === chosen),
    });
  });
}

/**
 * @param {string} element
 * @param {PromptContext} context
 */
function skillOf(element, { rules, prompt }) {
  if (rules.without[prompt.seat].includes(`${element}-skill`))
    return msg("By a house rule, your {element} has no skill.", {
      element: ELEMENT_NAMES[element],
    });
  return msg("{element}: {skill}", {
    element: ELEMENT_NAMES[element],
    skill: rules.skills[element].text,
  });
}

/**
 * Setting up: start from a formation, then move any piece by hand.
 *
 * @param {PromptContext} context
 * @param {DeployGuide} guide
 * @returns {Decision}
 */
export function deploying(context, guide) {
  const { field } = context;
  const { seat } = context.prompt;
  const elements = elementsOf(seat, context.view.pieces);
  const ids = elements.map((element) => pieceId(seat, element));
  /** @type {Record<string, Point>} */
  const spots = {};
  /** @type {string | null} */
  let chosen = null;
  /** @type {number | null} */
  let formation = null;
  /** @type {Point | null} Where the chosen piece is wanted, until the server has found it a spot. */
  let wanted = null;
  let grabbed = false;
  let touched = false;

  function show() {
    for (const element of elements) field.put(pieceId(seat, element), spots[element]);
    field.highlight(ids, chosen ? [pieceId(seat, chosen)] : []);
    const piece = chosen ?? elements[0];
    const exact = exactSpotButton(
      context,
      () => ({ name: ELEMENT_NAMES[piece], at: spots[piece] }),
      bring,
    );
    exact.disabled = !chosen;
    context.controls(
      commandButton("ready", msg("Ready"), ready, { class: "primary wide" }),
      exact,
      ...guide.formations.map((label, index) =>
        choiceButton({ key: `formation-${index}`, label }, () => form(index), {
          class: "formation",
          "aria-pressed": String(index === formation),
        }),
      ),
      ...elementButtons(elements, chosen, seat, choose),
    );
    context.hint(
      chosen
        ? skillOf(chosen, context)
        : msg("Take a formation, or drag pieces about the golden ground."),
      chosen ? describeSurroundings(seat, spots[chosen], context.view, context.seats) : undefined,
    );
    touched ||= formation !== 0;
  }

  /** @param {number} index */
  function form(index) {
    for (const [at, spot] of guide.choices[index].spots?.entries() ?? [])
      if (spot) spots[ELEMENTS[at]] = spot;
    [formation, chosen, wanted] = [index, null, null];
    context.previews.cancel();
    show();
  }

  /** @param {string} element */
  function choose(element) {
    chosen = element;
    wanted = null;
    show();
  }

  /** @param {Point} to */
  function bring(to, isFinal = false) {
    const piece = chosen;
    if (!piece) return;
    const { [piece]: _, ...placed } = spots;
    wanted = to;
    context.previews[isFinal ? "confirm" : "show"]({ piece, to, placed }, ({ at }) => {
      if (wanted === to) wanted = null;
      spots[piece] = at;
      formation = null;
      if (isFinal) send();
      else show();
    });
  }

  function send() {
    context.answer(`deploy ${elements.map((element) => `${element} ${spots[element]}`).join(" ")}`);
  }

  function ready() {
    if (wanted) bring(wanted, true);
    else send();
  }

  showCamp(context, guide);
  form(0);
  return {
    press(at) {
      // With a piece in hand, a press beside another one places it there.
      const id = chosen ? field.nearest(ids, at, 20) : field.nearest(ids, at);
      grabbed = Boolean(id);
      if (id) choose(partsOf(id).element);
      return grabbed;
    },
    point(at, dragging) {
      if (!dragging) return;
      grabbed = false;
      bring(at);
    },
    release: (at) => grabbed || bring(at),
    nudge(by) {
      if (!chosen) return;
      bring(shifted(wanted ?? spots[chosen], by));
      field.camera.reveal(spots[chosen]);
    },
    keys: { enter: ready },
    // Send what the player has arranged, before the timer picks a set-up for them.
    lastCall: () => touched && send(),
  };
}

/**
 * Putting a revived piece back in camp.
 *
 * @param {PromptContext} context
 * @param {ReturnGuide} guide
 * @returns {Decision}
 */
export function returning(context, guide) {
  const { seat } = context.prompt;
  let [piece] = guide.elements;
  let to = guide.at;

  /** @param {string} element */
  function choose(element) {
    piece = element;
    const others =
      guide.elements.length > 1 ? elementButtons(guide.elements, piece, seat, choose) : [];
    context.controls(
      commandButton(
        "put-here",
        msg("Put {element} here", { element: ELEMENT_NAMES[piece] }),
        confirm,
        { class: "primary wide" },
      ),
      exactSpotButton(context, () => ({ name: ELEMENT_NAMES[piece], at: to }), bring),
      ...others,
    );
    bring(to);
  }

  /** @param {Point} at */
  function bring(at) {
    to = at;
    context.previews.show({ piece, to }, (preview) => {
      if (to === at) to = preview.at;
      const { marks, words, where } = movePreview(pieceId(seat, piece), preview, context);
      context.field.marks.replaceChildren(...marks);
      const instruction = msg("Pick any spot on the golden ground.");
      context.hint(`${instruction} ${words}`, where);
    });
  }

  function confirm() {
    context.previews.confirm({ piece, to }, ({ action }) => context.answer(action));
  }

  showCamp(context, guide);
  choose(piece);
  return {
    press: (at) => distance(at, to) <= context.field.fingerReach,
    point: (at, dragging) => dragging && bring(at),
    release: bring,
    nudge(by) {
      context.field.camera.reveal(to);
      bring(shifted(to, by));
    },
    keys: { enter: confirm },
    lastCall() {
      const touched = distance(to, guide.at) > 0 || piece !== guide.elements[0];
      if (touched) confirm();
    },
  };
}
