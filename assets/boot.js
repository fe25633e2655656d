// Starts the game, and says so plainly when it cannot. Trunk's own loader fails in silence.

/** @param {string} reason */
function fail(reason) {
  document.body.dataset.screen = "failed";
  document.getElementById("game")?.removeAttribute("data-status");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("failure-reason")?.replaceChildren(reason);
}

/** @param {string} id */
const addressOf = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

async function start() {
  const { body } = await fetch(addressOf("wasm"));
  // Compiling as it arrives needs the right type, which not every host sends.
  const module = await WebAssembly.compileStreaming(
    new Response(body, { headers: { "content-type": "application/wasm" } }),
  );
  /** @type {{ initSync: (options: { module: WebAssembly.Module }) => unknown }} */
  const { initSync } = await import(addressOf("bindings"));
  initSync({ module });
}

const CRASHED = "Something went wrong inside Misstep. Your game was saved after its last move.";

if (location.hash.length > 1) document.body.dataset.screen = "loading";
document.getElementById("reload")?.addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") {
  // A Rust panic surfaces as a trap.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(CRASHED));
  start().then(
    async () => {
      // Only a finished site has a worker: under `trunk serve` it would keep serving old builds.
      if (!document.querySelector("meta[name=release]")) return;
      try {
        await navigator.serviceWorker.register("sw.js");
      } catch {
        // Frames and private windows may forbid workers. The game just needs the network there.
      }
    },
    (error) =>
      fail(error instanceof WebAssembly.RuntimeError ? CRASHED : "Misstep could not be loaded. Check your connection."),
  );
} else {
  fail("Misstep needs WebAssembly, which this browser lacks or has turned off.");
}
