/**
 * Follows a tournament, and takes a player to each new table.
 *
 * @import { TournamentState } from "../contract.js"
 */
import { goTo } from "../../shell/addresses.js";
import { request } from "../../shell/api.js";
import { readStored, writeStored } from "../../shell/storage.js";
import { ownPlayer } from "../../shell/visitor.js";
import { isDoneWith, isMember } from "../../table/state/membership.js";
import { keepFresh } from "../live.js";

const POLL_MS = 2000;
const RENEWAL_MS = 30_000; // a player's new name changes no version
const MOST_REMEMBERED = 20;

export class TournamentFeed {
  #id;
  #onChange;
  /** @type {number | undefined} */
  #version;
  #renewAt = 0;

  /**
   * @param {string} id
   * @param {(tournament: TournamentState) => void} onChange
   */
  constructor(id, onChange) {
    this.#id = id;
    this.#onChange = onChange;
  }

  refresh = async () => {
    const query = Date.now() < this.#renewAt ? `?version=${this.#version}` : "";
    /** @type {TournamentState | null} */
    const tournament = await request("GET", `/page/tournaments/${this.#id}${query}`);
    if (!tournament || tournament.version < (this.#version ?? 0)) return;
    [this.#version, this.#renewAt] = [tournament.version, Date.now() + RENEWAL_MS];
    this.#onChange(tournament);
  };

  /** @param {Element} element It goes on for as long as this is in the page. */
  keepFresh(element) {
    return keepFresh(element, POLL_MS, this.refresh);
  }
}

/** @param {TournamentState} tournament */
export function ownTable({ rounds }) {
  const id = ownPlayer()?.id ?? "";
  return rounds.at(-1)?.tables.find(({ players }) => players.includes(id));
}

/**
 * Only once for each table, so that its player can come back to look at the standings.
 *
 * @param {TournamentState} tournament
 */
export function goToNewTable(tournament) {
  const table = ownTable(tournament);
  if (table?.id && !table.source && noteArrival(table.id)) goTo(`/t/${table.id}`);
}

/**
 * Once a player's game is done, waits at its table for their next one.
 *
 * @param {Element} page
 * @param {import("../../table/state/store.js").Store} store
 */
export function followFromTable(page, store) {
  const { id, tournament } = store.state.table;
  if (!tournament || !isMember(store.state.table)) return;
  noteArrival(id);
  const feed = new TournamentFeed(tournament, goToNewTable);
  keepFresh(page, POLL_MS, async () => isDoneWith(store.state.table) && feed.refresh());
}

/**
 * @param {string} tableId
 * @returns {boolean} Whether it is the first.
 */
export function noteArrival(tableId) {
  const stored = readStored("tournament-tables");
  const seen = Array.isArray(stored) ? stored : [];
  if (seen.includes(tableId)) return false;
  writeStored("tournament-tables", [tableId, ...seen].slice(0, MOST_REMEMBERED));
  return true;
}
