// A built site as a map from each file's address to its contents.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Map<string, Buffer>} SiteFiles */

/** @type {(folder: string) => SiteFiles} */
export function readSite(folder) {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const names = entries.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** Replaces all that the folder holds. @type {(folder: string, files: SiteFiles) => void} */
export function writeSite(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
