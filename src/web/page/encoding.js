// From a file's bytes to text. The encodings are told apart as in src/base/encoding.c, but the spelling stays
// as the user saved it.

/**
 * @param {Uint8Array} bytes
 * @returns {string | undefined} the kind of UTF-16 that they begin as, with a byte order mark or with ASCII
 */
function wideEncoding(bytes) {
  const head = String.fromCharCode(...bytes.subarray(0, 4));
  if (/^(?:\xff\xfe|(?:[\t-\r -~]\0){2})/.test(head)) return "utf-16le";
  if (/^(?:\xfe\xff|(?:\0[\t-\r -~]){2})/.test(head)) return "utf-16be";
  return undefined;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @returns {number} the length of the UTF-8 character there, or 0 if there is none
 */
function utf8Length(bytes, start) {
  const lead = bytes[start];
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  let code = lead & (0x7f >> length);
  for (let i = start + 1; i < start + length; i++) {
    if ((bytes[i] & 0xc0) !== 0x80) return 0;
    code = (code << 6) | (bytes[i] & 0x3f);
  }
  const overlong = code < [0x80, 0x800, 0x10000][length - 2];
  const surrogate = code >= 0xd800 && code <= 0xdfff;
  return overlong || surrogate || code > 0x10ffff ? 0 : length;
}

/**
 * UTF-8, in which each stray byte is Windows-1252: a file may have been edited in both.
 * @param {Uint8Array} bytes
 */
function decodeNarrow(bytes) {
  const utf8 = new TextDecoder();
  const windows = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  let text = "";
  let done = 0;
  for (let at = 0; at < bytes.length;) {
    const length = utf8Length(bytes, at);
    if (!length) {
      text += (at > done ? utf8.decode(bytes.subarray(done, at)) : "") + windows[bytes[at]];
      done = at + 1;
    }
    at += length || 1;
  }
  return text + utf8.decode(bytes.subarray(done));
}

/**
 * @param {Uint8Array} bytes
 * @returns {string} without a byte order mark
 */
export function decodeFile(bytes) {
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  if (text.includes("\0")) throw new Error("it is a binary file, not text");
  if (wide && bytes.length % 2) throw new Error("it is UTF-16 that is cut short");
  return text;
}
