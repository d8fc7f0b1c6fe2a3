/**
 * @import { Prompt, Update } from "../shell/contract.js"
 * @typedef {import("../shell/contract.js").LessonTable} Progress
 */
import { request } from "../shell/api.js";
import { msg } from "../shell/messages.js";
import { TableClient } from "../table/network/client.js";

const NOTICES = { asked: null, missed: msg("Not quite."), learnt: msg("Well played.") };

/** Stands in for a table. The server stores nothing, so each request carries the moves so far. */
export class LessonClient extends TableClient {
  #game;
  #route;
  /** @type {string[]} The correct moves so far. */
  #moves = [];

  /**
   * @param {string} game
   * @param {string} lesson
   */
  constructor(game, lesson) {
    super("");
    this.#game = game;
    this.#route = `/page/lessons/${game}/${lesson}`;
  }

  /**
   * @param {string[]} move The move to try, or none to fetch the present state.
   * @returns {Promise<Progress>}
   */
  async attempt(...move) {
    const moves = [...this.#moves, ...move];
    const progress = await request("POST", this.#route, { body: { moves }, seconds: 8 });
    if (progress.standing !== "missed") this.#moves = moves;
    return progress;
  }

  /**
   * @param {Prompt} prompt
   * @param {object} pointing
   */
  preview(prompt, pointing) {
    const body = { moves: this.#moves, pointing: { prompt: prompt.id, ...pointing } };
    return request("POST", this.#route, { body, seconds: 4 });
  }

  /**
   * The progress as a table's update. It is never `over`, so the result dialog does not open.
   *
   * @param {Progress} progress
   * @param {number} from The first step to play out.
   * @returns {Update}
   */
  asUpdate({ names, options, rule_details, frames, events, prompts, standing }, from) {
    const seats = names.map((name, seat) => {
      const mine = seat === 0;
      return {
        name,
        mine,
        person: mine,
        bot: mine ? null : "script",
        remote: false,
        open: false,
        person_id: null,
        resigned: false,
        removed: false,
        player: null,
      };
    });
    return {
      ...frames[frames.length - 1],
      id: this.id,
      game: this.#game,
      options,
      rule_details,
      seats,
      prompts,
      frames: frames.slice(from),
      events: events.filter(({ step }) => step >= from),
      to_act: prompts.map(({ seat }) => seat),
      notice: NOTICES[standing],
      rated: false,
      listed: false,
      tournament: null,
      cancelled: false,
      started: true,
      over: false,
      winner: null,
      winner_name: null,
      house_rules: [],
      house_rules_in_words: [],
      real_board: false,
      host: false,
      host_seats: [],
      seed_hash: "",
      rematch: null,
      time_limit: null,
      seq: frames.length,
      inherited: 0,
      undos: 0,
      aids: [],
      undo_request: null,
      clocks: [],
      chat: [],
    };
  }
}
