/**
 * @import { Ladder } from "./contract.js"
 * @import { Challenge, PuzzleContext } from "./puzzle-session.js"
 */
import { coachedFrame, loadFrameStyles } from "../learn/coached-table.js";
import { goTo, replaceHash } from "../shell/addresses.js";
import { reasonFor, request, Unavailable } from "../shell/api.js";
import { loadAdvice, loadGame } from "../shell/game-module.js";
import { msg } from "../shell/messages.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { engineWait, errorPage, errorPageWithRetry, openDialog } from "../shell/ui/components.js";
import { button, html, withTestId } from "../shell/ui/dom.js";
import { loadStyles } from "../shell/ui/styles.js";
import { Announcer } from "../table/accessibility/announcer.js";
import { dailyChallenge } from "./daily.js";
import { ladderList, practiceChallenge } from "./ladder.js";
import { mistakeChallenges } from "./mistakes.js";
import { today, watchProgress } from "./progress.js";
import { PuzzleSession } from "./puzzle-session.js";

const PRACTICE = /^#practice=(\d+)$/;
const MISTAKES = /^#mistakes=([\w-]+)\.(\d+)(?:\.(\d+))?$/; // a record, a seat, and which mistake

/** A game's daily puzzle, or else the practice puzzle or the mistake that the address names. */
export class PuzzlePage extends HTMLElement {
  #name;
  #goToTable;
  #listening = new AbortController();

  /**
   * @param {string} name The game's name.
   * @param {(id: string) => void} goToTable
   */
  constructor(name, goToTable) {
    super();
    this.#name = name;
    this.#goToTable = goToTable;
  }

  connectedCallback() {
    this.append(engineWait());
    this.#load().catch((failure) => {
      const page = failure instanceof Unavailable ? errorPageWithRetry : errorPage;
      this.replaceChildren(page(msg("The puzzle did not load"), reasonFor(failure)));
    });
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  async #load() {
    const [name, goToTable, hash] = [this.#name, this.#goToTable, location.hash];
    /** @type {Ladder} */
    const ladder = await request("GET", `/page/puzzles/${name}`);
    const [game, advice] = await Promise.all([loadGame(name), loadAdvice(name), loadFrameStyles()]);
    await loadStyles(new URL("puzzles.css", import.meta.url)); // last, so that it overrides
    if (!this.isConnected) return;
    const announcer = new Announcer();
    const context = { name, title: ladder.title, game, advice, announcer, goToTable };
    const puzzles = new Puzzles(context, ladder);
    this.replaceChildren(puzzles.frame, announcer);
    watchProgress(
      asyncHandler(() => puzzles.catchUp()),
      this.#listening.signal,
    );
    await puzzles.open(hash);
  }
}

/** Shows one puzzle at a time, and leads from each to the next. */
class Puzzles {
  #context;
  #ladder;
  #heading = html("h1", { tabindex: -1, "data-testid": "puzzle-heading" });
  #main = html("main");
  /** @type {Challenge | undefined} */
  #wanted;
  /** @type {Challenge | undefined} */
  #shown;

  /**
   * @param {PuzzleContext} context
   * @param {Ladder} ladder
   */
  constructor(context, ladder) {
    this.#context = context;
    this.#ladder = ladder;
    const menu = button(msg("Practice"), () => this.#showLadder(), { "data-testid": "practice" });
    this.frame = coachedFrame(context, { heading: this.#heading, menu, main: this.#main });
  }

  /** @param {string} hash */
  open(hash) {
    const [, number] = hash.match(PRACTICE) ?? [];
    const [, record, seat, which = 1] = hash.match(MISTAKES) ?? [];
    if (record) return this.#retry(record, Number(seat), Number(which) - 1);
    return number ? this.#practise(Number(number)) : this.#daily();
  }

  /** A phone may come back to this page days later. */
  async catchUp() {
    if (this.#shown?.isStale?.()) await this.#daily();
  }

  #daily() {
    return this.#begin(dailyChallenge(this.#context, today(), () => this.#showLadder()));
  }

  /**
   * @param {number} number
   * @returns {Promise<void>}
   */
  #practise(number) {
    const challenge = practiceChallenge(this.#context.name, this.#ladder, number, (next) =>
      nextButton(async () => (next ? this.#practise(next) : this.#showLadder())),
    );
    return this.#begin(challenge);
  }

  /**
   * @param {string} record
   * @param {number} seat
   * @param {number} index
   * @returns {Promise<void>}
   */
  async #retry(record, seat, index) {
    const challenges = await mistakeChallenges(record, seat, (next) =>
      nextButton(() => this.#retry(record, seat, next)),
    );
    if (challenges?.[index]) await this.#begin(challenges[index]);
    else if (this.frame.isConnected) goTo(`/r/${record}`, true);
  }

  /** @param {Challenge} challenge */
  async #begin(challenge) {
    this.#wanted = challenge;
    const session = new PuzzleSession(this.#context, challenge);
    await session.open(() => {
      if (!this.frame.isConnected || this.#wanted !== challenge) return false;
      replaceHash(challenge.hash);
      document.title = `${challenge.heading} · ${this.#context.title} · Sagetable`;
      this.#heading.textContent = challenge.heading;
      // Before any tap or key, a focused cell shows a stone, which would pass for part of the puzzle.
      if (!this.#shown || this.#shown.isStale?.()) this.#heading.focus();
      this.#shown = challenge;
      this.#main.replaceChildren(session);
      scrollTo(0, 0);
      return true;
    });
  }

  #showLadder() {
    /** @param {() => Promise<void>} begin */
    const leaveFor = (begin) => {
      dialog.close();
      asyncHandler(begin)();
    };
    const daily = button(msg("Daily puzzle"), () => leaveFor(() => this.#daily()), {
      "data-testid": "to-daily",
    });
    const dialog = openDialog(
      msg("Practice"),
      ladderList(this.#context.name, this.#ladder, (each) => leaveFor(() => this.#practise(each))),
      html("div", { class: "buttons more-links" }, daily),
    );
    withTestId("ladder", dialog);
  }
}

/** @param {() => Promise<void>} begin */
function nextButton(begin) {
  return button(msg("Next puzzle"), asyncHandler(begin), { "data-testid": "next-puzzle" });
}

customElements.define("puzzle-page", PuzzlePage);
