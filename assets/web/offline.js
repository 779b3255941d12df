// The service worker. A release's files have a folder named for their content, so only the page
// itself is ever stale: it comes from the network while there is one.
const FILES = ["./", "@FILES@"];
const PREFIX = `hanoi ${registration.scope} `;
const CACHE = `${PREFIX}@APP@`;
const PATIENCE_MS = 4000;

addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.filter((it) => it.startsWith(PREFIX) && it !== CACHE).map((it) => caches.delete(it)));
  event.waitUntil(caches.keys().then(dropOld).then(() => clients.claim()));
});

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const kept = await cache.match(path);
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const fresh = await fetch(path, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return fresh?.ok ? fresh : kept;
}

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
