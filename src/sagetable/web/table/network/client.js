/** @import { Links, Prompt, Table } from "../../shell/contract.js" */
import { LONG_TIMEOUT, request } from "../../shell/api.js";
import { ownPlayer } from "../../shell/visitor.js";

/** @typedef {import("../../shell/contract.js").UndoAnswer} UndoAnswer */

/** The id of the prompt for a move that is being planned. */
export const PLAN_PROMPT = "plan";

const PLAY_SECONDS = 8;
const PREVIEW_SECONDS = 4;

/** The HTTP requests for one table, made with this browser's token. */
export class TableClient {
  /** @type {string | null} */
  token = null;
  removed = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  async findToken() {
    const found = await request("GET", `/page/tables/${this.id}/token`, { seconds: PLAY_SECONDS });
    // A seat may have been taken while this was being asked.
    this.token = found.token ?? this.token;
    this.removed = found.removed;
  }

  /** The server has refused the token, after a removal or because the device was signed out. */
  async loseSeat() {
    this.token = null;
    this.removed = true;
    if (ownPlayer()) await this.findToken().catch(() => {});
  }

  /** @param {string} token From a private link. Its seats become this browser's too. */
  async usePrivateLink(token) {
    await request("POST", `/page/tables/${this.id}/carry`, { token, seconds: PLAY_SECONDS });
  }

  /** @returns {Promise<Links>} */
  links() {
    return this.#askForPage("GET", "links");
  }

  /**
   * @param {Prompt} prompt
   * @param {object} pointing
   * @returns {Promise<unknown>}
   */
  preview(prompt, pointing) {
    const body = { prompt: prompt.id, ...pointing };
    const route = prompt.id === PLAN_PROMPT ? "plan/preview" : "preview";
    return this.#askForPage("POST", route, body, PREVIEW_SECONDS);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<import("../../club/contract.js").PlanState>}
   */
  plan(method, route, body) {
    return this.#askForPage(method, `plan${route}`, body);
  }

  decline() {
    return this.#askForPage("POST", "decline");
  }

  unlist() {
    return this.#askForPage("DELETE", "listing");
  }

  /**
   * @param {Prompt} prompt
   * @param {"hint" | "overlay"} kind
   */
  advice(prompt, kind) {
    const body = { prompt: prompt.id, kind };
    return this.#askForPage("POST", "advice", body, LONG_TIMEOUT.seconds);
  }

  /** @param {number} undos As last seen, so that asking twice takes back only one choice. */
  undo(undos) {
    return this.#askForPage("POST", "undo", { undos });
  }

  /**
   * @param {number} id Of the request to undo.
   * @param {UndoAnswer} answer
   */
  answerUndo(id, answer) {
    return this.#askForPage("POST", "undo/answer", { request: id, answer });
  }

  /** @param {string} name */
  async join(name) {
    this.token = (await this.#ask("POST", "join", { name })).token;
    // A player's own token is used instead, since it stops working when the device is signed out.
    if (ownPlayer()) await this.findToken();
  }

  /** @param {string} bot */
  startWith(bot) {
    return this.#ask("POST", "start", { bot });
  }

  /**
   * @param {Prompt} prompt
   * @param {string} action
   * @returns {Promise<Table>}
   */
  act(prompt, action) {
    return this.#ask("POST", "actions", { prompt: prompt.id, action });
  }

  /** @param {string} text */
  say(text) {
    return this.#ask("POST", "chat", { text });
  }

  /**
   * @param {number} seat
   * @param {string | null} bot A level, or `null` to hand the seat back to its player.
   * @param {number | null} personId Whom the seat must still belong to.
   */
  handTo(seat, bot, personId) {
    return this.#ask("PUT", `seats/${seat}?person_id=${personId}`, { bot });
  }

  /**
   * @param {number} seat
   * @param {number | null} personId Whom the seat must still belong to.
   */
  vacate(seat, personId) {
    return this.#ask("DELETE", `seats/${seat}${personId === null ? "" : `?person_id=${personId}`}`);
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#ask("POST", "resign", { seat });
  }

  /** @returns {Promise<string>} The id of the next table. */
  async rematch() {
    return (await this.#ask("POST", "rematch")).id;
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  #ask(method, route, body) {
    const sending = { body, token: this.token, seconds: PLAY_SECONDS };
    return request(method, `/api/tables/${this.id}/${route}`, sending);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  #askForPage(method, route, body, seconds = PLAY_SECONDS) {
    const sending = { body, token: this.token, seconds };
    return request(method, `/page/tables/${this.id}/${route}`, sending);
  }
}
