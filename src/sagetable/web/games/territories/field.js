/** @import { Piece, Point, View } from "./contract.js" */
import { html, setAttributes, svg } from "../../shell/dom.js";
import { pauseSign, tag } from "./art/marks.js";
import { figure } from "./art/piece.js";
import { placed } from "./art/shapes.js";
import { BORDER, terrain } from "./art/terrain.js";
import { Camera } from "./camera.js";
import { distance, PIECE_RADIUS } from "./geometry.js";
import { zoomButtons } from "./zoom-buttons.js";

const FINGER_PX = 32;
const CRAMPED_PX_PER_MM = 0.62;

/** The battlefield. It draws what it is told to, and knows where each piece stands. */
export class Field extends HTMLElement {
  picture = svg("svg", { role: "application", tabindex: 0, "aria-label": "Battlefield" });
  camera;
  /** Declared strikes and standing Blocks. */
  plans = svg("g", { class: "plans" });
  /** Under the pieces, for the open decision. */
  zones = svg("g");
  /** Over the pieces, for the open decision or the event being played. */
  marks = svg("g");
  /** For an announcement over the table. */
  herald = html("div", { class: "herald", "aria-hidden": "true" });
  /** @type {Map<string, {node: SVGGElement, title: SVGTitleElement, at: Point | null}>} */
  #pieces = new Map();
  #side;

  /** @param {View} view */
  constructor(view) {
    super();
    this.#side = view.side;
    for (const { id } of view.pieces) {
      const title = svg("title");
      const halo = svg("circle", { class: "halo", r: PIECE_RADIUS + 7 });
      const sleep = svg("g", { class: "sleep" }, placed([12, -12], pauseSign()));
      const node = svg("g", { "data-piece": id, role: "img" }, title, halo, figure(id), sleep);
      this.#pieces.set(id, { node, title, at: null });
    }
    const nodes = [...this.#pieces.values()].map(({ node }) => node);
    const zones = svg("svg", { width: view.side, height: view.side }, this.zones);
    this.picture.append(terrain(view), zones, ...nodes, this.plans, this.marks);
    this.camera = new Camera(view.side);
    this.camera.addEventListener("change", () => {
      this.classList.toggle("whole", this.camera.isWhole);
      this.picture.setAttribute("viewBox", this.camera.viewBox);
    });
    this.append(this.picture, zoomButtons(this.camera), this.herald);
    this.camera.reset();
  }

  /**
   * @param {Piece} piece
   * @param {string} name
   */
  show({ id, at, paused, paused_next }, name) {
    const { node, title } = this.#entry(id);
    const pause = paused ? "paused" : paused_next ? "paused next round" : null;
    title.textContent = [name, at && `at ${at.join(", ")}`, pause].filter(Boolean).join(", ");
    setAttributes(node, { "data-pause": pause });
    this.put(id, at);
  }

  /**
   * @param {string} id
   * @param {Point | null} at
   */
  put(id, at) {
    const entry = this.#entry(id);
    entry.at = at;
    setAttributes(entry.node, { "data-at": at?.join() });
    if (at) entry.node.style.translate = `${at[0]}px ${at[1]}px`;
  }

  /** @param {string} id */
  node(id) {
    return this.#entry(id).node;
  }

  /** @param {string} id */
  spot(id) {
    return this.#entry(id).at;
  }

  /**
   * @param {string[]} offered
   * @param {string[]} [chosen]
   */
  light(offered, chosen = []) {
    for (const [id, { node }] of this.#pieces) {
      node.classList.toggle("offered", offered.includes(id));
      node.classList.toggle("chosen", chosen.includes(id));
    }
  }

  /**
   * The nearest of these pieces, if one is under a finger at this point.
   *
   * @param {string[]} ids
   * @param {Point} at
   */
  nearest(ids, at, within = this.fingerReach) {
    /** @param {string} id */
    const gap = (id) => distance(this.spot(id) ?? [Infinity, Infinity], at);
    return ids
      .filter((id) => gap(id) <= within)
      .sort((a, b) => gap(a) - gap(b))
      .at(0);
  }

  /**
   * Words above or below a piece at this point: readable at any zoom, and kept on the table.
   *
   * @param {Point} at
   * @param {string} words
   */
  label([x, y], words, below = false) {
    const scale = this.mmPerPixel;
    const [gap, half] = [PIECE_RADIUS + 6 + 12 * scale, (4 * words.length + 9) * scale];
    const down = below ? y < this.#side - 1.5 * gap : y < 1.5 * gap;
    return tag(
      [Math.max(half, Math.min(x, this.#side - half)), y + (down ? gap : -gap)],
      words,
      scale,
    );
  }

  /** How near to a piece a press counts as on it. */
  get fingerReach() {
    return Math.max(PIECE_RADIUS * 1.5, FINGER_PX * this.mmPerPixel);
  }

  get mmPerPixel() {
    return 1 / (this.picture.getScreenCTM()?.a || 1);
  }

  /**
   * On a small screen, comes closer to these points.
   *
   * @param {Point[]} points
   * @param {number} margin
   */
  zoomTo(points, margin) {
    const whole = this.#side + 2 * BORDER;
    const cramped = Math.min(this.clientWidth, this.clientHeight) / whole < CRAMPED_PX_PER_MM;
    this.camera.frame(points, cramped ? margin : whole);
  }

  /** Takes away all that a decision drew. */
  clear() {
    for (const layer of [this.zones, this.marks, this.herald]) layer.replaceChildren();
    this.classList.remove("aiming");
    this.light([]);
    this.camera.frame([]);
  }

  /** @param {string} id */
  #entry(id) {
    const entry = this.#pieces.get(id);
    if (!entry) throw new Error(`There is no piece ${id}.`);
    return entry;
  }
}

customElements.define("territories-field", Field);
