/**
 * Breaks each of the server's choices into the picks that lead to it.
 *
 * @import { OfferedAction } from "../contract.js"
 * @import { PromptContext } from "./decision.js"
 * @typedef {object} Step
 * @property {string} key Identifies it among the picks on offer, in every language.
 * @property {string} question Shown while it is on offer.
 * @property {string} label
 * @property {string} [note]
 * @property {string} [piece] It can be picked on the table.
 * @property {string} [card] It is picked in the hand.
 * @property {number} [seat]
 * @property {string} [shape]
 * @typedef {{choice: OfferedAction, steps: Step[]}} Route A choice, and the picks that lead to it.
 */

import { msg } from "../../../../web/shell/messages.js";
import { CARD_NAMES, ELEMENT_NAMES } from "../text/glossary.js";
import { partsOf, pieceId, pieceName } from "../text/names.js";

/** @type {Record<string, string>} */
const THROW_NAMES = { rock: msg("Rock"), paper: msg("Paper"), scissors: msg("Scissors") };

/**
 * @param {OfferedAction} choice
 * @param {PromptContext} context
 * @returns {Route[]} Two where a pair of pieces can be picked in either order.
 */
export function routesTo(choice, context) {
  const { targets = [] } = choice;
  const orders = targets.length === 2 ? [targets, targets.toReversed()] : [targets];
  const card = choice.verb === "give" ? choice.card : choice.cards[0];
  const lead = card ? [{ ...step(`card-${card}`, "", CARD_NAMES[card]), card }] : [];
  return orders.map((order) => ({
    choice,
    steps: [...lead, ...stepsOf({ ...choice, targets: order }, context)],
  }));
}

/**
 * @param {string} key
 * @param {string} question
 * @param {string} label
 * @param {string} [note]
 * @returns {Step}
 */
function step(key, question, label, note) {
  return { key, question, label, note };
}

/**
 * @param {OfferedAction & {targets: string[]}} choice
 * @param {PromptContext} context
 * @returns {Step[]}
 */
function stepsOf(choice, { prompt, seats, rules }) {
  const me = prompt.seat;
  const { verb, label, striker, targets, skill, piece, seat } = choice;
  /** @type {(question: string, id?: string | null, note?: string) => Step[]} */
  const pickPiece = (question, id, note) => {
    if (!id) return [];
    const name =
      partsOf(id).seat === me ? ELEMENT_NAMES[partsOf(id).element] : pieceName(id, seats);
    return [{ ...step(id, question, name, note), piece: id }];
  };
  /** @type {(question: string) => Step[]} */
  const pickRival = (question) =>
    typeof seat === "number" ? [{ ...step(`p${seat + 1}`, question, seats[seat].name), seat }] : [];
  const strike = [
    ...pickPiece(msg("Pick your striker."), striker && pieceId(me, striker)),
    ...pickPiece(msg("Pick the target."), targets[0]),
    ...pickPiece(msg("Pick the second target."), targets[1]),
  ];
  const how = msg("How will you use it?");
  switch (verb) {
    case "attack": {
      const [name, note] = skill
        ? rules.skill_uses[skill]
        : [msg("No skill"), msg("Keep it to counter or push with a Block.")];
      return [
        ...strike,
        step(`skill-${skill ?? "none"}`, msg("Add its skill? You have one a round."), name, note),
        ...pickPiece(msg("Pick the piece to pause."), piece),
        ...pickRival(msg("Whose hand?")),
      ];
    }
    case "double-attack": {
      const card = choice.card ?? verb;
      return [...strike, step(`pay-${card}`, msg("Pay with which second card?"), CARD_NAMES[card])];
    }
    case "torrent":
      return [
        step("torrent", how, ...rules.skill_uses.torrent),
        ...strike,
        ...pickPiece(msg("Revive which piece?"), piece),
      ];
    case "revive":
      return [
        step("revive-piece", how, msg("Revive a piece"), msg("It returns to camp on your turn.")),
        ...pickPiece(msg("Revive which piece?"), piece),
      ];
    case "swap":
      return typeof seat === "number"
        ? [
            step(
              "swap-card",
              how,
              msg("Swap a card"),
              msg("On your turn, take a random card and give one back."),
            ),
            ...pickRival(msg("With whom?")),
          ]
        : [
            step(
              "swap-pieces",
              how,
              msg("Swap two pieces"),
              msg("On your turn, pick any two to change places."),
            ),
          ];
    case "block":
      return pickRival(msg("Block whom?"));
    case "pause":
      return pickRival(msg("Pause whom?"));
    case "steal":
    case "partner":
      return pickRival("");
    case "exchange":
      return [
        ...pickPiece(msg("Pick the first piece."), targets[0]),
        ...pickPiece(msg("Pick the piece to change places with it."), targets[1]),
      ];
    case "push":
      return pickPiece(
        msg("Earth Shatter: pick the piece to push."),
        piece,
        choice.heavy_hit
          ? msg("Push it. It stays in range, so the heavy hit follows.")
          : msg("Push it away, unharmed."),
      );
    case "burn":
      return pickPiece("", piece);
    case "counter":
      return [step("counter", "", ...rules.skill_uses.counter)];
    case "throw": {
      const { shape = "" } = choice;
      return [{ ...step(shape, "", THROW_NAMES[shape]), shape }];
    }
    case "give":
    case "double-move":
      return [];
    default:
      return [step(choice.action, "", label)];
  }
}
