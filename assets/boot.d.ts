/** The two files of the page's program. */
type Program = { wasm: string; bindings: string };

interface Window {
  /** What `head-start.js` leaves for `boot.js`. */
  misstepStart: { download: Promise<Response>; bindings: string };
}
