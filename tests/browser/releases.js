// The built site, and two later releases of it.

import assert from "node:assert/strict";
import { makeRelease } from "../../scripts/release.js";
import { readSite } from "../../scripts/site-files.js";

/** A release that differs as any does: in its program, the program's names, and its catalogues. */
function laterRelease(label) {
  const rename = (text) => text.replace(/misstep-[0-9a-f]+(?=\.js|_bg\.wasm)/g, `misstep-${label}`);
  const customSection = Buffer.from([0, label.length + 1, label.length, ...Buffer.from(label)]);
  const built = new Map();
  for (const [name, contents] of readSite("target/trunk")) {
    let changed = contents;
    if (name === "index.html") changed = rename(String(contents));
    if (name.endsWith(".wasm")) changed = Buffer.concat([contents, customSection]);
    if (name.endsWith(".ftl")) changed = String(contents).replace(/^tagline = .*/m, `$& (${label})`);
    built.set(rename(name), Buffer.from(changed));
  }
  return makeRelease(built);
}

export const FIRST = readSite("dist");
export const SECOND = laterRelease("second");
export const THIRD = laterRelease("third");

export const nameOf = (release) => String(release.get("sw.js")).match(/"name":"(\w+)"/)[1];

export function fileOf(release, pattern) {
  const name = [...release.keys()].find((name) => pattern.test(name));
  assert.ok(name, `the release has a file like ${pattern}`);
  return name;
}

/** Replaces the whole site, as GitHub Pages does: no file of an earlier release stays. */
export function deploy(host, release) {
  host.folder = "no such folder";
  host.overrides = Object.fromEntries(release);
}
