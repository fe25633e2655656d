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

/** @param {string} id */
const addressOf = (id) => /** @type {HTMLLinkElement} */ (byId(id)).href;

/** @param {"unsupported" | "unloaded" | "crashed"} cause */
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

async function start() {
  const release = holdEarlyTaps();
  try {
    const { body } = await fetch(addressOf("wasm"));
    // Compiling as it arrives needs the right type, which not every host sends.
    const response = new Response(body, { headers: { "content-type": "application/wasm" } });
    /** @type {[WebAssembly.Module, { initSync: (options: { module: WebAssembly.Module }) => unknown }]} */
    const [module, { initSync }] = await Promise.all([
      WebAssembly.compileStreaming(response),
      import(addressOf("bindings")),
    ]);
    const started = new Promise((resolve) => addEventListener("misstep-started", resolve));
    initSync({ module });
    await started;
    release()?.click();
  } finally {
    release();
  }
}

/** What loads on demand is stored once play has begun, so that it never holds up the first move. */
async function keepForOffline() {
  const played = new Promise((resolve) => addEventListener("misstep-played", resolve));
  try {
    await navigator.serviceWorker.register("sw.js");
    await played;
    (await navigator.serviceWorker.ready).active?.postMessage("played");
  } catch {
    // Frames and private windows may forbid workers. The game just needs the network there.
  }
}

// A policy in the markup would forbid this inline script, and the one that reloads `trunk serve`.
const policy = { httpEquiv: "Content-Security-Policy", content: POLICY.join("; ") };
document.head.append(Object.assign(document.createElement("meta"), policy));
byId("reload").addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") {
  addEventListener("error", ({ error }) => isPanic(error) && fail("crashed"));
  addEventListener("unhandledrejection", ({ reason }) => isPanic(reason) && fail("crashed"));
  start().then(keepForOffline, (error) => fail(isPanic(error) ? "crashed" : "unloaded"));
} else {
  fail("unsupported");
}
