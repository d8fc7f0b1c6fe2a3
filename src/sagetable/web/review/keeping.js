import { fetchRecord, Unavailable } from "../shell/api.js";

/** The server's refusal of a record. */
export class BadRecord extends Error {
  /** @param {{error: string, line?: number | null, excerpt?: Record<string, string>}} problem */
  constructor({ error, line = null, excerpt = {} }) {
    super(error[0].toUpperCase() + error.slice(1));
    this.line = line;
    this.excerpt = excerpt;
  }
}

/**
 * Has the server keep a record, and goes to its review.
 *
 * @param {Blob | string} record A file goes as its bytes: the server has the one reader.
 */
export async function openRecord(record) {
  const response = await fetch("/api/records", { method: "POST", body: record }).catch(() => {
    throw new Unavailable("The server is not answering, or the file could not be read.");
  });
  const answer = await response.json().catch(() => ({
    error: `The server, or something in front of it, refused the record (${response.status}).`,
  }));
  if (!response.ok) throw new BadRecord(answer);
  location.assign(`/r/${answer.id}`);
}

/** @param {string} id */
export async function reviewTable(id) {
  await openRecord(await fetchRecord(id));
}
