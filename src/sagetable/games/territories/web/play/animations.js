/**
 * The animation of each kind of event. Times are in milliseconds.
 *
 * @import { Seat } from "../../../../web/shell/contract.js"
 * @import { Child } from "../../../../web/shell/ui/dom.js"
 * @import { Pace } from "../../../../web/table/playback/pace.js"
 * @import { Point, RuleDetails, TerritoriesEvent } from "../contract.js"
 * @import { Field } from "../field/field.js"
 * @typedef {{field: Field, seats: Seat[], rules: RuleDetails, pace: Pace}} AnimationContext
 */
import { msg } from "../../../../web/shell/messages.js";
import { html, svg } from "../../../../web/shell/ui/dom.js";
import { throwIcon } from "../art/illustrations.js";
import { arrow, DANGER, pauseSign, ruler, shield } from "../art/marks.js";
import { clanIcon } from "../art/piece.js";
import { GOLD, INK, placed, shape, star } from "../art/shapes.js";
import { strikeArrows } from "../field/declarations.js";
import { distance, toward } from "../field/geometry.js";
import { cardFace } from "../panels/cards.js";
import { CARD_NAMES, SKILL_NAMES } from "../text/glossary.js";
import { ELEMENTS, pieceId } from "../text/names.js";
import { SOUNDS } from "./sounds.js";

const READING_MS = 1100;
/** The pause for each event with no animation. `tsc` checks that every kind has one or the other. */
const PAUSES = {
  draw: 25,
  pass: 120,
  sealed: 120,
  picked: 120,
  wait: 350,
  gust: 350,
  stay: 350,
  ignore: 450,
  "set-aside": 500,
  "already-back": READING_MS,
  "camp-full": READING_MS,
  deadlock: READING_MS,
  "deck-empty": READING_MS,
  "flame-dies": READING_MS,
  "flame-spreads": READING_MS,
  force: READING_MS,
  lapse: READING_MS,
  "last-round": READING_MS,
  "no-push": READING_MS,
  "no-reaction": READING_MS,
  partner: READING_MS,
  "pause-fizzles": READING_MS,
  paused: READING_MS,
  peek: READING_MS,
  "peek-fizzles": READING_MS,
  redraw: READING_MS,
  reshuffle: READING_MS,
  "shock-blocked": READING_MS,
  spared: READING_MS,
  steal: READING_MS,
  "swap-lapses": READING_MS,
  "swap-unused": READING_MS,
  take: READING_MS,
  tie: READING_MS,
  trade: READING_MS,
  "turn-spent": READING_MS,
  "turn-up": READING_MS,
  underdogs: READING_MS,
  unforceable: READING_MS,
  win: READING_MS,
};
const KNOCKOUT_LABELS = {
  hit: msg("Knocked out"),
  "double-hit": CARD_NAMES["double-attack"],
  burn: SKILL_NAMES.fire,
  counter: msg("Countered"),
  "heavy-hit": msg("Heavy hit"),
};

/**
 * @param {TerritoriesEvent} event
 * @param {AnimationContext} context
 */
export async function animateEvent(event, context) {
  const { field, seats, rules, pace } = context;
  const sound = SOUNDS[event.kind];
  if (sound) pace.sound(sound);
  switch (event.kind) {
    case "hit":
    case "double-hit":
    case "burn":
    case "counter":
    case "heavy-hit":
      await lunge(event.piece, event.target, context);
      return knockOut(event.target, KNOCKOUT_LABELS[event.kind], context);
    case "deploy":
      await Promise.all(
        event.spots.map(
          (at, index) => at && arrive(pieceId(event.seat, ELEMENTS[index]), at, context),
        ),
      );
      return;
    case "revive":
      await arrive(event.piece, event.at, context);
      return flash(event.piece, msg("Revived"), "", context);
    case "round":
      field.declaredStrikes.replaceChildren();
      return showBanner(
        [html("h2", {}, msg("Round {round}", { round: event.round }))],
        450,
        context,
      );
    case "throw-off":
      return showBanner([html("p", {}, clanIcon(event.seat), event.text)], 900, context);
    case "throws":
      return showBanner(
        event.throws.map((each) =>
          html("p", { class: "thrown" }, throwIcon(each.shape), seats[each.seat].name),
        ),
        1300,
        context,
      );
    case "declare":
      field.declaredStrikes.append(...strikeArrows(event.declaration, event.seat, field));
      return showBanner(
        [
          html("p", {}, clanIcon(event.seat), seats[event.seat].name),
          cardFace(event.cards[0], rules),
        ],
        seats[event.seat].mine ? 400 : 1200,
        context,
      );
    case "event":
    case "shared":
      return showBanner(
        [
          html("p", {}, event.kind === "event" ? msg("Event") : msg("Shared by all")),
          cardFace(event.card, rules),
        ],
        1900,
        context,
      );
    case "move":
      field.zones.append(ruler(event.path));
      await slide(event.piece, event.path, context);
      await pace.pause(300);
      return field.zones.replaceChildren();
    case "push": {
      const [from, to] = event.path;
      await lunge(event.piece, event.target, context);
      field.marks.replaceChildren(distance(from, to) ? arrow(from, to, GOLD, true) : "");
      await slide(event.target, event.path, context);
      return flash(event.target, msg("Pushed"), "", context);
    }
    case "exchange": {
      const ends = [field.spot(event.piece), field.spot(event.target)].filter((at) => at !== null);
      await Promise.all([
        slide(event.piece, ends, context),
        slide(event.target, ends.toReversed(), context),
      ]);
      return pace.pause(600);
    }
    case "blocked":
      await lunge(event.piece, event.target, context);
      return flash(event.target, msg("Blocked"), shield(), context);
    case "dodge":
      await lunge(event.piece, event.target, context);
      return flash(event.target, msg("Dodged"), "", context);
    case "shock":
      return flash(event.target, msg("Shocked"), placed([0, 0, 2], pauseSign()), context);
    case "lightning":
      await flash(
        event.target,
        msg("Judgment"),
        shape("M14-190L-22-84H0L-16-44L0 0L-2-42L26-104H4L40-190Z", "#ffd92e", { stroke: INK }),
        context,
      );
      return knockOut(event.target, KNOCKOUT_LABELS.hit, context);
    default:
      return pace.pause(PAUSES[event.kind]);
  }
}

/**
 * @param {Child[]} content
 * @param {number} ms
 * @param {AnimationContext} context
 */
async function showBanner(content, ms, { field, pace }) {
  field.banner.replaceChildren(...content);
  await pace.pause(ms);
  field.banner.replaceChildren();
}

/** @param {Point} at */
function translation([x, y]) {
  return `${x}px ${y}px`;
}

/**
 * @param {string} id
 * @param {Point} at
 * @param {AnimationContext} context
 */
function arrive(id, at, { field, pace }) {
  field.put(id, at);
  return pace.animate(field.node(id), { scale: [2, 1], opacity: [0, 1] }, { duration: 300 });
}

/**
 * @param {string} id
 * @param {Point[]} path
 * @param {AnimationContext} context
 */
function slide(id, path, { field, pace }) {
  let gone = 0;
  const reached = path.map((at, index) => {
    gone += index && distance(path[index - 1], at);
    return gone;
  });
  const keyframes = path.map((at, index) => ({
    translate: translation(at),
    offset: reached[index] / (gone || 1),
  }));
  field.put(id, path[path.length - 1]);
  return pace.animate(field.node(id), keyframes, {
    duration: Math.min(800, 250 + 2 * gone),
    easing: "ease-in-out",
  });
}

/**
 * @param {string} id
 * @param {string} target
 * @param {AnimationContext} context
 */
async function lunge(id, target, { field, pace }) {
  const [from, to] = [field.spot(id), field.spot(target)];
  if (!from || !to) return;
  field.marks.append(arrow(from, to, DANGER));
  const stops = [from, toward(from, to, -10), toward(to, from, 28), from];
  await pace.animate(
    field.node(id),
    { translate: stops.map(translation) },
    { duration: 520, easing: "ease-in" },
  );
}

/**
 * A word beside a piece, and a picture on it.
 *
 * @param {string} id
 * @param {string} words
 * @param {Child} picture
 * @param {AnimationContext} context
 */
async function flash(id, words, picture, { field, pace }) {
  const at = field.spot(id);
  if (!at) return;
  const sign = svg("g", {}, picture);
  field.marks.append(placed(at, sign), field.label(at, words));
  await Promise.all([
    pace.animate(sign, { scale: [0.3, 1.4, 1] }, { duration: 300 }),
    pace.pause(900),
  ]);
  field.marks.replaceChildren();
}

/**
 * @param {string} id
 * @param {string} words
 * @param {AnimationContext} context
 */
async function knockOut(id, words, context) {
  const { field, pace } = context;
  pace.sound("blow");
  const burst = shape(star(18, 32, 19), "none", { stroke: GOLD, "stroke-width": 4 });
  const fall = pace.animate(
    field.node(id),
    { opacity: [1, 1, 0], rotate: ["0deg", "120deg"], scale: [1, 0.4] },
    { duration: 900 },
  );
  await Promise.all([flash(id, words, burst, context), fall]);
  field.put(id, null);
}
