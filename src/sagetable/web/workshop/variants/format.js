/**
 * A variant as a file, and as a link that holds that file in its `#` part: `#variant=DATA&v=1`.
 * The version comes last, so a link that was cut short has none. `service/variants.py` reads both.
 *
 * @import { Variant } from "../contract.js"
 */
import { requestRaw } from "../../shell/api.js";
import { fieldsOfLink, packForLink, unpackFromLink } from "../../shell/link-data.js";
import { msg } from "../../shell/messages.js";
import { plainVariant } from "./store.js";

const VERSION = 1;
// Just past the reader's limit, so that it can refuse a huge file without being sent all of it.
const MOST_SENT = 20_001;

/** @param {Variant} variant */
export function variantFile(variant) {
  const fields = { format: "sagetable-variant", version: VERSION, ...plainVariant(variant) };
  return new Blob([`${JSON.stringify(fields, null, 2)}\n`], { type: "application/json" });
}

/**
 * @param {Variant} variant
 * @returns {Promise<string>} The path of the page that shows it.
 */
export async function variantPath(variant) {
  return `/variant/shared#variant=${await packForLink(variantFile(variant))}&v=${VERSION}`;
}

/**
 * @param {Blob} file
 * @returns {Promise<Variant>} Checked and tidied.
 */
export async function readVariantFile(file) {
  const body = new Blob([file.slice(0, MOST_SENT)]);
  return (await requestRaw("POST", "/page/variants/read", { body })).json();
}

/** @param {string} link */
export async function readVariantLink(link) {
  const fields = fieldsOfLink(link);
  if (!fields.get("v"))
    throw new Error(
      msg("This link was cut short. Ask for it again, or for the variant as a file."),
    );
  const file = await unpackFromLink(fields.get("variant") ?? "", MOST_SENT).catch(() => {
    throw new Error(
      msg("This link was damaged on its way. Ask for it again, or for the variant as a file."),
    );
  });
  return readVariantFile(file);
}
