/** @import { Catalogue, ListedTable, Options, TableRequest } from "./contract.js" */
import { browserKey } from "./browser-key.js";
import { language, msg } from "./messages.js";
import { timeoutSignal, transport } from "./transport.js";

/** The server could not be reached or could not store: the same request may work later. */
export class Unavailable extends Error {}

/** No answer came in time, as happens when a connection has died without closing. */
export class TimedOut extends Unavailable {}

/** The server has no such table. */
export class NotFound extends Error {}

/** A house rule cannot be played. */
export class OptionRefused extends Error {
  /**
   * @param {string} reason
   * @param {string} option Its name.
   */
  constructor(reason, option) {
    super(reason);
    this.option = option;
  }
}

const USUAL_SECONDS = 15;
/** For a request that has the server replay a whole record, or compile its bots. */
export const LONG_TIMEOUT = { seconds: 120 };
/** A higher status is an outage, which may pass. */
const NOT_IMPLEMENTED = 501;
const RETRY_MS = 1000;

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, token?: string | null, asText?: boolean, seconds?: number}} [extras]
 *   `seconds` is the timeout.
 */
export async function request(method, path, { body, token, asText, seconds } = {}) {
  const response = await requestRaw(method, path, { body: JSON.stringify(body), token, seconds });
  if (response.status === 204) return null;
  const answer = await (asText ? response.text() : response.json()).catch(() => null);
  if (answer) return answer;
  throw new Unavailable(couldNot());
}

/**
 * `request`, for sending or receiving a file.
 *
 * @param {string} method
 * @param {string} path
 * @param {{body?: Blob | string, token?: string | null, seconds?: number}} extras A string is JSON.
 */
export async function requestRaw(method, path, { body, token, seconds }) {
  const headers = new Headers({
    "Sagetable-Browser": browserKey,
    "Sagetable-Language": language(),
  });
  if (typeof body === "string") headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const signal = timeoutSignal(1000 * (seconds ?? USUAL_SECONDS));
  const settings = { method, headers, signal, body };
  const response = await transport()
    .fetch(path, settings)
    .catch(() => {
      throw new (signal.aborted ? TimedOut : Unavailable)(notAnswering());
    });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  const citation = answer?.rule ? ` (${answer.rule})` : "";
  const reason = (answer?.error ?? couldNot()) + citation;
  if (response.status === 404) throw new NotFound(reason);
  if (answer?.option) throw new OptionRefused(reason, answer.option);
  throw new (response.status > NOT_IMPLEMENTED ? Unavailable : Error)(reason);
}

function notAnswering() {
  return transport().isStandalone
    ? msg("Sagetable is not answering.")
    : msg("The server is not answering.");
}

function couldNot() {
  return transport().isStandalone
    ? msg("Sagetable could not do that.")
    : msg("The server could not do that.");
}

/**
 * Repeats a request for as long as the server is unavailable and the answer is still wanted.
 *
 * @template Answer
 * @param {() => Promise<Answer>} ask Must be idempotent.
 * @param {() => boolean} isWanted
 * @param {(reason: string) => void} report Told of each failure that will be followed by a retry.
 */
export async function retryWhileUnavailable(ask, isWanted, report) {
  while (true) {
    try {
      return await ask();
    } catch (failure) {
      if (!(failure instanceof Unavailable && isWanted())) throw failure;
      report(failure.message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (!isWanted()) throw failure;
    }
  }
}

/**
 * The text to show for something that was thrown.
 *
 * @param {unknown} failure
 */
export function reasonFor(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

/** @returns {Promise<Catalogue>} */
export function fetchCatalogue() {
  return request("GET", "/page/catalogue");
}

/** @returns {Promise<{tables: ListedTable[], unreadable?: {id: string, error: string}[]}>} */
export function fetchMyTables() {
  return request("GET", "/page/tables");
}

/** @param {string} id */
export async function forgetTable(id) {
  await request("DELETE", `/page/tables/${id}`);
}

/**
 * @param {string} id
 * @returns {Promise<string>}
 */
export function fetchRecord(id) {
  return request("GET", `/api/tables/${id}/record`, { asText: true });
}

/**
 * Rejects, with the reason, unless a game can start with these players and options.
 *
 * @param {string} game
 * @param {number} players
 * @param {Options} options
 */
export async function checkSetup(game, players, options) {
  await request("POST", "/page/check-setup", { body: { game, players, options } });
}

/**
 * @param {TableRequest} table Any seat that its options name is counted from the starter.
 * @param {number} starter The seat that is to start. It becomes seat 0, and the order is kept.
 * @returns {Promise<string>} The table's id.
 */
export async function makeTable(table, starter) {
  /** @type {<T>(list: T[]) => T[]} */
  const rotated = (list) => [...list.slice(starter), ...list.slice(0, starter)];
  const body = { ...table, seats: rotated(table.seats), names: rotated(table.names) };
  return (await request("POST", "/api/tables", { body })).id;
}
