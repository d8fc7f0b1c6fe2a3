/**
 * The position for someone who cannot see it.
 *
 * @import { Seat } from "../../../../web/shell/contract.js"
 * @import { PositionSection } from "../../../../web/table/accessibility/position-in-words.js"
 * @import { Piece, Point, RuleDetails, View } from "../contract.js"
 */

import { msg, msgContext } from "../../../../web/shell/messages.js";
import { distance } from "../field/geometry.js";
import { declarations, handicap, states } from "../panels/clan-notes.js";
import { PLACES } from "../panels/clan-panel.js";
import { describeRound } from "../panels/round-status.js";
import { CARD_NAMES, ELEMENT_NAMES } from "./glossary.js";
import { describeCard, pieceName } from "./names.js";

/** @param {Point} at */
export function describeSpot([x, y]) {
  return msg("{x} across, {y} down", { x, y });
}

/**
 * A seat's enemies on the table, nearest first. Gaps are rounded up, so none sounds in range early.
 *
 * @param {number} seat
 * @param {Point} from
 * @param {View} view
 */
export function enemiesFrom(seat, from, { pieces }) {
  return pieces
    .flatMap(({ id, at, seat: owner }) =>
      at && owner !== seat ? { id, at, gap: Math.ceil(distance(from, at)) } : [],
    )
    .sort((a, b) => a.gap - b.gap);
}

/**
 * @param {number} seat
 * @param {Point} at
 * @param {View} view
 * @param {Seat[]} seats
 */
export function describeSurroundings(seat, at, view, seats) {
  const [nearest] = enemiesFrom(seat, at, view);
  const spot = describeSpot(at);
  if (!nearest) return `${spot}.`;
  return msg("{spot}. Nearest enemy: {piece}, {gap} mm.", {
    spot,
    piece: pieceName(nearest.id, seats),
    gap: nearest.gap,
  });
}

/**
 * @param {View} view
 * @param {Seat[]} seats
 * @param {RuleDetails} rules
 * @param {string[][]} seen By seat, the cards that may be named.
 * @param {string[]} hand
 * @returns {PositionSection[]}
 */
export function describePosition(view, seats, rules, seen, hand) {
  const shared = view.shared
    ? [msg("Shared by all: {card}.", { card: CARD_NAMES[view.shared] })]
    : [];
  /** @type {PositionSection[]} */
  const clans = view.clans.map((clan, seat) => {
    const values = {
      place: PLACES[view.order.indexOf(seat)],
      cards: view.hand_sizes[seat],
      knockouts: clan.knockouts,
    };
    const pieces = view.pieces.filter((piece) => piece.seat === seat);
    return [
      seats[seat].name,
      [
        view.round > 0
          ? msg("{place} in order. Cards: {cards}. Knockout points: {knockouts}.", values)
          : msg("Cards: {cards}. Knockout points: {knockouts}.", values),
        ...declarations(seat, view, seats).map(({ full }) =>
          msg("Declared {declaration}.", { declaration: full }),
        ),
        ...[...states(seat, view, seats, seen[seat]), ...handicap(seat, rules)].map(
          ({ full }) => `${full}.`,
        ),
        ...pieces.map((piece) => describePiece(piece, view, seats)),
      ],
    ];
  });
  const ground = [
    msg("{side} mm square. Spots are in mm from its top left corner.", { side: view.side }),
    ...view.camps.map((at, seat) =>
      msg("{player}'s camp: {spot}.", { player: seats[seat].name, spot: describeSpot(at) }),
    ),
    ...view.props.map(({ at, radius }) =>
      msg("A boulder of radius {radius}: {spot}.", { radius, spot: describeSpot(at) }),
    ),
  ];
  return [
    [msg("Round"), [...describeRound(view, rules), ...shared]],
    [msg("Your cards"), hand.map((card) => describeCard(card, rules))],
    ...clans,
    [msgContext("battlefield", "Table"), ground],
  ];
}

/**
 * @param {Piece} piece
 * @param {View} view
 * @param {Seat[]} seats
 */
function describePiece({ seat, element, at, paused, paused_next }, view, seats) {
  const values = {
    element: ELEMENT_NAMES[element],
    spot: at ? describeSurroundings(seat, at, view, seats) : "",
  };
  if (!at)
    return view.round
      ? msg("{element}: knocked out.", values)
      : msg("{element}: not yet set up.", values);
  if (paused) return msg("{element}, paused: {spot}", values);
  if (paused_next) return msg("{element}, paused next round: {spot}", values);
  return msg("{element}: {spot}", values);
}
