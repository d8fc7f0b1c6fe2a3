// Data in a link: compressed with zlib, whose checksum shows any damage, and written in base64url.

// A browser inflates all that it is given at once, and a byte may become a thousand.
const CHUNK_BYTES = 1024;

/** @param {Blob} content */
export async function packForLink(content) {
  const packed = new Response(content.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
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
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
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
