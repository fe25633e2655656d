// Keeps one release of the site for offline play. `scripts/finish-site.js` fills in RELEASE and FILES.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share the origin, and other copies of this one too.
const PREFIX = `misstep:${worker.registration.scope}:`;
const CACHE = PREFIX + RELEASE;
const PAGE = "./index.html";
/** How long a visit waits for the network before it settles for the stored release. */
const PATIENCE_MS = 3000;

async function store() {
  const cache = await caches.open(CACHE);
  // The other files are named by their contents, so the copies just fetched will do.
  await cache.addAll([new Request(PAGE, { cache: "reload" }), ...FILES]);
  // An open page has all that it needs in memory, so taking over cannot disturb a game.
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request | string} request */
const stored = (request) => caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });

/**
 * The network comes first for the page, so that a new release shows on the very next visit.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (answer && answer.status < 400) return answer;
  const copy = await stored(PAGE);
  // Some hosts redirect `index.html`, and a navigation refuses a redirected response.
  return copy ? new Response(copy.body, copy) : fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode !== "navigate") event.respondWith(stored(request).then((copy) => copy ?? fetch(request)));
  else if (file === "" || file === "index.html") event.respondWith(page(request));
});
