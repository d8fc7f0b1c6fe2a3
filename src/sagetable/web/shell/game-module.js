/**
 * All that the shell knows of a game. The game that the server calls NAME lives in games/NAME/web,
 * where game.js exports a `GameModule` as `game`, and game.css is loaded along with it. To keep
 * the front page light, game.js may export just a `GameSummary` that names its `fullModule`.
 *
 * @import { GameEvent, OptionEntry, Options, OptionValue, Prompt, Seat } from "./contract.js"
 * @import { Pace } from "../table/playback/pace.js"
 */
import { loadStyles } from "./ui/styles.js";

/**
 * @typedef {Pick<GameModule, "credit" | "cover"> & {fullModule?: string}} GameSummary
 * With `fullModule: "table"`, the `GameModule` is in table.js, beside table.css.
 */

/**
 * @template [Option=OptionEntry]
 * @typedef {object} OptionEditing
 * @property {Option} option
 * @property {number} players
 * @property {OptionValue} value
 * @property {(value: OptionValue) => void} onChange
 * @property {(watcher: (form: FormValues) => void) => void} watch The watcher is called once the
 *   form is drawn, and after each change to it.
 */

/**
 * @typedef {{names: string[], options: Options}} FormValues The players' names, and every option.
 * @typedef {{name: string, label: string, options: string[]}} OptionGroup
 */

/**
 * @template [View=unknown], [Event=GameEvent], [Guide=unknown], [Details=unknown]
 * @typedef {object} GameModule
 * @property {string} credit A sentence on who made the game, for the footer.
 * @property {() => Element} cover Art for the front page.
 * @property {(ruleDetails: Details) => Element} howToPlay
 * @property {(event: Event) => Element} badge A small picture for the event's line in the log.
 * @property {(view: View, seats: Seat[]) => Element} result The final standings, for the ending.
 * @property {(view: View, context: SurfaceContext) => Surface<View, Event, Guide>} createSurface
 * @property {Secrets<View, Event, Guide>} [secrets]
 * @property {boolean} [hasPlans] Whether its Python definition has `planning`.
 * @property {[keys: string, use: string][]} [keys] The game's own, for the list in the settings.
 * @property {string[]} [featured] Options that the set-up shows outside the house rules.
 * @property {string} [starterLabel] In place of "Who starts".
 * @property {Record<string, (editing: OptionEditing<never>) => Element>} [optionEditors] For the
 *   game's own kinds of option.
 * @property {OptionGroup[]} [optionGroups] Sections of the house rules, each collapsed at first.
 * @property {(options: Options, oldSeats: number[]) => Options} [reseated] For options that name a
 *   seat: their values once the players have changed places. `oldSeats` is by new seat.
 */

/**
 * What a shared screen must know of a game with hidden cards. None of it may touch the browser.
 *
 * @template [View=unknown], [Event=GameEvent], [Guide=unknown]
 * @typedef {object} Secrets
 * @property {(prompt: Prompt<Guide>, view: View, isAutoPassing: boolean) => boolean} isPrivate
 *   Whether it is offered only after its player has lifted the cover.
 * @property {(view: View) => number | null} holder The seat whose secrets the view has.
 * @property {(view: View) => View} conceal The view without them.
 * @property {(event: Event) => boolean} isNews Whether its secret is worth telling to its seats.
 * @property {(view: View) => string | null} passingStretch An id for the present part of the game,
 *   if a player can pass for all of it without being asked again.
 */

/**
 * The element that a game is played on. It is given the screen, less the top bar and the log.
 *
 * @template [View=unknown], [Event=GameEvent], [Guide=unknown]
 * @typedef {HTMLElement & {
 *   show(view: View, seats: Seat[]): void,
 *   play(event: Event, pace: Pace): Promise<void>,
 *   offer(prompts: Prompt<Guide>[]): void,
 *   showAutoPass?(seats: number[]): void,
 * }} Surface
 * `show` draws a position at once, whatever was drawn before, with every card that the view has.
 * `play` acts out one event, taking all its time from `pace`; the view after its step is shown
 * next. `offer` is called with the open prompt once playback has caught up, and with none to
 * withdraw it. Just before this browser's time runs out, a `last-call` event bubbles up from the
 * caption. A surface keeps nothing of its own but the decision that is being made.
 */

/**
 * What the shell gives a surface: shared elements, and the ways to reach the server.
 *
 * @typedef {object} SurfaceContext
 * @property {HTMLElement} caption The question and the latest event; the surface gives it a place.
 * @property {Options} [options] The table's options.
 * @property {unknown} ruleDetails What the game's `rule_details` says of the rules in force.
 * @property {string} [tableId] Empty in a lesson, and missing in a review.
 * @property {(text: string | null) => void} hint Puts a line under the question, or takes it away.
 * @property {HTMLElement} handOver The cover between players at a shared screen. A game with
 *   secrets gives it a place.
 * @property {(prompt: Prompt, action: string) => Promise<string | null>} act Sends an action. Any
 *   refusal is shown, and returned.
 * @property {(seat: number, through: string | null) => void} [autoPass] Starts passing for a seat
 *   through a stretch of the game, or stops.
 * @property {(prompt: Prompt, pointing: object) => Promise<unknown>} preview
 */

/**
 * @param {string} name
 * @param {string} file In the game's web folder.
 */
export function gameFile(name, file) {
  return new URL(`../../games/${name}/web/${file}`, import.meta.url);
}

/** @param {string} name */
export function loadGameSummary(name) {
  return /** @type {Promise<GameSummary>} */ (load(gameFile(name, "game")));
}

/** @param {string} name */
export async function loadGame(name) {
  const summary = await loadGameSummary(name);
  const { fullModule } = summary;
  const game = fullModule ? await load(gameFile(name, fullModule)) : summary;
  return /** @type {GameModule} */ (game);
}

/**
 * @param {string} name
 * @returns {Promise<import("../help/contract.js").Advice>}
 */
export async function loadAdvice(name) {
  await loadGame(name); // its style sheet must come first, so that this one overrides it
  return (await loadStyled(gameFile(name, "advice"))).advice;
}

/** @param {URL} stem */
async function load(stem) {
  return (await loadStyled(stem)).game;
}

/** @param {URL} stem The address of a script and its style sheet, without the extension. */
export async function loadStyled(stem) {
  const [module] = await Promise.all([import(`${stem}.js`), loadStyles(new URL(`${stem}.css`))]);
  return module;
}
