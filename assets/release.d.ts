/** What `scripts/release.js` tells the service worker. */
type Release = {
  /** A hash of the whole site. */
  name: string;
  /** The text that this release's page ends with, and no other's. */
  pageMark: string;
  /** Every other file. One that is named after its contents has a hash to check them by. */
  files: { address: string; integrity?: string }[];
};

/** What the service worker tells a page about the release that the next visit will run. */
type WorkerReport = { name: string; isStored: boolean };
