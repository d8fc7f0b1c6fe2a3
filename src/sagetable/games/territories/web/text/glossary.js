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
export const CARD_EFFECTS = {
  "attack": [
    msg("Knock out an enemy within {range} mm of your striker.", {
      "range": 200,
    }),
    msg("May add the striker's skill."),
  ].join(" "),
  "block": msg("An opponent cannot move this round, and their {strikes} fails.", {
    "strikes": msg("{most} or {last}", {
      "most": [
        msgContext("card", "Attack"),
      ].join(""),
      "last": msg("Torrent"),
    }),
  }),
  "anti-block": msg("Cancel another player's standing Block, on anyone."),
  "revive": [
    msg("Bring any knocked-out piece back to its camp."),
    msg("Or pay for Water's Torrent."),
  ].join(" "),
  "double-attack": [
    msg("With an Attack or a second of these: knock out two enemies within {range} mm.", {
      "range": 100,
    }),
    msg("No Block stops it."),
  ].join(" "),
  "double-move": msg("Your move this round may be {double_move} mm longer.", {
    "double_move": 100,
  }),
  "pause": msg("An opponent has no turn next round."),
  "swap": msg("Trade a card for a random one of an opponent's, or exchange any two pieces."),
  "elemental-fusion": msg("Each player picks a partner, and they exchange a card in secret."),
  "storm-surge": msg("Each player may move one piece up to {move} mm.", {
    "move": 100,
  }),
  "earthquake-revival": msg("Each player with a piece out revives one."),
  "thunder-judgment": msg("The player with the most pieces loses one at random."),
};

/** @type {Record<string, string>} */
export const ELEMENT_NAMES = {
  "wind": msgContext("element", "Wind"),
  "fire": msgContext("element", "Fire"),
  "water": msgContext("element", "Water"),
  "earth": msgContext("element", "Earth"),
  "thunder": msgContext("element", "Thunder"),
};

/** @type {Record<string, {name: string, text: string}>} */
export const SKILLS = {
  "wind": {
    "name": msg("Gust Assault"),
    "text": [
      msg("Wind moves {gust} mm farther.", {
        "gust": 50,
      }),
      msg("Or: {use}", {
        "use": msg("If its Attack is Blocked, Wind dodges the first counter or heavy hit."),
      }),
    ].join(" "),
  },
  "fire": {
    "name": msg("Flame Burn"),
    "text": [
      msg("If Fire's hit lands, win a throw-off against the target's owner to knock out a second enemy within {range} mm.", {
        "range": 200,
      }),
    ].join(""),
  },
  "water": {
    "name": msg("Torrent Strike"),
    "text": [
      msg("When your Block stops a hit on Water, knock out the striker."),
      msg("Or: {use}", {
        "use": msg("For a Revive card, revive a piece, then Water hits within {range} mm.", {
          "range": 200,
        }),
      }),
    ].join(" "),
  },
  "earth": {
    "name": msg("Earth Shatter"),
    "text": [
      [
        msg("After a player whom you Blocked acts, push their striker (if none, any piece of theirs) {push} mm away, from within {range} mm of Earth.", {
          "range": 200,
          "push": 100,
        }),
        msg("If it stays in range, that heavy hit knocks it out, and you may push another enemy, with no knockout."),
      ].join(" "),
      msg("Or: {use}", {
        "use": msg("If Earth's hit lands, push another enemy in range {push} mm away.", {
          "push": 100,
        }),
      }),
    ].join(" "),
  },
  "thunder": {
    "name": msg("Thunder Shock"),
    "text": [
      msg("As Thunder attacks, pause any enemy piece (no move or strike next round), and steal a random card."),
      msg("Or: {use}", {
        "use": msg("As Thunder attacks, see a random card of a rival's, and steal it."),
      }),
      msg("Both work even if Blocked."),
    ].join(" "),
  },
};

/** @type {Record<string, [name: string, text: string]>} */
export const SKILL_USES = {
  "gust": [
    msg("Gust Assault"),
    msg("Wind moves {gust} mm farther.", {
      "gust": 50,
    }),
  ],
  "dodge": [
    msg("Gust Assault"),
    msg("If its Attack is Blocked, Wind dodges the first counter or heavy hit."),
  ],
  "burn": [
    msg("Flame Burn"),
    msg("If Fire's hit lands, win a throw-off against the target's owner to knock out a second enemy within {range} mm.", {
      "range": 200,
    }),
  ],
  "counter": [
    msg("Counter with Water"),
    [
      msg("When your Block stops a hit on Water, knock out the striker."),
      msg("Uses your skill."),
    ].join(" "),
  ],
  "torrent": [
    msg("Torrent Strike"),
    [
      msg("For a Revive card, revive a piece, then Water hits within {range} mm.", {
        "range": 200,
      }),
      msg("Uses your skill."),
    ].join(" "),
  ],
  "push": [
    msg("Earth Shatter"),
    [
      msg("After a player whom you Blocked acts, push their striker (if none, any piece of theirs) {push} mm away, from within {range} mm of Earth.", {
        "range": 200,
        "push": 100,
      }),
      msg("If it stays in range, that heavy hit knocks it out, and you may push another enemy, with no knockout."),
    ].join(" "),
  ],
  "shatter": [
    msg("Earth Shatter"),
    msg("If Earth's hit lands, push another enemy in range {push} mm away.", {
      "push": 100,
    }),
  ],
  "pause": [
    msg("Thunder Shock: pause"),
    msg("As Thunder attacks, pause any enemy piece (no move or strike next round), and steal a random card."),
  ],
  "peek": [
    msg("Thunder Shock: peek"),
    msg("As Thunder attacks, see a random card of a rival's, and steal it."),
  ],
};
