/**
 * @import { Prompt } from "../shell/contract.js"
 * @typedef {import("../shell/contract.js").LessonTable} Progress
 */
import { request } from "../shell/api.js";
import { TableClient } from "../table/network/client.js";

/** Stands in for a table. The server stores nothing, so each request carries the moves so far. */
export class LessonClient extends TableClient {
  #route;
  /** @type {string[]} The correct moves so far. */
  #moves = [];

  /**
   * @param {string} game
   * @param {string} lesson
   */
  constructor(game, lesson) {
    super("");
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
}
