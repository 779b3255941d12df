// The player's own files: picked or dropped ones, and downloads.
/** Of files taken together, each counts as at least this share of what is read in all. */
const MOST_FILES = 256;
/** @type {Map<string, Uint8Array | undefined>} */
const files = new Map();
let limit = 0;

export const picked = (name) => files.get(name);

/** @param {number} bytes The most that the app reads of one file. Twice that is read in all. */
export function limit_files(bytes) {
  limit = bytes;
}

/** Unlike `file.text()`, this heeds a byte-order mark. @param {File} file @returns {Promise<Uint8Array | undefined>} */
function asUtf8(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : new TextEncoder().encode(reader.result));
    reader.readAsText(file, "utf-8");
  });
}

/** @param {File[]} given @returns {Promise<string[]>} Their names. */
export async function takeFiles(given) {
  const named = given.map((file) => [file.webkitRelativePath || file.name, file]);
  const shown = named.filter(([name]) => !name.includes("/.")).sort(([one], [other]) => (one < other ? -1 : 1));
  let room = 2 * limit;
  for (const [name, file] of shown) {
    room -= file.size > limit ? 0 : Math.max(file.size, (2 * limit) / MOST_FILES);
    // One byte past the limit is enough for the app to refuse it.
    files.set(name, room < 0 ? undefined : file.size > limit ? new Uint8Array(limit + 1) : await asUtf8(file));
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
