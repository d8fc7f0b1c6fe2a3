/** @import { Bot, Seat } from "./contract.js" */
import { msg, msgContext } from "./messages.js";
import { html } from "./ui/dom.js";

/** A seat's `bot` while a bot that joined from elsewhere plays it. */
const REMOTE = "remote";

/** @type {Record<string, string>} */
const LEVEL_NAMES = {
  random: msgContext("bot level", "Random"),
  novice: msgContext("bot level", "Novice"),
  adept: msgContext("bot level", "Adept"),
  sage: msgContext("bot level", "Sage"),
};

/** @param {string} level Or the name that a server gives to a bot of its own. */
export function levelName(level) {
  if (Object.hasOwn(LEVEL_NAMES, level)) return LEVEL_NAMES[level];
  return level.charAt(0).toUpperCase() + level.slice(1);
}

/** @param {string} level */
export function botLabel(level) {
  return msg("{level} bot", { level: levelName(level) });
}

/** @param {Bot[]} bots The levels from weakest to strongest, and then the server's own bots. */
export function usualLevel(bots) {
  const levels = bots.filter(({ name }) => Object.hasOwn(LEVEL_NAMES, name));
  return levels[Math.floor(levels.length / 2)].name;
}

/**
 * Whether a person or a remote bot has the seat, and so can be connected or away.
 *
 * @param {Seat} seat
 */
export function isHeld({ person, remote, removed }) {
  return person || (remote && !removed);
}

/**
 * The level with which the server itself plays the seat, if it does.
 *
 * @param {Seat} seat
 */
export function serversBot({ bot }) {
  return bot === REMOTE ? null : bot;
}

/** @param {Bot[]} bots */
export function botOptions(bots) {
  return bots.map(({ name }) => new Option(botLabel(name), name));
}

/** @param {Bot[]} bots */
export function levelSelect(bots) {
  const select = html(
    "select",
    { "aria-label": msg("Level of bot"), "data-testid": "bot-level" },
    ...botOptions(bots),
  );
  select.value = usualLevel(bots);
  return select;
}
