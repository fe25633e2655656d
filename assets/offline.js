// The page's side of offline play: it has `sw.js` store the release and look for a newer one, and offers that one.

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

/** Only `make dist` names a release. */
const release = document.getElementById("release")?.dataset.name;
const offer = /** @type {HTMLElement} */ (document.getElementById("new-release"));

let retryTimer = 0;
let retryMs = FIRST_RETRY_MS;

/** The worker keeps a release's cache while any tab holds the lock of that name. A tab holds it until it closes. */
async function holdRelease() {
  await navigator.locks.request(`misstep:${new URL(".", location.href)}:${release}`, { mode: "shared" }, () => {
    return new Promise(() => {});
  });
}

/** A browser announces its own connection coming back, but not the server's, so a failure is also tried again. */
function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(refresh, retryMs);
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

/** Has the worker store what it lacks and drop what no tab needs. It replies with a `WorkerReport`. */
function askWorker() {
  navigator.serviceWorker.controller?.postMessage("tidy");
}

/** @param {MessageEvent<WorkerReport>} event */
function readReport({ data: { name, isStored } }) {
  offer.hidden = !isStored || name === release;
  if (!isStored) retryLater();
}

/** @param {ServiceWorker} worker */
function retryIfInstallFails(worker) {
  worker.onstatechange = () => {
    if (worker.state === "redundant") retryLater();
    else worker.onstatechange = null;
  };
}

async function refresh() {
  askWorker();
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (!registration.installing) await registration.update();
    if (registration.installing) retryIfInstallFails(registration.installing);
  } catch {
    retryLater();
  }
}

function keepUpToDate() {
  navigator.serviceWorker.onmessage = readReport;
  navigator.serviceWorker.addEventListener("controllerchange", askWorker);
  addEventListener("online", refresh);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh();
  });
  refresh();
}

function askToKeepStorage() {
  // Firefox would ask the player, and is in no hurry to clear a site anyway.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => undefined);
}

offer.addEventListener("click", () => location.reload());
addEventListener("misstep-played", askToKeepStorage, { once: true });
try {
  if (release && navigator.serviceWorker) {
    holdRelease().catch(() => undefined);
    // Storing waits for the game, so as not to compete with its download.
    addEventListener("misstep-started", keepUpToDate, { once: true });
  }
} catch {
  // A sandboxed frame may forbid even a look at the worker. The game just needs the network there.
}
