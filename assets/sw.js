// Keeps one release of the site for offline play. It does nothing until `make dist` has stamped it
// with a release, since under `trunk serve` it would keep serving old builds.

/** @typedef {{ name: string, first: string[], later: string[] }} Release */

const worker = /** @type {ServiceWorkerGlobalScope & { release?: Release }} */ (/** @type {unknown} */ (self));
// Other sites may share the origin, and other copies of this one too.
const PREFIX = `misstep:${worker.registration.scope}:`;
const CACHE = PREFIX + worker.release?.name;
const PAGE = "index.html";
/** How long a request waits for the network before it settles for the stored release. */
const PATIENCE_MS = 3000;

/** A file's name within the site. @param {string} url */
const nameOf = (url) => new URL(url).pathname.slice(new URL(worker.registration.scope).pathname.length) || PAGE;

/** @param {string} file */
const languageOf = (file) => file.match(/^locales\/([^/]+)\//)?.[1];

/** Each file is checked with the host, which need not send again one that has not changed. @param {string[]} files */
async function store(files) {
  const cache = await caches.open(CACHE);
  const copies = await Promise.all(files.map((file) => cache.match(file)));
  const missing = files.filter((_, index) => !copies[index]);
  // The page is asked for by the address that it was visited at, which is the copy that the browser has.
  const visits = await worker.clients.matchAll({ includeUncontrolled: true });
  const visited = visits
    .map(({ url }) => url)
    .find((url) => url.startsWith(worker.registration.scope) && nameOf(url) === PAGE);
  const put = async (/** @type {string} */ file) => {
    const response = await fetch((file === PAGE && visited) || file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await cache.put(file, response);
  };
  await Promise.all(missing.map(put));
}

/** A first visit stores only what it has fetched already. An update must not lose the rest. @param {Release} release */
async function install({ first, later }) {
  const copies = await Promise.all(later.map((file) => caches.match(file)));
  const wasStored = copies.some(Boolean);
  await store([...first, ...later.filter((file, index) => copies[index] || (wasStored && !languageOf(file)))]);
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
 * For a file that keeps its name from one release to the next, so that a new one shows at once.
 * @type {(request: Request, file: string) => Promise<Response>}
 */
async function networkFirst(request, file) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (answer && answer.status < 400) return answer;
  const copy = await stored(file);
  // Some hosts redirect `index.html`, and a navigation refuses a redirected response.
  return copy ? new Response(copy.body, copy) : fresh;
}

/** @param {Release} release */
function serve(release) {
  worker.addEventListener("install", (event) => event.waitUntil(install(release)));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
  // The page's only message says that play has begun, and in which language.
  worker.addEventListener("message", (event) => {
    event.waitUntil(store(release.later.filter((file) => [undefined, event.data].includes(languageOf(file)))));
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const file = nameOf(request.url);
    if (file === PAGE || release.later.includes(file)) event.respondWith(networkFirst(request, file));
    else if (request.mode !== "navigate") event.respondWith(stored(request).then((copy) => copy ?? fetch(request)));
  });
}

if (worker.release) serve(worker.release);
