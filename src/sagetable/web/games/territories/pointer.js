/**
 * @import { Point } from "./contract.js"
 * @import { Decision } from "./decisions/stage.js"
 */
import { pointUnder } from "./geometry.js";

const STEP_MM = 10;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Passes mouse, touch and keys to whichever decision is open.
 *
 * @param {SVGSVGElement} picture
 * @param {HTMLElement} region Keys count anywhere in here.
 * @param {() => Decision} open
 */
export function listen(picture, region, open) {
  /** @type {Decision | null} The one under which the press began. */
  let pressed = null;
  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    pressed = open();
    picture.setPointerCapture(event.pointerId);
    pressed.press?.(pointUnder(picture, event));
  });
  picture.addEventListener("pointermove", (event) => {
    if (event.isPrimary) open().point?.(pointUnder(picture, event), pressed === open());
  });
  picture.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const how = { byTouch: event.pointerType !== "mouse", withShift: event.shiftKey };
    if (pressed === open()) pressed.release?.(pointUnder(picture, event), how);
    pressed = null;
  });
  picture.addEventListener("pointercancel", () => {
    pressed = null;
  });
  region.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { nudge, keys } = open();
    const [way, step] = [ARROWS[event.key], event.shiftKey ? 1 : STEP_MM];
    const command = keys?.[event.key.toLowerCase()];
    if (way && nudge) {
      picture.focus({ preventScroll: true });
      nudge([way[0] * step, way[1] * step]);
    } else if (command && (event.key !== "Enter" || event.target === picture)) command();
    else return;
    event.preventDefault();
  });
}
