/**
 * All that the shell knows of a game. The game that the server calls NAME lives in games/NAME/,
 * where game.js exports a `GameModule` as `game`, and game.css is loaded along with it.
 *
 * @import { GameEvent, Prompt, Seat } from "./contract.js"
 * @import { Pace } from "../table/pace.js"
 */
import { html } from "./dom.js";

/**
 * @template [View=unknown], [Event=GameEvent], [Guide=unknown]
 * @typedef {object} GameModule
 * @property {string} credit A sentence on who made the game, for the footer.
 * @property {() => Element} cover Art for the front page.
 * @property {() => Element} howToPlay
 * @property {(event: Event) => Element} badge A small picture for the event's line in the log.
 * @property {(view: View, seats: Seat[]) => Element} result The final standings, for the ending.
 * @property {(view: View, host: Host) => Surface<View, Event, Guide>} createSurface
 */

/**
 * The element that a game is played on. It is given the screen, less the top bar and the log.
 *
 * @template [View=unknown], [Event=GameEvent], [Guide=unknown]
 * @typedef {HTMLElement & {
 *   show(view: View, seats: Seat[]): void,
 *   play(event: Event, pace: Pace, after: View): Promise<void>,
 *   offer(prompts: Prompt<Guide>[]): void,
 * }} Surface
 * `show` draws a position at once, whatever was drawn before. `play` acts out one event, taking all
 * its time from `pace`; the view `after` its step is shown next. `offer` is called with the open
 * prompts once playback has caught up, and with none to withdraw them.
 */

/**
 * What the shell lends to a surface.
 *
 * @typedef {object} Host
 * @property {HTMLElement} caption The question and the latest event; the surface gives it a place.
 * @property {(text: string | null) => void} hint Puts a line under the question, or takes it away.
 * @property {(prompt: Prompt, action: string) => void} act Sends an action; shows any refusal.
 */

/** @type {Map<string, Promise<GameModule>>} */
const loaded = new Map();

/** @param {string} name */
export function loadGame(name) {
  const game = loaded.get(name) ?? fetchGame(`/static/games/${name}`);
  loaded.set(name, game);
  return game;
}

/**
 * @param {string} folder
 * @returns {Promise<GameModule>}
 */
async function fetchGame(folder) {
  const sheet = html("link", { rel: "stylesheet", href: `${folder}/game.css` });
  const styled = new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => reject(new Error("The game's artwork did not load."));
  });
  document.head.append(sheet);
  const [module] = await Promise.all([import(`${folder}/game.js`), styled]);
  return module.game;
}
