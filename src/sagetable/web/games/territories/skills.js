/** @type {Record<string, {name: string, text: string}>} By element. */
export const SKILLS = {
  wind: {
    name: "Gust Assault",
    text: "Moves 50 mm farther. Or, attacking, dodges the first counter or heavy hit.",
  },
  fire: {
    name: "Flame Burn",
    text: "If its hit lands, has a chance to knock out a second enemy in range.",
  },
  water: {
    name: "Torrent Strike",
    text: "Knocks out a striker whose hit on it you Blocked. Or spends a Revive card to revive and strike.",
  },
  earth: {
    name: "Earth Shatter",
    text: "Pushes a piece of a player you Blocked, and knocks it out if it stays in range. Or pushes after its own hit.",
  },
  thunder: {
    name: "Thunder Shock",
    text: "Attacking, pauses a piece or peeks at a hand, then steals a card, even if Blocked.",
  },
};

/** @type {Record<string, [string, string]>} Each way to use a skill: its name, and what it does. */
export const SKILL_USES = {
  dodge: [SKILLS.wind.name, "If Blocked, Wind dodges the first counter or heavy hit."],
  burn: [SKILLS.fire.name, "If the hit lands, a chance to knock out a second enemy in range."],
  shatter: [SKILLS.earth.name, "If the hit lands, push another enemy 100 mm away."],
  pause: [
    `${SKILLS.thunder.name}: pause`,
    "Freeze any enemy piece next round, and steal a random card.",
  ],
  peek: [`${SKILLS.thunder.name}: peek`, "See a random card of a rival's, and steal it."],
  torrent: [SKILLS.water.name, "Revive a piece, then Water strikes. Uses your skill."],
  counter: ["Counter with Water", `${SKILLS.water.name}: knock out the striker. Uses your skill.`],
};
