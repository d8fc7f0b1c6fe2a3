/** @import { EngineCause, FromWorker, ToWorker } from "./protocol.js" */
import { preferredLanguages } from "../../web/shell/start.js";

// More stops than this in a minute would probably go on for ever, so the player is asked.
const MOST_RESTARTS = 2;
const RESTART_WINDOW_MS = 60_000;
const SILENCE_MS = 30_000;

/**
 * @typedef {object} State
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} progress From 0 to 1.
 * @property {{cause: EngineCause, detail: string}} [failure]
 *
 * @typedef {object} Listener
 * @property {() => void} changed The state has.
 * @property {(message: FromWorker) => void} message
 * @property {() => void} stopped Whatever the worker had been sent will not be answered.
 */

/** Starts the worker, and starts another if it stops. The worker holds nothing that is not stored. */
export class Supervisor {
  /** @type {State} */
  state = { phase: "loading", progress: 0 };
  #database;
  #listener;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {number[]} */
  #stops = [];
  /** @type {number | null} */
  #unansweredSince = null;

  /**
   * @param {string} database
   * @param {Listener} listener
   */
  constructor(database, listener) {
    this.#database = database;
    this.#listener = listener;
  }

  start() {
    // The damaged file may be in a cache.
    const skipCache = this.state.failure?.cause === "download";
    this.#end();
    this.#setState({ phase: "loading", progress: 0 });
    try {
      this.#worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    } catch (error) {
      return this.#fail("crash", String(error));
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    // A script that cannot be fetched gives an event with no message.
    this.#worker.onerror = ({ message }) => this.#fail(message ? "crash" : "download", message);
    const languages = preferredLanguages().join(",");
    this.#worker.postMessage({ type: "start", database: this.#database, languages, skipCache });
  }

  /** Ends the worker until the next `start`. */
  stop() {
    const wasRunning = this.state.phase === "ready";
    this.#end();
    this.#setState({ phase: "loading", progress: 0 });
    if (wasRunning) this.#listener.stopped();
  }

  /** @returns {Promise<void>} It stays pending through a failure, until a new start succeeds. */
  ready() {
    if (this.state.phase === "ready") return Promise.resolve();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** @param {ToWorker} message Dropped unless the worker is ready. */
  post(message) {
    if (this.state.phase !== "ready") return;
    const expectsReply = message.type === "request" || message.type === "open";
    if (expectsReply) this.#unansweredSince ??= performance.now();
    this.#worker?.postMessage(message);
  }

  /** A worker that hangs, or that the browser ends, gives no event. */
  restartIfSilent() {
    const since = this.#unansweredSince;
    if (since !== null && performance.now() - since > SILENCE_MS) this.#fail("crash", "no answer");
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#unansweredSince = null;
    if (message.type === "progress") {
      this.#setState({ phase: "loading", progress: message.progress });
    } else if (message.type === "ready") {
      this.#setState({ phase: "ready", progress: 1 });
      for (const resolve of this.#waiting.splice(0)) resolve();
    } else if (message.type === "failed") {
      this.#fail(message.cause, message.detail);
    } else {
      this.#listener.message(message);
    }
  }

  /**
   * @param {EngineCause} cause
   * @param {string} detail
   */
  #fail(cause, detail) {
    const now = performance.now();
    this.#stops = this.#stops.filter((at) => now - at < RESTART_WINDOW_MS);
    const wasRunning = this.state.phase === "ready";
    if (wasRunning && this.#stops.push(now) <= MOST_RESTARTS) {
      this.start();
    } else {
      this.#end();
      this.#setState({ phase: "failed", progress: 0, failure: { cause, detail } });
    }
    if (wasRunning) this.#listener.stopped();
  }

  #end() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = this.#unansweredSince = null;
  }

  /** @param {State} state */
  #setState(state) {
    this.state = state;
    this.#listener.changed();
  }
}
