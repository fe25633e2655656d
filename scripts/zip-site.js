// Packs dist/ for itch.io, which wants index.html at the top of a zip.

import { writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { readSite } from "./site-files.js";

const target = process.argv[2] ?? "misstep-site.zip";
// itch.io compresses the files itself.
const files = [...readSite("dist")].filter(([name]) => !name.endsWith(".br"));
writeFileSync(target, zipSync(Object.fromEntries(files), { level: 9 }));
console.log(`Wrote ${target}`);
