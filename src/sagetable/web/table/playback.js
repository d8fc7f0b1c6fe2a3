/**
 * @import { GameEvent, Prompt, Table, Update } from "../shell/contract.js"
 * @import { Surface } from "../shell/game-module.js"
 */
import { Pace } from "./pace.js";

/**
 * @typedef {object} Audience
 * @property {(prompts: Prompt[]) => void} behind There are events to watch, which end at these.
 * @property {(event: GameEvent, live: boolean) => void} event Not `live` if it is only history.
 * @property {(table: Table) => void} caughtUp
 */

/** The server rolls and moves its bots at once. This plays their steps out, one by one. */
export class Playback {
  #surface;
  #audience;
  /** @type {Update[]} */
  #queue = [];
  /** @type {Pace | null} */
  #pace = null;

  /**
   * @param {Surface} surface
   * @param {Audience} audience
   */
  constructor(surface, audience) {
    this.#surface = surface;
    this.#audience = audience;
  }

  /** @param {Update} update */
  add(update) {
    this.#queue.push(update);
    if (!this.#pace) this.#drain();
  }

  skip() {
    this.#pace?.skip();
  }

  async #drain() {
    this.#pace = new Pace();
    let latest;
    while (this.#queue.length) {
      [latest] = this.#queue.splice(0, 1);
      await this.#play(latest, this.#pace);
    }
    this.#pace = null;
    if (latest) this.#audience.caughtUp(latest);
  }

  /**
   * @param {Update} update
   * @param {Pace} pace
   */
  async #play({ events, frames, seats, view, prompts }, pace) {
    const firstFramed = frames[0]?.step ?? Number.POSITIVE_INFINITY;
    for (const event of events) if (event.step < firstFramed) this.#audience.event(event, false);
    if (frames.length) this.#audience.behind(prompts);
    for (const frame of frames) {
      for (const event of events.filter(({ step }) => step === frame.step)) {
        this.#audience.event(event, true);
        // A fault in an animation must not stop the game: the next view puts everything right.
        await this.#surface.play(event, pace, frame.view).catch(reportError);
      }
      this.#surface.show(frame.view, seats);
    }
    this.#surface.show(view, seats);
  }
}
