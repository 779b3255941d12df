// The player's own files: picked or dropped ones, and downloads.

/** Of files taken together, each counts as at least this share of what is read in all. */
const MOST_FILES = 256;
/** So much of a picture or a document is enough for the app to say that it is not text. */
const HEAD_BYTES = 4096;
/** How PNG, JPEG, GIF, WebP, HEIC and MP4, PDF, and ZIP and Office files begin. */
const NOT_TEXT = /^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp|%PDF-|PK\x03\x04)/s;
/** Hidden files, and what Windows and macOS leave in folders and archives. */
const HIDDEN = /\/\.|\/(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;
/** @type {[string, number[]][]} */
const MARKS = [["utf-8", [0xef, 0xbb, 0xbf]], ["utf-16le", [0xff, 0xfe]], ["utf-16be", [0xfe, 0xff]]];

/**
 * @typedef {{name: string, file: Promise<File> | File}} Given Its name includes the folders that it came in.
 * @typedef {Uint8Array | Error | undefined} Contents Undefined if there was no room to read it.
 */

/** The latest file that came alone. The app reads it once. @type {Map<string, Contents>} */
let single = new Map();
/** The latest files that came together. The class table reads them again and again. @type {Map<string, Contents>} */
let several = new Map();
let classes = 0;
let limit = 0;

/** @param {number} bytes The most that the app reads of one file. Twice that is read in all. */
export function limit_files(bytes) {
  limit = bytes;
}

/** @param {string} path @returns {Uint8Array | undefined} */
export function picked(path) {
  const contents = single.get(path) ?? several.get(path);
  if (contents instanceof Error) throw contents;
  return contents;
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

/** @param {Blob} blob @returns {Promise<Uint8Array>} */
async function bytesOf(blob) {
  return new Uint8Array(await blob.arrayBuffer());
}

/** @param {Given[]} given @returns {Promise<Contents[]>} */
async function readAll(given) {
  // One byte past the limit is enough for the app to refuse a file.
  const tooLarge = new Uint8Array(limit + 1);
  const contents = [];
  const texts = [];
  for (const [index, entry] of given.entries()) {
    try {
      const file = await entry.file;
      const head = await bytesOf(file.slice(0, HEAD_BYTES));
      if (NOT_TEXT.test(String.fromCharCode(...head))) contents[index] = head;
      else if (file.size > limit) contents[index] = tooLarge;
      else texts.push({ index, file });
    } catch (error) {
      contents[index] = error;
    }
  }
  // The smallest come first, so that one student's large files do not cost another their mark.
  let room = 2 * limit;
  for (const { index, file } of texts.sort((one, other) => one.file.size - other.file.size)) {
    room -= Math.max(file.size, (2 * limit) / MOST_FILES);
    if (room >= 0) contents[index] = await bytesOf(file).catch((error) => error);
  }
  return contents;
}

/** A second `output.txt` becomes `output (2).txt`. @param {string[]} names @returns {string[]} */
function distinct(names) {
  const taken = new Set(names);
  const seen = new Set();
  return names.map((name) => {
    let free = name;
    for (let number = 2; seen.has(name) && taken.has(free); number++) free = name.replace(/(\.[^./]*)?$/, ` (${number})$&`);
    seen.add(name);
    taken.add(free);
    return free;
  });
}

/** @param {Given[]} given @returns {Promise<string[]>} The paths that `picked` knows them by. */
async function take(given) {
  const shown = given.filter(({ name }) => !HIDDEN.test(name));
  shown.sort((one, other) => (one.name > other.name) - (one.name < other.name));
  const contents = await readAll(shown);
  // Each class has a folder of its own, and no name begins with a slash. So no later file can answer to one of its paths.
  const folder = shown.length > 1 ? `/${++classes}/` : "";
  const paths = distinct(shown.map(({ name }) => name)).map((name) => folder + name);
  const files = new Map(paths.map((path, index) => [path, contents[index]]));
  single = folder ? new Map() : files;
  if (folder) several = files;
  return paths;
}

/** A folder's files, at any depth. One that has none stands for itself. @param {FileSystemEntry} entry @returns {Promise<Given[]>} */
async function filesIn(entry) {
  const name = entry.fullPath.slice(1);
  if (HIDDEN.test(name)) return [];
  try {
    if (entry.isFile) return [{ name, file: await new Promise((...settle) => entry.file(...settle)) }];
    const reader = entry.createReader();
    const readSome = () => new Promise((...settle) => reader.readEntries(...settle));
    const found = [];
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      for (const child of some) found.push(...(await filesIn(child)));
    }
    return found.length > 0 ? found : [{ name, file: new File([], name) }];
  } catch (error) {
    return [{ name, file: Promise.reject(error) }];
  }
}

/** @param {DataTransfer} transfer @returns {Promise<string[]>} */
export async function takeDropped(transfer) {
  // The items are gone after the first await.
  const found = [...transfer.items]
    .filter((item) => item.kind === "file")
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      return entry?.isDirectory ? filesIn(entry) : [{ name: file.name, file }];
    });
  return take((await Promise.all(found)).flat());
}

/** It stays in the page, because iOS can lose the answer of an input that does not. */
const picker = document.querySelector("#picker");

/** @param {boolean} folder */
export function pick(folder) {
  picker.value = "";
  picker.webkitdirectory = folder;
  picker.click();
}

/** @param {(paths: string[]) => void} chosen */
export function watchPicker(chosen) {
  const given = (file) => ({ name: file.webkitRelativePath || file.name, file });
  picker.onchange = () => take([...picker.files].map(given)).then(chosen);
}

/** @param {string} path @param {Uint8Array} bytes */
export function download(path, bytes) {
  const name = path.split("/").pop();
  // Phones add an extension of their own to a file that has no type.
  const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
