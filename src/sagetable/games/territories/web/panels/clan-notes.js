/**
 * What a clan's panel lists: its declarations, and what holds for it just now.
 *
 * @import { Seat } from "../../../../web/shell/contract.js"
 * @import { Child } from "../../../../web/shell/ui/dom.js"
 * @import { Action, RuleDetails, View } from "../contract.js"
 * @typedef {object} Note
 * @property {string} [kind]
 * @property {Child[]} short With pieces and emblems in place of names.
 * @property {string} full
 */

import { fill, fillParts, listed, msg, withCommas } from "../../../../web/shell/messages.js";
import { html } from "../../../../web/shell/ui/dom.js";
import { clanIcon, pieceIcon } from "../art/piece.js";
import { CARD_NAMES, ELEMENT_NAMES, SKILL_USE_NAMES } from "../text/glossary.js";
import { pieceId, pieceName } from "../text/names.js";

/** @type {Record<string, string>} By the skill's word in the notation. */
const SKILL_TAGS = {
  // Translators: this and the other "+" tags are short for a skill that is added to a strike.
  dodge: msg("+dodge"),
  burn: msg("+burn"),
  shatter: msg("+shatter"),
  pause: msg("+pause"),
  peek: msg("+peek"),
};

/**
 * @param {number} seat
 * @param {View} view
 * @param {Seat[]} seats
 * @returns {Note[]}
 */
export function declarations(seat, { clans }, seats) {
  return clans[seat].declared.map((each) => ({
    kind: "declared",
    short: inPictures(each, seat),
    full: inFull(each, seats),
  }));
}

/**
 * @param {number} seat
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string[]} seen Cards of this hand that may be named.
 * @returns {Note[]}
 */
export function states(seat, { blocks, clans }, seats, seen) {
  const clan = clans[seat];
  const owners = blocks.filter(({ on }) => on === seat).map(({ owner }) => owner);
  const blockedBy = msg("Blocked by {players}");
  const icons = html("span", {}, ...owners.map(clanIcon));
  const blocked = {
    kind: "standing-block",
    short: fillParts(blockedBy, { players: icons }),
    full: fill(blockedBy, { players: listed(owners.map((owner) => seats[owner].name)) }),
  };
  const others = [
    !clan.has_turn && msg("No turn"),
    clan.paused_next && msg("Paused next round"),
    clan.skill_spent && !clan.declared.some(({ skill }) => skill) && msg("Skill spent"),
    seen.length > 0 && msg("Holds {cards}", { cards: counted(seen) }),
  ].flatMap((full) => (full ? { short: [full], full } : []));
  return owners.length ? [blocked, ...others] : others;
}

/**
 * @param {number} seat
 * @param {RuleDetails} rules
 * @returns {Note[]}
 */
export function handicap(seat, { handicaps }) {
  if (!handicaps[seat].length) return [];
  const full = msg("Without {things}", { things: listed(handicaps[seat]) });
  return [{ kind: "handicap", short: [msg("Handicap")], full }];
}

/** @param {string[]} cards */
function counted(cards) {
  const kinds = [...new Set(cards)].map((card) => {
    const copies = cards.filter((each) => each === card).length;
    return copies > 1 ? `${CARD_NAMES[card]} ×${copies}` : CARD_NAMES[card];
  });
  return withCommas(kinds);
}

/**
 * @param {Action} declaration
 * @param {number} declarer
 * @returns {Child[]}
 */
function inPictures(
  { action, verb, striker, targets = [], skill, piece, seat, owner, on },
  declarer,
) {
  if (action === "swap pieces") return [msg("Swap pieces")];
  const parts = [
    [verb === "torrent" ? msg("Torrent") : CARD_NAMES[verb]],
    striker && [pieceIcon(pieceId(declarer, striker)), "→", ...targets.map(pieceIcon)],
    skill && [SKILL_TAGS[skill]],
    verb === "torrent" && [msg("+revive")],
    piece && [pieceIcon(piece)],
    typeof seat === "number" && [clanIcon(seat)],
    owner !== undefined && on !== undefined && [clanIcon(owner), "→", clanIcon(on)],
  ];
  return parts.flatMap((part) => (part ? [...part, " "] : []));
}

/**
 * @param {Action} declaration
 * @param {Seat[]} seats
 */
function inFull({ verb, striker, targets = [], skill, piece, seat, owner, on }, seats) {
  const nameOf = (/** @type {number | null | undefined} */ each) =>
    typeof each === "number" ? seats[each].name : "";
  const values = {
    striker: striker ? ELEMENT_NAMES[striker] : "",
    targets: listed(targets.map((id) => pieceName(id, seats))),
    skill: skill ? SKILL_USE_NAMES[skill] : "",
    piece: piece ? pieceName(piece, seats) : "",
    seat: nameOf(seat),
    owner: nameOf(owner),
    on: nameOf(on),
  };
  switch (verb) {
    case "attack":
      if (skill === "pause")
        return msg("Attack {targets} with {striker} + {skill} {piece}", values);
      if (skill === "peek") return msg("Attack {targets} with {striker} + {skill} {seat}", values);
      if (skill) return msg("Attack {targets} with {striker} + {skill}", values);
      return msg("Attack {targets} with {striker}", values);
    case "double-attack":
      return msg("Double Attack {targets} with {striker}", values);
    case "torrent":
      return msg("Torrent {targets} with {striker} + Revive {piece}", values);
    case "block":
      return msg("Block {seat}", values);
    case "anti-block":
      return msg("Anti-Block {owner}'s Block on {on}", values);
    case "revive":
      return msg("Revive {piece}", values);
    case "pause":
      return msg("Pause {seat}", values);
    case "swap":
      return typeof seat === "number" ? msg("Swap {seat}", values) : msg("Swap pieces");
    default:
      return CARD_NAMES[verb];
  }
}
