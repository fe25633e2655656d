// Turns trunk's output into the release: one minified page under a content security policy, the
// wasm, and a service worker stamped for exactly these. Fails when the site is over its byte budget.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

const MOST_BYTES = 120_000;
const FOLDER = "dist";

/** @param {string} name */
const read = (name) => readFileSync(`${FOLDER}/${name}`);

/** @type {(content: string | Buffer, encoding: "hex" | "base64") => string} */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** The name of the file of a kind that trunk built. @param {string} ending */
function built(ending) {
  const name = readdirSync(FOLDER).find((file) => file.startsWith("misstep-") && file.endsWith(ending));
  if (!name) throw new Error(`trunk built no ${ending} file`);
  return name;
}

/** @type {(text: string, pattern: RegExp | string, replacement: string) => string} */
function replaceOne(text, pattern, replacement) {
  const replaced = text.replace(pattern, () => replacement);
  if (replaced === text) throw new Error(`found no ${pattern} to replace`);
  return replaced;
}

/** @type {Map<string, string>} */
const aliases = new Map();

/**
 * Every import is named with a hash, which gzip cannot shrink. A padded number does as well, and
 * being of the same length it leaves the wasm's structure alone.
 * @param {string} code
 */
const plainNames = (code) =>
  code.replace(/__wbg_\w+?_[0-9a-f]{16}/g, (name) => {
    const alias = aliases.get(name) ?? String(aliases.size).padStart(name.length, "_");
    aliases.set(name, alias);
    return alias;
  });

/** The loader, with the bindings that it would fetch bundled into it. @param {string} bindings */
function bundledScript(bindings) {
  const loader = replaceOne(
    readFileSync("assets/boot.js", "utf8"),
    'const { initSync } = await import(addressOf("bindings"));',
    "",
  );
  const stdin = { contents: `import { initSync } from "./${bindings}";\n${loader}`, resolveDir: FOLDER };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    format: "esm",
    minify: true,
    drop: ["console"],
    write: false,
    // The bindings name `host.js` once for each way that they import from it.
    logOverride: { "duplicate-object-key": "silent" },
  });
  return plainNames(outputFiles[0].text.trim());
}

const [bindings, trunkWasm] = [built(".js"), built(".wasm")];
const script = bundledScript(bindings);
const style = transformSync(readFileSync("style.css", "utf8"), {
  loader: "css",
  minify: true,
  charset: "utf8",
}).code.trim();
const wasm = Buffer.from(plainNames(read(trunkWasm).toString("latin1")), "latin1");
const wasmName = `misstep-${digest(wasm, "hex").slice(0, 12)}.wasm`;
for (const name of [bindings, trunkWasm, "snippets"]) rmSync(`${FOLDER}/${name}`, { recursive: true });
writeFileSync(`${FOLDER}/${wasmName}`, wasm);

const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${digest(script, "base64")}'`,
  `style-src 'sha256-${digest(style, "base64")}'`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

let page = read("index.html").toString();
page = page
  .replace(/<!--[\s\S]*?-->/g, "")
  .replace(/>\n\s*</g, "><")
  .replace(/\n\s+/g, "\n");
// A browser holds back the preloads that follow a policy, so this one goes first.
const preload = page.match(/<link id="wasm"[^>]*>/)?.[0] ?? "the wasm's link";
page = replaceOne(page, preload, "");
page = replaceOne(page, "<title>", `${replaceOne(preload, trunkWasm, wasmName)}<title>`);
page = replaceOne(page, /<link id="bindings"[^>]*>/, "");
page = replaceOne(page, /<style[\s\S]*?<\/style>/, `<style>${style}</style>`);
page = replaceOne(page, /<script[\s\S]*?<\/script>/, `<script type="module">${script}</script>`);
const release = digest(page + read("manifest.webmanifest"), "hex").slice(0, 12);
page = replaceOne(
  page,
  "<title>",
  `<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="release" content="${release}"><title>`,
);
writeFileSync(`${FOLDER}/index.html`, page);

const files = [wasmName, "manifest.webmanifest"];
const define = { RELEASE: JSON.stringify(release), FILES: JSON.stringify(files) };
writeFileSync(
  `${FOLDER}/sw.js`,
  transformSync(readFileSync("assets/sw.js", "utf8"), { define, minify: true, format: "esm" }).code,
);

let total = 0;
for (const name of ["index.html", "sw.js", ...files]) {
  const bytes = gzipSync(read(name), { level: 9 }).length;
  console.log(`${String(bytes).padStart(7)}  ${name}`);
  total += bytes;
}
console.log(`${String(total).padStart(7)}  bytes gzipped, of a budget of ${MOST_BYTES}`);
process.exitCode = total > MOST_BYTES ? 1 : 0;
