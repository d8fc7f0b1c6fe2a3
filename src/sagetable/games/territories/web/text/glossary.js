// Generated from the server's wording by `python -m scripts.page_glossary`. Do not edit.
// biome-ignore-all format: generated
import { msg, msgContext } from "../../../../web/shell/messages.js";

/** @type {Record<string, string>} */
export const CARD_NAMES = {
  "attack": msgContext("card", "Attack"),
  "block": msgContext("card", "Block"),
  "anti-block": msgContext("card", "Anti-Block"),
  "revive": msgContext("card", "Revive"),
  "double-attack": msgContext("card", "Double Attack"),
  "double-move": msgContext("card", "Double Move"),
  "pause": msgContext("card", "Pause"),
  "swap": msgContext("card", "Swap"),
  "elemental-fusion": msgContext("card", "Elemental Fusion"),
  "storm-surge": msgContext("card", "Storm Surge"),
  "earthquake-revival": msgContext("card", "Earthquake Revival"),
  "thunder-judgment": msgContext("card", "Thunder Judgment"),
};

/** @type {Record<string, string>} */
export const ELEMENT_NAMES = {
  "wind": msgContext("element", "Wind"),
  "fire": msgContext("element", "Fire"),
  "water": msgContext("element", "Water"),
  "earth": msgContext("element", "Earth"),
  "thunder": msgContext("element", "Thunder"),
};

/** @type {Record<string, string>} */
export const SKILL_NAMES = {
  "wind": msg("Gust Assault"),
  "fire": msg("Flame Burn"),
  "water": msg("Torrent Strike"),
  "earth": msg("Earth Shatter"),
  "thunder": msg("Thunder Shock"),
};

/** @type {Record<string, string>} */
export const SKILL_USE_NAMES = {
  "gust": msg("Gust Assault"),
  "dodge": msg("Gust Assault"),
  "burn": msg("Flame Burn"),
  "counter": msg("Counter with Water"),
  "torrent": msg("Torrent Strike"),
  "push": msg("Earth Shatter"),
  "shatter": msg("Earth Shatter"),
  "pause": msg("Thunder Shock: pause"),
  "peek": msg("Thunder Shock: peek"),
};

export const EVENTS = ["earthquake-revival", "elemental-fusion", "storm-surge", "thunder-judgment"];
