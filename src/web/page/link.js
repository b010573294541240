// The link that carries the whole work. docs/page.md gives its format, which every later release must read.
import { MOST_BYTES, workFrom } from "./work.js";

/** @import {Work} from "./types.js" */

/**
 * @param {Work} work
 * @returns {Promise<string>} the fragment, with its "#"
 */
export async function encodeLink({ path, text, system }) {
  const json = new Blob([JSON.stringify({ path, text, system })]);
  if (json.size > MOST_BYTES) throw new Error("the text is too long");
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `#v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment */
export function isLink(fragment) {
  return /^#v\d+=/.test(fragment);
}

/** @param {string} base64url */
async function unpack(base64url) {
  const packed = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new RangeError("too long");
}

/**
 * @param {string} fragment
 * @returns {Promise<Work>}
 */
export async function decodeLink(fragment) {
  if (!fragment.startsWith("#v1=")) throw new Error("it was made by a later release of this page");
  try {
    return workFrom(JSON.parse(await unpack(fragment.slice("#v1=".length))));
  } catch (cause) {
    throw new Error(cause instanceof RangeError ? "its text is too long" : "it is damaged or cut short", {
      cause,
    });
  }
}
