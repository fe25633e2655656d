// Starts the download before the page is laid out, which on a slow phone takes a second. `boot.js` does the rest.
{
  const program = /** @type {HTMLElement} */ (document.getElementById("program"));
  const { wasm, bindings } = /** @type {Program} */ (program.dataset);
  const download = fetch(wasm);
  download.catch(() => undefined);
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: bindings }));
  if (location.hash) document.body.dataset.screen = "loading";
  // The loading screen introduces the game that a link names, or that its code's first letter stands for.
  const [, name, letter] = location.hash.match(/^#(bugs|timmy|wumpus)\b|[#/]([btw])\d+-/i) ?? [];
  const game = ["bugs", "timmy", "wumpus"].find((game) => game[0] === (name ?? letter)?.[0].toLowerCase());
  if (game) document.body.dataset.game = game;
  window.misstepStart = { download, bindings };
}
