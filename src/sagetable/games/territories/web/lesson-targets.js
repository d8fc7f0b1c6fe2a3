import { PIECE_RADIUS } from "./field/geometry.js";

const CONFIRM = ".choices > .primary:enabled";
/** A formation's button stays once it is pressed, and the ring must move on from it. */
const FORMATION_TAKEN = '.formation[aria-pressed="true"]';

/**
 * Finds what a lesson points at. The name is a point such as `280,300`, `confirm` for the primary
 * button, a card, or the `data-key` of a button.
 *
 * @type {import("../../../web/learn/pointer.js").Locate}
 */
export function locate(surface, name) {
  if (/^\d+,\d+$/.test(name)) return spot(surface, name.split(",").map(Number));
  const selector =
    name === "confirm"
      ? CONFIRM
      : `[data-card="${name}"][aria-pressed="false"], [data-key="${name}"]:not(${FORMATION_TAKEN})`;
  return surface.querySelector(selector)?.getBoundingClientRect();
}

/**
 * A point of the battlefield. It is found only while a piece is being aimed and has no spot yet.
 *
 * @param {Element} surface
 * @param {number[]} point
 */
function spot(surface, [x, y]) {
  const picture = surface.querySelector("territories-field.aiming > svg");
  const toScreen = picture instanceof SVGSVGElement && picture.getScreenCTM();
  if (!toScreen || surface.querySelector(CONFIRM)) return undefined;
  const corner = new DOMPoint(x - PIECE_RADIUS, y - PIECE_RADIUS).matrixTransform(toScreen);
  const size = 2 * PIECE_RADIUS * toScreen.a;
  return new DOMRect(corner.x, corner.y, size, size);
}
