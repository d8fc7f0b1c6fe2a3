/** @import { Catalogue, ListedTable, NewTable, Options, Prompt, Table, TableRequest } from "./contract.js" */
import { browserKey } from "./browser-key.js";

/** The server could not be reached or could not store: the same request may work later. */
export class Unavailable extends Error {}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, token?: string | null, asText?: boolean}} [extras]
 */
async function request(method, path, { body, token, asText } = {}) {
  const headers = new Headers({ "Sagetable-Browser": browserKey });
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Unavailable("The server is not answering.");
  });
  if (response.status === 204) return null;
  const answer = await (asText && response.ok ? response.text() : response.json()).catch(
    () => null,
  );
  if (response.ok && answer) return answer;
  const Failure = response.ok || response.status > 500 ? Unavailable : Error;
  throw new Failure(answer?.error ?? "The server could not do that.");
}

/** @param {unknown} failure */
export function reasonFor(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

/** @returns {Promise<Catalogue>} */
export function fetchCatalogue() {
  return request("GET", "/page/catalogue");
}

/** @returns {Promise<ListedTable[]>} */
export async function fetchMyTables() {
  return (await request("GET", "/page/tables")).tables;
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
 * Fails, with the cause, unless a game could start so.
 *
 * @param {string} game
 * @param {number} players
 * @param {Options} options
 */
export async function checkSetup(game, players, options) {
  await request("POST", "/page/check-setup", { body: { game, players, options } });
}

/**
 * @param {string} id
 * @param {string | null} token
 * @param {Prompt} prompt
 * @param {object} pointing
 * @returns {Promise<unknown>}
 */
export function fetchPreview(id, token, prompt, pointing) {
  const body = { prompt: prompt.id, ...pointing };
  return request("POST", `/page/tables/${id}/preview`, { body, token });
}

/**
 * @param {TableRequest} table
 * @param {number} starter The seat that is to start. It becomes seat 0, and the order is kept.
 * @returns {Promise<NewTable>}
 */
export function makeTable(table, starter) {
  /** @type {<T>(list: T[]) => T[]} */
  const rotated = (list) => [...list.slice(starter), ...list.slice(0, starter)];
  const body = { ...table, seats: rotated(table.seats), names: rotated(table.names) };
  return request("POST", "/api/tables", { body });
}

/**
 * @param {string} id
 * @param {string | null} token
 * @param {Prompt} prompt
 * @param {string} action
 * @returns {Promise<Table>}
 */
export function sendAction(id, token, prompt, action) {
  const body = { prompt: prompt.id, action };
  return request("POST", `/api/tables/${id}/actions`, { body, token });
}
