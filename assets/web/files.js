// The player's own files: picked or dropped ones, and downloads.
/** Of files taken together, each counts as at least this share of what is read in all. */
const MOST_FILES = 256;
/** What Windows and macOS leave in folders and archives. */
const SYSTEM_FILE = /\/(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;
/** @type {[string, number[]][]} */
const MARKS = [["utf-8", [0xef, 0xbb, 0xbf]], ["utf-16le", [0xff, 0xfe]], ["utf-16be", [0xfe, 0xff]]];
/** @type {Map<string, Uint8Array | undefined>} */
const files = new Map();
let limit = 0;

export const picked = (name) => files.get(name);

/** @param {number} bytes The most that the app reads of one file. Twice that is read in all. */
export function limit_files(bytes) {
  limit = bytes;
}

/** @param {string} label @returns {string | undefined} */
export function encoding_name(label) {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** A byte-order mark overrules the encoding. @param {Uint8Array} bytes @param {string} encoding */
export function decode(bytes, encoding) {
  const marked = MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  return new TextDecoder(marked?.[0] ?? encoding).decode(bytes);
}

/** @param {File} file @returns {Promise<Uint8Array | undefined>} */
const bytesOf = (file) => file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);

/** @param {File[]} given @returns {Promise<string[]>} Their names. */
export async function takeFiles(given) {
  const named = given.map((file) => [file.webkitRelativePath || file.name, file]);
  const shown = named.filter(([name]) => !name.includes("/.") && !SYSTEM_FILE.test(name)).sort(([one], [other]) => (one < other ? -1 : 1));
  let room = 2 * limit;
  for (const [name, file] of shown) {
    room -= file.size > limit ? 0 : Math.max(file.size, (2 * limit) / MOST_FILES);
    // One byte past the limit is enough for the app to refuse it.
    files.set(name, room < 0 ? undefined : file.size > limit ? new Uint8Array(limit + 1) : await bytesOf(file));
  }
  return shown.map(([name]) => name);
}

/** @param {boolean} folder @param {(names: string[]) => void} chosen */
export function pick(folder, chosen) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: folder });
  input.onchange = () => takeFiles([...input.files]).then(chosen);
  input.oncancel = () => chosen([]);
  try {
    input.showPicker();
  } catch {
    chosen([]);
  }
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
