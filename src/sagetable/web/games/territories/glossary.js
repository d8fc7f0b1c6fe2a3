// The wording of cards and skills is the server's, which also prints it and says it in a terminal.
import { request } from "../../shell/api.js";

const { territories } = await request("GET", "/page/glossary");

/** @type {Record<string, string>} By card. */
export const EFFECTS = territories.effects;

/** @type {Record<string, {name: string, text: string}>} By element. */
export const SKILLS = territories.skills;

/** @type {Record<string, [string, string]>} Each way to use a skill: its name, and what it does. */
export const SKILL_USES = territories.skill_uses;
