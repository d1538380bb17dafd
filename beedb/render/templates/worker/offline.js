// A service worker that keeps the page, so that it opens offline. The page keeps its own puzzles.
// The host's page comes before the copy, and the publisher's other files are left alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = "index.html";
const FILES = [PAGE, "beedb.js", "beedb.css", "beedb.svg", "beedb-theme.css", "beedb-logo.png"];
const WAIT_MS = 3000;

/**
 * @param {string} file
 * @param {Response} response
 */
async function keep(file, response) {
  if (response.ok) await (await caches.open("beedb")).put(file, response);
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function answer(file, event) {
  const copy = await caches.match(file, { cacheName: "beedb" }).catch(() => undefined);
  const asked = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(asked.then((response) => keep(file, response.clone())).catch(() => {}));
  if (!copy) return asked;
  // The address of a script or a style has its digest, so a copy from that address is the one that the page wants.
  if (file !== PAGE) return copy.url === event.request.url ? copy : asked.catch(() => copy);
  /** @type {Promise<undefined>} */
  const late = new Promise((done) => setTimeout(done, WAIT_MS));
  const fresh = await Promise.race([asked.catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : copy;
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const url = event.request.url.split(/[?#]/)[0];
  const file = url.startsWith(scope) ? url.slice(scope.length) || PAGE : "";
  if (event.request.method === "GET" && FILES.includes(file)) event.respondWith(answer(file, event));
});
