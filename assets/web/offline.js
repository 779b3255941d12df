// The service worker. A release's files have a folder named for their content, so only the page
// itself is ever stale: it comes from the network while there is one.
const PAGE = "index.html";
const FILES = [PAGE, "@FILES@"];
// languages.js adds the languages in use to the cache of this name.
const PREFIX = `hanoi ${registration.scope} `;
const CACHE = `${PREFIX}@APP@`;
const PATIENCE_MS = 4000;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = new URL(request.url).pathname.replace(/\/$/, `/${PAGE}`);
  const kept = await cache.match(path);
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  // A browser refuses a page that came by a redirect which it did not follow itself.
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) };
  const fresh = await fetch(request.url, options).catch(() => null);
  if (fresh?.ok || fresh?.type === "opaqueredirect") return fresh;
  // For that reason too it is a copy: some hosts redirect index.html to its folder.
  return new Response(kept.body, { headers: kept.headers });
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
