// Tells the service worker in `dist/` which files make up this release, and weighs the first download.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** What the page fetches only when it is wanted. */
const ON_DEMAND = /^(locales\/|icon-)/;
/** The page has English built in, and never says what the terminal does. */
const UNUSED = /^locales\/en\/|terminal\.ftl$/;

/** @param {string} name */
const read = (name) => readFileSync(`dist/${name}`);

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((name) => name !== "sw.js" && statSync(`dist/${name}`).isFile())
  .sort();
const hash = createHash("sha256");
for (const name of files) hash.update(name).update(read(name));
const release = {
  name: hash.digest("hex").slice(0, 12),
  first: files.filter((name) => !ON_DEMAND.test(name)),
  later: files.filter((name) => ON_DEMAND.test(name) && !UNUSED.test(name)),
};
writeFileSync("dist/sw.js", `self.release = ${JSON.stringify(release)};\n${readFileSync("assets/sw.js")}`);

let total = 0;
for (const name of [...release.first, "sw.js"]) {
  const bytes = gzipSync(read(name), { level: 9 }).length;
  console.log(`${String(bytes).padStart(7)}  ${name}`);
  total += bytes;
}
console.log(`${String(total).padStart(7)}  bytes gzipped`);
