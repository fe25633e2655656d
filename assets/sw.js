// Stores one release of the site, and serves it without asking the network. Each release has a worker and a cache of
// its own. A new worker takes over once its release is stored, and goes on serving the files of older tabs.

const worker = /** @type {ServiceWorkerGlobalScope & { release: Release }} */ (/** @type {unknown} */ (self));
const { release, registration } = worker;
// Other sites may share the origin, and other copies of this one too.
const PREFIX = `misstep:${registration.scope}:`;
const CACHE = PREFIX + release?.name;
const PAGE = "index.html";
/** A download that has stalled must end, since no other update can begin until it does. */
const DOWNLOAD_LIMIT_MS = 120_000;

/** @param {string} url */
function isPage(url) {
  const { origin, pathname } = new URL(url);
  return [registration.scope, registration.scope + PAGE].includes(origin + pathname);
}

async function openTabs() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  return clients.filter((client) => isPage(client.url));
}

async function ourCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX));
}

/**
 * Reads a file to its end. The host is always asked, but need not send again what the browser has.
 * @param {string} address
 * @param {string} [integrity]
 */
async function download(address, integrity) {
  const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS);
  const response = await fetch(address, { cache: "no-cache", integrity, signal });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Some hosts redirect `index.html`, and a navigation refuses a response that remembers a redirect.
  return new Response(await response.arrayBuffer(), response);
}

/** Some hosts add a script to the page, so it is known by its mark rather than by a hash. */
async function downloadPage() {
  // The browser has a copy under the address that was visited.
  const [tab] = await openTabs();
  const page = await download(tab?.url ?? PAGE);
  const html = await page.clone().text();
  if (!html.includes(release.pageMark)) throw new Error(`${PAGE} is cut short, or from another release`);
  return page;
}

/** Nothing is stored until every file has come. The page goes in last, so a cache that has it is whole. */
async function storeRelease() {
  if (await caches.match(PAGE, { cacheName: CACHE })) return;
  const downloads = release.files.map(({ address, integrity }) => download(address, integrity));
  const [page, ...files] = await Promise.all([downloadPage(), ...downloads]);
  const cache = await caches.open(CACHE);
  await Promise.all(release.files.map(({ address }, index) => cache.put(address, files[index])));
  await cache.put(PAGE, page);
}

/** Each tab holds a lock with the name of its release's cache: see `offline.js`. */
async function dropUnusedReleases() {
  const names = await ourCaches();
  const tabs = await openTabs();
  const { held = [] } = await navigator.locks.query();
  const inUse = held.map((lock) => lock.name).filter((name) => name?.startsWith(PREFIX));
  // A tab with no lock is still loading, or is from a release that takes none. It might need any cache.
  if (inUse.length < tabs.length) return;
  // A newer worker is filling one of them.
  if (registration.installing || registration.waiting) return;
  const unused = names.filter((name) => name !== CACHE && !inUse.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** The browser, or another site on this origin, may have emptied the cache. @param {ExtendableMessageEvent} event */
async function tidyAndReport({ source }) {
  /** @type {WorkerReport} */
  const report = { name: release.name, isStored: true };
  try {
    await storeRelease();
  } catch {
    report.isStored = false;
  }
  source?.postMessage(report);
  await dropUnusedReleases();
}

/** @param {Request} request */
async function respond(request) {
  if (isPage(request.url)) return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
  // A tab on an older release asks for names that only its own cache has.
  for (const cacheName of new Set([CACHE, ...(await ourCaches())])) {
    const copy = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (copy) return copy;
  }
  return fetch(request);
}

// Only `make dist` names a release. Without one, this worker does nothing but replace any that came before it.
if (release) {
  worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(tidyAndReport(event)));
  worker.addEventListener("fetch", (event) => {
    const { url, mode } = event.request;
    const isOurs = mode === "navigate" ? isPage(url) : url.startsWith(registration.scope);
    if (isOurs) event.respondWith(respond(event.request));
  });
}
worker.addEventListener("install", () => worker.skipWaiting());
