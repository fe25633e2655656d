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

/** Safari has all of these from 16, Chrome from 108 and Firefox from 121. `scripts/lower-css.js` aims at the same. */
const NEEDED_CSS = "selector(:has(a)) and (height: 1dvh) and (container-type: size)";
/** After this long, the loading screen says that something may be wrong. It goes on waiting. */
const SLOW_MS = 10_000;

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

/** Compiles the program as it arrives, runs it, and waits until it has drawn the page. */
async function runProgram() {
  const { download, bindings } = window.misstepStart;
  // Compiling as it arrives needs the right type, which not every host sends.
  const typed = download.then(({ body }) => new Response(body, { headers: { "content-type": "application/wasm" } }));
  /** @type {[WebAssembly.Module, { initSync: (options: { module: WebAssembly.Module }) => unknown }]} */
  const [module, { initSync }] = await Promise.all([WebAssembly.compileStreaming(typed), import(bindings)]);
  const started = new Promise((resolve) => addEventListener("misstep-started", resolve, { once: true }));
  initSync({ module });
  await started;
}

async function start() {
  const stopHolding = holdEarlyTaps();
  const slowTimer = setTimeout(() => byId("slow").removeAttribute("hidden"), SLOW_MS);
  try {
    await runProgram();
    stopHolding()?.click();
  } catch (error) {
    stopHolding();
    fail(isPanic(error) ? "crashed" : "unloaded");
  }
  clearTimeout(slowTimer);
  byId("slow").hidden = true;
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
  start();
} else {
  fail("unsupported");
}
