/**
 * A link that holds its own record, in its `#` part: `#record=DATA&at=STOP&v=1`. DATA is the
 * record's UTF-8, compressed with zlib, in base64url. The version comes last, so a link that was
 * cut short has none. People keep these links, so every version must stay readable.
 */
import { fieldsOfLink, packForLink, unpackFromLink } from "../shell/link-data.js";
import { language, msg } from "../shell/messages.js";

const VERSION = 1;
const LONGEST_DATA = 200_000;
const MOST_RECORD_BYTES = 2_000_000;

/**
 * @param {string} record
 * @param {number} at The stop of the review at which the link opens.
 * @returns {Promise<string>} The link's `#` part.
 */
export async function writeLinkHash(record, at) {
  const text = new Blob([record]);
  const data = await packForLink(text);
  if (data.length > LONGEST_DATA || text.size > MOST_RECORD_BYTES)
    throw new Error(msg("This game is too long for a link. Download its record, and send that."));
  return `#record=${data}&at=${at}&v=${VERSION}`;
}

/** @param {string} text A link or its `#` part, as opposed to a record that mentions one. */
export function isRecordLink(text) {
  return /^\s*\S*#record=/.test(text);
}

/**
 * @param {string} link
 * @returns {Promise<{record: Blob, at: number}>}
 */
export async function readLink(link) {
  const fields = fieldsOfLink(link);
  const [version, at] = ["v", "at"].map((name) => Number.parseInt(fields.get(name) ?? "", 10));
  const data = fields.get("record") ?? "";
  if (!version)
    throw new Error(
      msg("This link was cut short. Ask for the whole link again, or for the record as a file."),
    );
  if (version !== VERSION)
    throw new Error(msg("This link was made by a newer Sagetable. Update this one to open it."));
  if (data.length > LONGEST_DATA) {
    const most = LONGEST_DATA.toLocaleString(language());
    throw new Error(msg("This link is too long: the limit is {most} characters.", { most }));
  }
  const record = await unpackFromLink(data, MOST_RECORD_BYTES).catch(() => {
    throw new Error(
      msg("This link was damaged on its way. Ask for it again, or for the record as a file."),
    );
  });
  if (record.size > MOST_RECORD_BYTES)
    throw new Error(msg("This link holds more than 2 MB, which is the limit for a record."));
  return { record, at: Math.max(at || 0, 0) };
}
