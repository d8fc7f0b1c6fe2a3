/** @import { Links, Prompt, Table } from "../shell/contract.js" */
import { request } from "../shell/api.js";

/** What this browser can ask of one table, and the token that it asks with. */
export class TableClient {
  /** @type {string | null} */
  token = null;
  removed = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  async findToken() {
    const found = await request("GET", `/page/tables/${this.id}/token`);
    this.token = found.token;
    this.removed = found.removed;
  }

  /** The server has refused the token, which only a removal makes it do. */
  loseSeat() {
    this.token = null;
    this.removed = true;
  }

  /** @param {string} token From a private link. Its seats become this browser's too. */
  async carry(token) {
    await request("POST", `/page/tables/${this.id}/carry`, { token });
  }

  /** @returns {Promise<Links>} */
  links() {
    return request("GET", `/page/tables/${this.id}/links`, { token: this.token });
  }

  /**
   * @param {Prompt} prompt
   * @param {object} pointing
   * @returns {Promise<unknown>}
   */
  preview(prompt, pointing) {
    const body = { prompt: prompt.id, ...pointing };
    return request("POST", `/page/tables/${this.id}/preview`, { body, token: this.token });
  }

  /**
   * @param {Prompt} prompt
   * @param {"hint" | "overlay"} kind
   */
  advice(prompt, kind) {
    const body = { prompt: prompt.id, kind };
    return request("POST", `/page/tables/${this.id}/advice`, { body, token: this.token });
  }

  /** @param {number} undos As last seen, so that asking twice takes back only one choice. */
  undo(undos) {
    return request("POST", `/page/tables/${this.id}/undo`, { body: { undos }, token: this.token });
  }

  /** @param {string} name */
  async join(name) {
    this.token = (await this.#ask("POST", "join", { name })).token;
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
   */
  handTo(seat, bot) {
    return this.#ask("PUT", `seats/${seat}`, { bot });
  }

  /** @param {number} seat */
  vacate(seat) {
    return this.#ask("DELETE", `seats/${seat}`);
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
    return request(method, `/api/tables/${this.id}/${route}`, { body, token: this.token });
  }
}
