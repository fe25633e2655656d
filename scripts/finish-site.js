// Turns trunk's output into the release: minified, under a content security policy, and with a
// service worker stamped for exactly these files. Fails when the site is over its byte budget.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";

const MOST_BYTES = 120_000;
const MOST_FILES = 6;
const folder = process.argv[2] ?? "dist";

/** @param {string} name */
const read = (name) => readFileSync(`${folder}/${name}`);

/** @type {(content: string | Buffer, encoding: "hex" | "base64") => string} */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** @type {(code: string, loader: "js" | "css", define?: Record<string, string>) => string} */
const minify = (code, loader, define = {}) =>
  transformSync(code, { loader, define, minify: true, charset: "utf8", ...(loader === "js" && { format: "esm" }) }).code.trim();

/**
 * Replaces one of trunk's files with one named for its final contents.
 * @type {(name: string, content: string | Buffer) => string}
 */
function publish(name, content) {
  const published = `misstep-${digest(content, "hex").slice(0, 12)}${name.slice(name.lastIndexOf("."))}`;
  rmSync(`${folder}/${name}`);
  writeFileSync(`${folder}/${published}`, content);
  page = page.replaceAll(name, published);
  return published;
}

/**
 * Minifies the page's one inline element of a kind, and returns the policy source that allows it.
 * @type {(tag: string, loader: "js" | "css") => string}
 */
function allowInline(tag, loader) {
  const code = page.match(new RegExp(`<${tag}[^>]*>(\\s*\\S[^]*?)</${tag}>`))?.[1];
  if (!code) throw new Error(`index.html has no inline <${tag}>`);
  const small = minify(code, loader);
  page = page.replace(code, () => small);
  return `'sha256-${digest(small, "base64")}'`;
}

/** @param {string} ending */
function built(ending) {
  const name = readdirSync(folder).find((file) => file.startsWith("misstep-") && file.endsWith(ending));
  if (!name) throw new Error(`trunk built no ${ending} file`);
  return name;
}

let page = read("index.html").toString();
const [bindings, wasm] = [built(".js"), built(".wasm")];
const files = [publish(bindings, minify(read(bindings).toString(), "js")), publish(wasm, read(wasm)), "manifest.webmanifest"];

const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' ${allowInline("script", "js")}`,
  `style-src ${allowInline("style", "css")}`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
page = page.replace(/<!--[^]*?-->/g, "").replace(/\n\s+/g, "\n");
const release = digest(page + read("manifest.webmanifest"), "hex").slice(0, 12);
const stamps = `<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="release" content="${release}">`;
writeFileSync(`${folder}/index.html`, page.replace("<title>", `${stamps}<title>`));

const constants = { RELEASE: JSON.stringify(release), FILES: JSON.stringify(files) };
writeFileSync(`${folder}/sw.js`, minify(readFileSync("assets/sw.js", "utf8"), "js", constants));

const sizes = ["index.html", "sw.js", ...files].map((name) => ({ name, bytes: gzipSync(read(name), { level: 9 }).length }));
const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
for (const { name, bytes } of sizes) console.log(`${String(bytes).padStart(7)}  ${name}`);
console.log(`${String(total).padStart(7)}  bytes gzipped, in ${sizes.length} files`);
if (total > MOST_BYTES || sizes.length > MOST_FILES) {
  console.error(`The budget is ${MOST_BYTES} bytes in ${MOST_FILES} files.`);
  process.exitCode = 1;
}
