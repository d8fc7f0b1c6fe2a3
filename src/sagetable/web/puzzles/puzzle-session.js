/**
 * @import { Advice, Marking } from "../help/contract.js"
 * @import { GameContext } from "../learn/coached-table.js"
 * @import { ExplainedSketch, Sketch } from "../review/contract.js"
 * @import { LessonTable, Prompt } from "../shell/contract.js"
 * @import { Announcer } from "../table/accessibility/announcer.js"
 * @import { Judgement } from "./contract.js"
 */
import { Coach } from "../learn/coach.js";
import { asUpdate, showCoachedTable } from "../learn/coached-table.js";
import { percent } from "../review/formatting.js";
import { LONG_TIMEOUT, request } from "../shell/api.js";
import { joined, msg } from "../shell/messages.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { button } from "../shell/ui/dom.js";
import { TableClient } from "../table/network/client.js";

/**
 * @typedef {GameContext & {advice: Advice, announcer: Announcer}} PuzzleContext
 * @typedef {Judgement & {played: Sketch | null, best: (ExplainedSketch & {region: unknown}) | null}} Verdict
 * @typedef {LessonTable & {seat: number, judgement?: Verdict}} Position
 */

/**
 * One puzzle, and how its kind keeps score.
 *
 * @typedef {object} Challenge
 * @property {string} route
 * @property {string} hash Its address within the page.
 * @property {string} heading For the top bar.
 * @property {() => string} title For the coach.
 * @property {() => number} [triesLeft] Without it, there is no limit, and the player may give up.
 * @property {() => boolean} [wasSolved] For one that is over when it is opened.
 * @property {(isRight: boolean) => void} [noteTry]
 * @property {() => boolean} [isStale] Whether its day has passed, or another tab has tried it.
 * @property {() => string} [postscript] A sentence for when it is over.
 * @property {() => HTMLElement[]} onward The buttons for then.
 */

/** Stands in for a table, for previews. */
class PuzzleClient extends TableClient {
  #route;

  /** @param {string} route */
  constructor(route) {
    super("");
    this.#route = route;
  }

  /**
   * @param {Prompt} prompt
   * @param {object} pointing
   */
  preview(prompt, pointing) {
    const body = { pointing: { prompt: prompt.id, ...pointing } };
    return request("POST", this.#route, { body, seconds: 4 });
  }
}

/** A puzzle being solved. The position never moves on: answers are drawn on it. */
export class PuzzleSession extends HTMLElement {
  #context;
  #challenge;

  /**
   * @param {PuzzleContext} context
   * @param {Challenge} challenge
   */
  constructor(context, challenge) {
    super();
    this.#context = context;
    this.#challenge = challenge;
  }

  /** @param {() => boolean} show Puts it on the page, unless it is no longer wanted. */
  async open(show = () => this.isConnected) {
    const isOver = this.#challenge.triesLeft?.() === 0;
    const position = await this.#ask({ reveal: isOver });
    const standing = isOver && this.#challenge.wasSolved?.() ? "learnt" : position.standing;
    if (show()) this.#draw({ ...position, standing });
  }

  /**
   * @param {{move?: string, reveal?: boolean}} body
   * @returns {Promise<Position>}
   */
  #ask(body) {
    return request("POST", this.#challenge.route, { body, ...LONG_TIMEOUT });
  }

  /** @param {string} move */
  async #answer(move) {
    const position = await this.#ask({ move, reveal: (this.#challenge.triesLeft?.() ?? 2) <= 1 });
    this.#challenge.noteTry?.(position.standing === "learnt");
    if (this.isConnected) this.#draw(position);
  }

  async #giveUp() {
    const position = await this.#ask({ reveal: true });
    if (this.isConnected) this.#draw(position);
  }

  /** @param {Position} position */
  #draw(position) {
    const { name, advice, announcer } = this.#context;
    const { standing, judgement } = position;
    const coach = new Coach(name, { title: this.#challenge.title() });
    const context = { ...this.#context, client: new PuzzleClient(this.#challenge.route), coach };
    const table = asUpdate(name, position, 0);
    const update = { ...table, seats: table.seats.map((seat) => ({ ...seat, bot: null })) };
    const { gameView } = showCoachedTable(this, context, update, (move) => this.#answer(move));
    if (!judgement) {
      coach.speak(position, []);
      announcer.say(position.say);
      return;
    }
    const surface = gameView.querySelector(".surface");
    if (surface) advice.mark(surface, update.view, markingsOf(judgement));
    const say = joined([
      ...inWords(judgement),
      (judgement.best && this.#challenge.postscript?.()) ?? "",
    ]);
    const heading = standing === "missed" && !judgement.played ? msg("The answer") : undefined;
    coach.classList.toggle("revealed", Boolean(heading));
    coach.speak({ standing, say, heading }, this.#buttons(judgement));
  }

  /** @param {Verdict} judgement */
  #buttons({ best }) {
    const again = asyncHandler(() => this.open());
    const giveUp = asyncHandler(() => this.#giveUp());
    const retries = [
      button(msg("Try again"), again, { "data-testid": "try-again" }),
      button(msg("Show the answer"), giveUp, { "data-testid": "show-answer" }),
    ];
    const buttons = best
      ? this.#challenge.onward()
      : retries.slice(0, this.#challenge.triesLeft ? 1 : 2);
    buttons[0].classList.add("primary");
    return buttons;
  }
}

/**
 * @param {Verdict} judgement
 * @returns {Marking[]}
 */
function markingsOf({ played, best, chance }) {
  const word = chance === null ? msg("Better") : msg("Best");
  /** @type {Marking[]} */
  const markings = played ? [{ tone: "played", word: msg("Played"), sketch: played }] : [];
  return best ? [...markings, { tone: "better", word, sketch: best }] : markings;
}

/** @param {Verdict} judgement */
function inWords({ best, chance, cost, drawback }) {
  const praise = best && [
    // A past mistake may have several good answers.
    chance === null
      ? msg("Better: {move}.", { move: best.label })
      : msg("Best: {move}.", { move: best.label }),
    best.why,
    best.region ? msg("Any shaded spot will do.") : "",
  ];
  return [cost === null ? "" : costInWords(cost, chance), ...(praise ?? [drawback ?? ""])];
}

/**
 * @param {number} cost
 * @param {number | null} chance
 */
function costInWords(cost, chance) {
  if (chance === null)
    return msg("That gives away about {amount} in chance of winning.", { amount: percent(cost) });
  return msg("That cuts your chance of winning from about {before} to {after}.", {
    before: percent(chance),
    after: percent(Math.max(0, chance - cost)),
  });
}

customElements.define("puzzle-session", PuzzleSession);
