/**
 * @import { Presence, Update } from "../../shell/contract.js"
 * @import { LiveSocket } from "../../shell/transport.js"
 * @import { TableClient } from "./client.js"
 */
import { language, msg } from "../../shell/messages.js";
import { transport } from "../../shell/transport.js";

const NO_SUCH_TABLE = 4404;
const UNKNOWN_TOKEN = 4401;
const FIRST_REFUSAL = 4000;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;
const STEP_OVERDUE_MS = 4000;
const HANDSHAKE_OVERDUE_MS = 10_000;
const HEARTBEAT_OVERDUE_MS = 25_000; // the server sends something every 15 seconds
const { isStandalone } = transport();
const OFFLINE = isStandalone ? msg("Waiting for Sagetable…") : msg("Offline. Reconnecting…");
const NETWORK_EVENTS = isStandalone ? [] : ["online", "offline"];
const RECONNECT_EVENTS = [...NETWORK_EVENTS, "pageshow", "visibilitychange"];

/**
 * @typedef {object} Listener
 * @property {(update: Update, isWhole: boolean) => void} update One that `isWhole` has the whole log.
 * @property {(presence: Presence) => void} presence
 * @property {(trouble: string) => void} trouble Empty once the connection works again.
 * @property {(reason: string) => void} missing
 */

/**
 * A table's live socket. When it drops, it comes back from the last step received. A socket can
 * also die without closing, as when a phone sleeps or changes network, so silence counts as a drop.
 */
export class Connection {
  #client;
  #since;
  #listener;
  /** @type {LiveSocket | null} */
  #socket = null;
  #isResuming = false;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  /** @type {number | undefined} */
  #undos;

  /**
   * @param {TableClient} client
   * @param {number | null} since The step to play on from, or `null` for the present position.
   * @param {Listener} listener
   */
  constructor(client, since, listener) {
    this.#client = client;
    this.#since = since;
    this.#listener = listener;
  }

  open() {
    this.#closeSocket();
    for (const type of RECONNECT_EVENTS) addEventListener(type, this.#wake);
    this.#isResuming = this.#since !== null;
    const { id, token } = this.#client;
    const since = this.#since === null ? "" : `&since=${this.#since}`;
    const query = `?presence=1&language=${language()}${since}`;
    const protocols = token ? ["sagetable", `bearer.${token}`] : ["sagetable"];
    this.#socket = transport().connect(`/api/tables/${id}/live${query}`, protocols);
    this.#socket.onopen = () => this.#allowSilence(HEARTBEAT_OVERDUE_MS);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = (event) => this.#dropped(event);
    this.#allowSilence(HANDSHAKE_OVERDUE_MS);
  }

  /** Connects for the whole log, as when all of it must be seen from another seat. */
  startAgain() {
    this.#since = null;
    this.open();
  }

  /** Reconnects after a request has timed out, since the socket may be dead too. */
  reconnectIfOpen() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#retry(OFFLINE);
  }

  close() {
    for (const type of RECONNECT_EVENTS) removeEventListener(type, this.#wake);
    this.#closeSocket();
  }

  /** @param {number} step One that is known to exist. If it does not arrive, start again. */
  expect(step) {
    const [socket, undos] = [this.#socket, this.#undos];
    setTimeout(() => {
      const isOverdue = (this.#since ?? 0) < step && undos === this.#undos;
      if (socket && socket === this.#socket && isOverdue) this.open();
    }, STEP_OVERDUE_MS);
  }

  /** @param {Event} event */
  #wake = (event) => {
    if (event.type === "offline") this.#listener.trouble(OFFLINE);
    // Even then it is worth a try: the server may be on this very machine.
    if (event.type !== "visibilitychange" || !document.hidden) this.open();
  };

  #closeSocket() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} ms */
  #allowSilence(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(OFFLINE), ms);
  }

  /** @param {Update | {presence: Presence}} message */
  #receive(message) {
    this.#allowSilence(HEARTBEAT_OVERDUE_MS);
    this.#retryMs = FIRST_RETRY_MS;
    this.#listener.trouble("");
    if ("presence" in message) return this.#listener.presence(message.presence);
    const isAfterUndo = message.undos !== (this.#undos ?? message.undos);
    this.#undos = message.undos;
    // A new socket that carries on from a step cannot know that it was taken back meanwhile.
    if (isAfterUndo && this.#isResuming) return this.startAgain();
    const isWhole = isAfterUndo || this.#since === null;
    this.#isResuming = false;
    this.#since = message.step;
    this.#listener.update(message, isWhole);
  }

  /** @param {CloseEvent} event */
  #dropped({ code, reason }) {
    if (code === NO_SUCH_TABLE) {
      this.close();
      this.#listener.missing(reason);
    } else if (code === UNKNOWN_TOKEN && this.#client.token) {
      const socket = this.#socket;
      this.#client.loseSeat().then(() => socket === this.#socket && this.open());
    } else {
      this.#retry(code > FIRST_REFUSAL ? reason : OFFLINE);
    }
  }

  /** @param {string} trouble */
  #retry(trouble) {
    this.#closeSocket();
    this.#listener.trouble(trouble);
    this.#timer = setTimeout(() => this.open(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
  }
}
