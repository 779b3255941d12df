// Fetches a language's files, and keeps them for offline use. LANGUAGE_FILES comes with loader.js.

/** Each whole language's files, by name. @type {Map<string, Map<string, Uint8Array>>} */
const fetched = new Map();

/** @param {string} tag @param {string} name */
export const language_file = (tag, name) => fetched.get(tag)?.get(name);

/** On a first visit the service worker is not there yet, so the page fills its cache. @param {URL} url @param {Uint8Array} bytes */
async function keep(url, bytes) {
  const release = new URL(".", import.meta.url).pathname.split("/").at(-2);
  try {
    const cache = await caches.open(`hanoi ${new URL("..", import.meta.url)} ${release}`);
    await cache.put(url, new Response(bytes));
  } catch {
    // Over plain HTTP and in some frames, the page works only online.
  }
}

/** @param {string} tag @param {string} name @returns {Promise<[string, Uint8Array]>} */
async function fetchFile(tag, name) {
  const url = new URL(`languages/${tag}/${name}`, import.meta.url);
  const response = await fetch(url);
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(url);
  const bytes = new Uint8Array(await response.arrayBuffer());
  keep(url, bytes);
  return [name, bytes];
}

/** It never fails: the app finds the files missing, and says so. @param {string} tag */
export async function fetchLanguage(tag) {
  const files = (LANGUAGE_FILES[tag] ?? []).map((name) => fetchFile(tag, name));
  await Promise.all(files).then((all) => fetched.set(tag, new Map(all)), () => {});
}
