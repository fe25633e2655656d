// Starts the download before the page is laid out, which on a slow phone takes a second. `boot.js` does the rest.
{
  const first = /** @type {Program} */ (document.getElementById("program")?.dataset);
  // Trunk puts no hash in these names, so they borrow the other's, which keeps two releases apart in a cache.
  const release = first.wasm.replace(/\W/g, "");
  const withExtras = { wasm: `./misstep_bg.wasm?${release}`, bindings: `./misstep.js?${release}` };
  // An address that needs the extras, and that this misses, only takes longer to open.
  const wanted = /^#([a-z]+-)?(daily|trail|lesson|puzzles|missteps|edit)\b/.test(location.hash) ? withExtras : first;
  const download = fetch(wanted.wasm);
  download.catch(() => undefined);
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: wanted.bindings }));
  if (location.hash) document.body.dataset.screen = "loading";
  window.misstepStart = { download, bindings: wanted.bindings, withExtras };
}
