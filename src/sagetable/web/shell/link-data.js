// Data in a link: compressed with zlib, whose checksum shows any damage, and written in base64url.
import { fromBase64Url, toBase64Url } from "./base64url.js";

// A browser inflates all that it is given at once, and a byte may become a thousand.
const CHUNK_BYTES = 1024;

/** @param {Blob} content */
export async function packForLink(content) {
  const packed = new Response(content.stream().pipeThrough(new CompressionStream("deflate")));
  return toBase64Url(await packed.arrayBuffer());
}

/** @param {string} link White space is ignored, since mail programs break long lines. */
export function fieldsOfLink(link) {
  return new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/\s/g, ""));
}

/**
 * Stops as soon as it has more than `mostBytes`.
 *
 * @param {string} data
 * @param {number} mostBytes
 */
export async function unpackFromLink(data, mostBytes) {
  const bytes = fromBase64Url(data);
  let sent = 0;
  const chunks = new ReadableStream({
    pull(controller) {
      if (sent >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(sent, sent + CHUNK_BYTES));
      sent += CHUNK_BYTES;
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(parts);
}
