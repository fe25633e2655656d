// Packs dist/ for itch.io, which wants index.html at the top of a zip.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const target = process.argv[2] ?? "misstep-site.zip";
const names = readdirSync("dist", { recursive: true, encoding: "utf8" });
const files = names.filter((name) => statSync(`dist/${name}`).isFile());
writeFileSync(
  target,
  zipSync(Object.fromEntries(files.map((name) => [name, readFileSync(`dist/${name}`)])), { level: 9 }),
);
console.log(`Wrote ${target}`);
