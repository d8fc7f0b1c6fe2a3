/**
 * @import { Seat } from "../../../../web/shell/contract.js"
 * @import { RuleDetails, View } from "../contract.js"
 */
import { msg } from "../../../../web/shell/messages.js";
import { CARD_NAMES, ELEMENT_NAMES } from "./glossary.js";

export const ELEMENTS = ["wind", "fire", "water", "earth", "thunder"];

/**
 * The elements that a seat plays with, on the table or not.
 *
 * @param {number} seat
 * @param {View["pieces"]} pieces
 */
export function elementsOf(seat, pieces) {
  return pieces.filter((piece) => piece.seat === seat).map(({ element }) => element);
}

/**
 * @param {string} card
 * @param {RuleDetails} rules
 */
export function anyoneCanDeclare(card, { cards_in_play, without }) {
  return cards_in_play.includes(card) && without.some((things) => !things.includes(card));
}

/**
 * @param {string} card
 * @param {RuleDetails} rules
 */
export function describeCard(card, { effects }) {
  return msg("{card}: {effect}", { card: CARD_NAMES[card], effect: effects[card] });
}

/**
 * @param {number} seat
 * @param {string} element
 */
export function pieceId(seat, element) {
  return `p${seat + 1}.${element}`;
}

/** @param {string} id */
export function partsOf(id) {
  const [label, element] = id.split(".");
  return { seat: Number(label.slice(1)) - 1, element };
}

/**
 * @param {string} id
 * @param {Seat[]} seats
 */
export function pieceName(id, seats) {
  const { seat, element } = partsOf(id);
  return msg("{player}'s {element}", { player: seats[seat].name, element: ELEMENT_NAMES[element] });
}
