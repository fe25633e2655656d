// Writes the release that is made from trunk's output, and prints its size.
// usage: node scripts/finish-site.js TRUNK_OUTPUT DESTINATION

import { brotliCompressSync, gzipSync } from "node:zlib";
import { makeRelease } from "./release.js";
import { readSite, writeSite } from "./site-files.js";

const NEEDED_TO_START = /^index\.html$|^misstep-/;
/** Only files named by their contents get a Brotli copy, which then cannot be mistaken for a newer file's. */
const WORTH_A_BROTLI_COPY = /^data\/|^misstep-/;

const [source, destination] = process.argv.slice(2);
const files = makeRelease(readSite(source));
const copies = new Map(
  [...files]
    .filter(([name]) => WORTH_A_BROTLI_COPY.test(name))
    .map(([name, contents]) => [`${name}.br`, brotliCompressSync(contents)]),
);
writeSite(destination, new Map([...files, ...copies]));

const sizes = [...files].map(([name, contents]) => {
  const gzip = gzipSync(contents, { level: 9 }).length;
  return { name, gzip, brotli: copies.get(`${name}.br`)?.length ?? gzip };
});

/** @type {(name: string, parts: typeof sizes) => (typeof sizes)[number]} */
const total = (name, parts) => ({
  name,
  gzip: parts.reduce((sum, part) => sum + part.gzip, 0),
  brotli: parts.reduce((sum, part) => sum + part.brotli, 0),
});

const neededToStart = sizes.filter(({ name }) => NEEDED_TO_START.test(name));
const totals = [total("before the first move, in English", neededToStart), total("in all", sizes)];
console.log("   gzip  Brotli");
for (const { name, gzip, brotli } of [...sizes, ...totals]) {
  console.log(`${String(gzip).padStart(7)} ${String(brotli).padStart(7)}  ${name}`);
}
