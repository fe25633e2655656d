// Starts the download before the page is laid out, which on a slow phone takes a second. `boot.js` does the rest.
{
  const program = /** @type {HTMLElement} */ (document.getElementById("program"));
  const { wasm, bindings } = /** @type {Program} */ (program.dataset);
  const download = fetch(wasm);
  download.catch(() => undefined);
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: bindings }));
  if (location.hash) document.body.dataset.screen = "loading";
  window.misstepStart = { download, bindings };
}
