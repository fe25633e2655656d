/** The two files of one of the page's programs. */
type Program = { wasm: string; bindings: string };

interface Window {
  /** What `head-start.js` leaves for `boot.js`. */
  misstepStart: { download: Promise<Response>; bindings: string; withExtras: Program };
}
