// Makes trunk's output into a release: a site whose files cannot be mixed up with those of any other.

import { createHash } from "node:crypto";
import { lowerStyles } from "./lower-css.js";

/** @typedef {import("./site-files.js").SiteFiles} SiteFiles */

/** Trunk hashes the names of the program's two files, and `makeRelease` those of the data. */
const NAMED_BY_CONTENTS = /^data\/|\.(wasm|js)$/;

/** @param {Buffer} contents */
const integrityOf = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** @param {(string | Buffer)[]} parts */
function shortHash(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** @type {(built: SiteFiles) => SiteFiles} */
export function makeRelease(built) {
  let page = lowerStyles(String(built.get("index.html")));
  const worker = String(built.get("sw.js"));

  /** @type {SiteFiles} */
  const files = new Map();
  for (const [name, contents] of built) {
    if (name.startsWith("data/")) {
      const address = name.replace(/(\.\w+)?$/, `-${shortHash([contents])}$1`);
      files.set(address, contents);
      // `src/web/data_files.rs` reads these.
      page += `<meta data-file="${name}" data-address="${address}" data-integrity="${integrityOf(contents)}">`;
    } else if (name !== "index.html" && name !== "sw.js") {
      files.set(name, contents);
    }
  }

  const name = shortHash([page, worker, ...files.keys(), ...files.values()]);
  /** @type {Release} */
  const release = {
    name,
    pageMark: `data-name="${name}"`,
    files: [...files].map(([address, contents]) =>
      NAMED_BY_CONTENTS.test(address) ? { address, integrity: integrityOf(contents) } : { address },
    ),
  };
  files.set("index.html", Buffer.from(`${page}<meta id="release" ${release.pageMark}>`));
  // A browser looks for a new release by comparing the worker's bytes.
  files.set("sw.js", Buffer.from(`self.release = ${JSON.stringify(release)};\n${worker}`));
  return files;
}
