// Writes the release that is made from trunk's output, and prints its size.
// usage: node scripts/finish-site.js TRUNK_OUTPUT DESTINATION

import { gzipSync } from "node:zlib";
import { makeRelease } from "./release.js";
import { readSite, writeSite } from "./site-files.js";

const NEEDED_TO_START = /^index\.html$|^misstep-/;

/** @type {(bytes: number, label: string) => void} */
const print = (bytes, label) => console.log(`${String(bytes).padStart(7)}  ${label}`);

const [source, destination] = process.argv.slice(2);
const files = makeRelease(readSite(source));
writeSite(destination, files);

let toStart = 0;
let total = 0;
for (const [name, contents] of files) {
  const bytes = gzipSync(contents, { level: 9 }).length;
  print(bytes, name);
  total += bytes;
  if (NEEDED_TO_START.test(name)) toStart += bytes;
}
print(toStart, "bytes gzipped before the first move, in English");
print(total, "bytes gzipped in all");
