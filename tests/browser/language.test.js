// A made-up language, which shows that catalogues load on demand and that no text bypasses them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SCREENS, walk } from "../../scripts/screens.js";
import { hinted, newContext, openIn, reload, serve, site } from "./helpers.js";

const text = (name) => readFileSync(`dist/${name}`, "utf8");
/** Ids, arguments and the keys of choices, which stay as they are. */
const SYNTAX = /(^[\w-]+ =|\{ [$\w-]+|\*?\[[\w-]+\])/m;
const widen = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);
const PSEUDO = text("locales/en.ftl")
  .split(SYNTAX)
  .map((part, index) => (index % 2 ? part : part.replace(/[a-z]/gi, widen)))
  .join("");
const IN_PSEUDO = {
  "index.html": text("index.html").replace(/data-languages="?[\w ]*?"?(?= \w+=|>)/, 'data-languages="en eo"'),
  "sw.js": text("sw.js").replace("locales/en.ftl", "locales/eo.ftl"),
  "locales/eo.ftl": PSEUDO,
};

/** All that the page could show or speak, hidden parts included, and what it has drawn on the board. */
function everyText() {
  const texts = [document.title, ...window.drawn];
  for (const element of document.querySelectorAll(
    "body *:not(script, noscript, textarea, [translate=no], [translate=no] *)",
  )) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const generated = ["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/"[^"]*"/g));
    const spoken = ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name));
    texts.push(...own.map((node) => node.data), ...generated.flat(), ...spoken);
  }
  return texts.join("\n");
}

test("in a pseudo-locale, no English shows on any screen", async () => {
  const context = await newContext({ locale: "eo" });
  await context.addInitScript(() => {
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.drawn.push(text);
  });
  site.overrides = IN_PSEUDO;
  // With no wasm there is no catalogue either.
  for (const [name, [address, ...steps]] of Object.entries(SCREENS).filter(([name]) => !/loading|failed/.test(name))) {
    const page = await openIn(context, address);
    await walk(page, steps);
    // Cells such as AB12 and keys such as Q are the same in every language.
    assert.deepEqual((await page.evaluate(everyText)).match(/[A-Za-z]*[a-z][A-Za-z]*/g), null, name);
    await page.evaluate(() => localStorage.clear());
    await page.close();
  }
});

test("a language is fetched only when it is wanted, and is then there offline", async () => {
  const host = await serve();
  host.overrides = IN_PSEUDO;
  await openIn(await newContext({ locale: "en-GB" }), "timmy", host.url);
  assert.ok(!host.requests.some((name) => name.startsWith("locales")));
  const context = await newContext({ locale: "eo", serviceWorkers: "allow" });
  const page = await openIn(context, "timmy", host.url);
  await hinted(page);
  while (!(await page.evaluate(() => caches.match("locales/eo.ftl").then(Boolean)))) await page.waitForTimeout(50);
  host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
  assert.deepEqual([await page.getAttribute(":root", "lang"), await page.innerText("#title")], ["eo", "Ｔｉｍｍｙ"]);
});
