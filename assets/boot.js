// Starts the game, and says so plainly when it cannot. Trunk's own loader fails in silence.

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** What the style sheet cannot do without. */
const NEEDED_CSS = 'selector(:has(a)) and (color: light-dark(red, red)) and (content: "" / "")';

/** @param {"unsupported" | "outdated" | "unloaded" | "crashed"} cause */
function fail(cause) {
  const { code } = byId("game").dataset;
  document.body.dataset.screen = "failed";
  byId("game").removeAttribute("data-status");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("failure-reason").textContent = byId(`failure-${cause}`).textContent;
  byId("failure-code").textContent = code ?? "";
  byId("failure-game").hidden = !code;
}

/** A Rust panic has been logged by the time that it surfaces, as a trap. @param {unknown} error */
const isPanic = (error) => error instanceof WebAssembly.RuntimeError;

/** Until the wasm takes over, a link shows the loading screen, and a button is pressed again for it. */
function holdEarlyTaps() {
  const early = new AbortController();
  /** @type {HTMLElement | null} */
  let pressed = null;
  const showScreen = () => {
    if (!document.documentElement.dataset.theme) document.body.dataset.screen = location.hash ? "loading" : "home";
  };
  /** @param {Event} event */
  const remember = ({ target }) => {
    pressed = target instanceof Element ? target.closest("#home button, #home .primary") : null;
    if (pressed) document.body.dataset.screen = "loading";
  };
  showScreen();
  addEventListener("hashchange", showScreen, { signal: early.signal });
  addEventListener("click", remember, { signal: early.signal });
  return () => {
    early.abort();
    return pressed;
  };
}

/** Gives the way to start a program, once it has come. @param {Promise<Response>} download @param {string} bindings */
async function load(download, bindings) {
  // Compiling as it arrives needs the right type, which not every host sends.
  const typed = download.then(({ body }) => new Response(body, { headers: { "content-type": "application/wasm" } }));
  /** @type {[WebAssembly.Module, { initSync: (options: { module: WebAssembly.Module }) => unknown }]} */
  const [module, { initSync }] = await Promise.all([WebAssembly.compileStreaming(typed), import(bindings)]);
  return async () => {
    const started = new Promise((resolve) => addEventListener("misstep-started", resolve, { once: true }));
    initSync({ module });
    return started;
  };
}

async function start() {
  const release = holdEarlyTaps();
  try {
    const run = await load(window.misstepStart.download, window.misstepStart.bindings);
    await run();
    release()?.click();
  } finally {
    release();
  }
}

/** What loads on demand is stored once play has begun, so that it never holds up the first move. */
async function keepForOffline() {
  let storedIn = "";
  const storeTheRest = async () => {
    const { lang } = document.documentElement;
    if (lang === storedIn) return;
    storedIn = lang;
    // Firefox would ask the player, and is in no hurry to clear a site anyway.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => undefined);
    (await navigator.serviceWorker.ready).active?.postMessage(lang);
  };
  try {
    const registered = navigator.serviceWorker.register("sw.js");
    addEventListener("misstep-played", storeTheRest);
    await registered;
  } catch {
    // Frames and private windows may forbid workers. The game just needs the network there.
  }
}

// A policy in the markup would forbid this inline script, and the one that reloads `trunk serve`.
const policy = { httpEquiv: "Content-Security-Policy", content: POLICY.join("; ") };
document.head.append(Object.assign(document.createElement("meta"), policy));
byId("reload").addEventListener("click", () => location.reload());

if (!CSS.supports(NEEDED_CSS)) {
  fail("outdated");
} else if (typeof WebAssembly === "object") {
  addEventListener("error", ({ error }) => isPanic(error) && fail("crashed"));
  addEventListener("unhandledrejection", ({ reason }) => isPanic(reason) && fail("crashed"));
  start().then(keepForOffline, (error) => fail(isPanic(error) ? "crashed" : "unloaded"));
} else {
  fail("unsupported");
}
