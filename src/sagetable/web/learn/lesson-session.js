/**
 * @import { Announcer } from "../table/accessibility/announcer.js"
 * @import { GameView } from "../table/game-view.js"
 * @import { GameContext } from "./coached-table.js"
 * @import { Lesson } from "./course.js"
 * @import { Progress } from "./lesson-client.js"
 * @import { Pointer } from "./pointer.js"
 */

import { msg } from "../shell/messages.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { button } from "../shell/ui/dom.js";
import { isCaughtUp } from "../table/state/reducer.js";
import { Coach } from "./coach.js";
import { asUpdate, showCoachedTable } from "./coached-table.js";
import { LessonClient } from "./lesson-client.js";

/**
 * What a lesson is given by its page.
 *
 * @typedef {GameContext & LessonParts} LessonContext
 * @typedef {object} LessonParts
 * @property {Pointer} pointer
 * @property {Announcer} announcer Shared by all lessons, as screen readers miss a new live region.
 * @property {() => HTMLElement[]} finish Notes the lesson as learnt, and returns the next buttons.
 */

/** One lesson being taken: an ordinary game view, with a coach in its caption. */
export class LessonSession extends HTMLElement {
  #context;
  #client;
  #coach;

  /**
   * @param {LessonContext} context
   * @param {Lesson} lesson
   */
  constructor(context, lesson) {
    super();
    this.#context = context;
    this.#client = new LessonClient(context.name, lesson.name);
    this.#coach = new Coach(context.name, lesson);
  }

  disconnectedCallback() {
    this.#context.pointer.hide();
  }

  /**
   * Sets the table as it was after the last correct move.
   *
   * @param {(session: LessonSession) => boolean} show Puts it on the page, unless it is no longer wanted.
   * @param {boolean} replay Whether to play out what has led there.
   */
  async open(show, replay = true) {
    const { name } = this.#context;
    const client = this.#client;
    let progress = await client.attempt();
    if (!show(this)) return;
    const first = { ...asUpdate(name, progress, 0), ...(replay ? {} : { frames: [] }) };
    const context = { ...this.#context, client, coach: this.#coach };
    this.#hideGuidance();
    const { store, gameView } = showCoachedTable(this, context, first, async (action) => {
      const seen = progress.frames.length;
      progress = await client.attempt(action);
      if (!this.isConnected) return;
      this.#hideGuidance();
      const update = asUpdate(name, progress, seen);
      store.dispatch({ type: "update", update, at: Date.now(), isWhole: false });
    });
    /** @type {Progress | undefined} */
    let spoken;
    store.subscribe((state) => {
      if (!gameView.isConnected || !isCaughtUp(state) || state.answer || spoken === progress)
        return;
      spoken = progress;
      this.#speak(gameView, progress);
    });
  }

  #hideGuidance() {
    this.#coach.showTitleOnly();
    this.#context.pointer.hide();
  }

  /**
   * The coach speaks once every animation has finished.
   *
   * @param {GameView} gameView
   * @param {Progress} progress
   */
  #speak(gameView, progress) {
    this.#coach.speak(progress, this.#nextButtons(progress));
    const surface = gameView.querySelector(".surface");
    // A verdict is read out with the button that takes the focus.
    if (!surface || progress.standing !== "asked") return;
    this.#context.pointer.follow(surface, progress.trail);
    this.#context.announcer.say(progress.say);
  }

  /** @param {Progress} progress */
  #nextButtons({ standing }) {
    if (standing === "learnt") return this.#context.finish();
    const again = asyncHandler(() => this.open(() => this.isConnected, false));
    return standing === "missed"
      ? [button(msg("Try again"), again, { class: "primary", "data-testid": "try-again" })]
      : [];
  }
}

customElements.define("lesson-session", LessonSession);
