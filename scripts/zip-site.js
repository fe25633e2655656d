// Packs dist/ for itch.io, which wants index.html at the top of a zip.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const target = process.argv[2] ?? "misstep-site.zip";
const files = Object.fromEntries(readdirSync("dist").map((name) => [name, readFileSync(`dist/${name}`)]));
writeFileSync(target, zipSync(files, { level: 9 }));
console.log(`Wrote ${target}`);
