/** @import { Update } from "../shell/contract.js" */

const NO_SUCH_TABLE = 4404;
const UNKNOWN_TOKEN = 4401;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;
const SILENCE_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} update
 * @property {(online: boolean) => void} online
 * @property {() => void} missing
 */

/** A table's live socket. When it drops, it comes back from the last step received. */
export class Connection {
  #id;
  #token;
  #since;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  /**
   * @param {string} id
   * @param {string | null} token
   * @param {number | null} since The step to play on from, or `null` for the present position.
   * @param {Listener} listener
   */
  constructor(id, token, since, listener) {
    this.#id = id;
    this.#token = token;
    this.#since = since;
    this.#listener = listener;
    this.#open();
  }

  /**
   * A socket can die without closing, as when a phone changes network. If a step that is known to
   * exist does not arrive, start again.
   *
   * @param {number} step
   */
  expect(step) {
    const socket = this.#socket;
    setTimeout(() => {
      if (socket && socket === this.#socket && (this.#since ?? 0) < step) this.#open();
    }, SILENCE_MS);
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #open() {
    this.close();
    const origin = location.origin.replace(/^http/, "ws");
    const query = this.#since === null ? "" : `?since=${this.#since}`;
    const protocols = this.#token ? ["sagetable", `bearer.${this.#token}`] : ["sagetable"];
    this.#socket = new WebSocket(`${origin}/api/tables/${this.#id}/live${query}`, protocols);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => this.#dropped(code);
  }

  /** @param {Update} update */
  #receive(update) {
    this.#since = update.step;
    this.#retryMs = FIRST_RETRY_MS;
    this.#listener.online(true);
    this.#listener.update(update);
  }

  /** @param {number} code */
  #dropped(code) {
    if (code === NO_SUCH_TABLE) return this.#listener.missing();
    if (code === UNKNOWN_TOKEN) this.#token = null;
    this.#listener.online(false);
    this.#timer = setTimeout(() => this.#open(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
  }
}
