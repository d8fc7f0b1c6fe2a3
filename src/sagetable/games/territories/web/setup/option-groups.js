import { msg, msgContext } from "../../../../web/shell/messages.js";

/** @type {import("../../../../web/shell/game-module.js").OptionGroup[]} */
export const OPTION_GROUPS = [
  { name: "handicaps", label: msg("Handicaps"), options: ["without"] },
  {
    name: "cards",
    label: msg("Cards"),
    options: ["hand_size", "cards_a_round", "deck", "reshuffles", "double_cost", "block_doubles"],
  },
  { name: "skills", label: msg("Skills"), options: ["fire", "earth", "shock"] },
  {
    name: "events",
    label: msg("Events and underdogs"),
    options: ["event_every", "events", "forcing", "underdogs_every"],
  },
  {
    name: "distances",
    label: msg("Distances"),
    options: ["range", "close_range", "move", "double_move", "gust", "push"],
  },
  { name: "table", label: msgContext("battlefield", "Table"), options: ["side", "props"] },
  { name: "ties", label: msg("Throw-offs and ties"), options: ["throws", "tiebreak"] },
];
