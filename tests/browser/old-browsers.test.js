// Safari 16.0 is the oldest that the page runs in, and cannot be driven here. So the built site is searched for what it lacks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { transform } from "lightningcss";
import { lowerCss } from "../../scripts/lower-css.js";
import { readSite } from "../../scripts/site-files.js";
import { newContext, openIn, serve, site } from "./helpers.js";

const DIST = readSite("dist");
const PAGE = String(DIST.get("index.html"));
const fileLike = (pattern) => [...DIST].find(([name]) => pattern.test(name))[1];

/** For minified CSS. */
const NEWER_CSS = {
  "light-dark()": /light-dark\(/,
  "color-mix()": /color-mix\(/,
  "a relative colour": /\(from /,
  "a media range": /@media[^{]*[<>=]/,
  "logic in a media query": /@media[^{]*(\bnot ?\(|\bor ?\(|\(\()/,
  "a newer at-rule": /@(property|scope|starting-style|view-transition|position-try)\b/,
  "a newer selector": /:(popover-open|user-valid|user-invalid|open|dir\()/,
  "a newer unit": /\d(r?lh|rex|rch|cap)\b/,
  "a variable that a backdrop does not inherit": /::backdrop\{[^}]*var\((?!--lightningcss)/,
};

function hasNesting(css) {
  let isNested = false;
  const style = (rule) => {
    isNested ||= rule.value.rules.length > 0;
  };
  transform({ filename: "style.css", code: Buffer.from(css), visitor: { Rule: { style } } });
  return isNested;
}

/** A value with `var()` is accepted unread, so no fallback can stand behind it. */
function hasAltTextWithNoFallback(css) {
  const declarations = css.replace(/"(?:[^"\\]|\\.)*"/g, '""').split(/[;{}]/);
  const hasAltText = (declaration) => /^content:.*\//.test(declaration);
  const isFallback = (declaration) => declaration.startsWith("content:") && !hasAltText(declaration);
  return declarations.some(
    (declaration, index) =>
      hasAltText(declaration) && (!isFallback(declarations[index - 1]) || declaration.includes("var(")),
  );
}

function tooNewIn(css) {
  const found = Object.keys(NEWER_CSS).filter((feature) => NEWER_CSS[feature].test(css));
  if (hasNesting(css)) found.push("nesting");
  if (hasAltTextWithNoFallback(css)) found.push("alt text");
  return found;
}

test("the built page has no CSS that Safari 16 lacks", () => {
  const sheets = [...PAGE.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css]) => css);
  assert.ok(sheets.join("").length > 10_000);
  assert.deepEqual(sheets.flatMap(tooNewIn), []);
  assert.deepEqual(
    [...DIST.keys()].filter((name) => name.endsWith(".css")),
    [],
    "only inline CSS is lowered",
  );
  assert.doesNotMatch(PAGE, /light-dark\(|color-mix\(/, "nor is any in the art or the markup");
});

test("newer CSS is noticed, and is lowered where it can be", () => {
  for (const [feature, css] of [
    ["light-dark()", "a{--ink:light-dark(red,blue)}"],
    ["color-mix()", "a{color:color-mix(in srgb,red,blue)}"],
    ["nesting", "a{color:red;b{color:blue}}"],
    ["nesting", "a{@media print{color:blue}}"],
    ["a media range", "@media (width<360px),(hover) and (20em<height<=40em){a{color:red}}"],
    ["logic in a media query", "@media not (min-width:360px){a{color:red}}"],
    ["alt text", 'a:after{content:"/;" counter(row,upper-alpha)/""}'],
  ]) {
    assert.deepEqual(tooNewIn(css), [feature]);
    assert.deepEqual(tooNewIn(lowerCss(css)), [], lowerCss(css));
  }
  assert.deepEqual(tooNewIn(lowerCss("a{color:color-mix(in srgb,var(--ink),blue)}")), ["color-mix()"]);
  const query = lowerCss("@media (width<360px),(hover) and (height>20em){a{color:red}}").split("{")[0];
  assert.equal(query, "@media (max-width:359.98px),(hover) and (min-height:20.001em)");
});

/** Well-known additions since, by the names that they have in the page's scripts and in wasm-bindgen's. */
const NEWER_SCRIPT =
  /\(\?<[=!]|\bstatic \{|\b(withResolvers|fromAsync|groupBy|canParse|isWellFormed|checkVisibility|OffscreenCanvas|CompressionStream|requestIdleCallback|startViewTransition|showPopover|AbortSignal\.any|adoptedStyleSheets|userActivation|importmap)\b/;

test("the scripts use nothing on a list of what Safari 16 lacks", () => {
  for (const script of [PAGE, DIST.get("sw.js"), fileLike(/^misstep.*\.js$/)]) {
    assert.equal(String(script).match(NEWER_SCRIPT)?.[0], undefined);
  }
});

test("the program needs only the WebAssembly of Safari 16", () => {
  const IN_SAFARI = [
    ...["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "multivalue", "mutable-globals"],
    ...["nontrapping-fptoint", "reference-types", "sign-ext"],
  ];
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(fileLike(/\.wasm$/)), "target_features");
  // Each feature is a plus sign, a byte for its length, and its name.
  const features = String(Buffer.from(section)).match(/[a-z][a-z0-9-]+/g);
  assert.deepEqual(
    features.filter((feature) => !IN_SAFARI.includes(feature)),
    [],
  );
});

/** Every colour that the page works out, under each way of choosing a theme. */
async function coloursAt(url) {
  const colours = {};
  for (const colorScheme of ["light", "dark"]) {
    const page = await openIn(await newContext({ colorScheme }), "timmy", url);
    for (const theme of ["system", "light", "dark"]) {
      colours[`${theme} on ${colorScheme}`] = await page.evaluate((theme) => {
        document.documentElement.dataset.theme = theme;
        const styles = [...document.querySelectorAll("body, #home *, #art *")].map((each) => getComputedStyle(each));
        styles.push(getComputedStyle(document.querySelector("dialog"), "::backdrop"));
        return styles.map(({ color, backgroundColor, fill, stroke }) => [color, backgroundColor, fill, stroke].join());
      }, theme);
    }
  }
  return colours;
}

test("lowering changes no colour in any theme", async () => {
  const unlowered = await serve("target/trunk");
  const colours = await coloursAt(site.url);
  assert.deepEqual(colours, await coloursAt(unlowered.url));
  assert.notDeepEqual(colours["light on dark"], colours["system on dark"]);
  assert.notDeepEqual(colours["dark on light"], colours["system on light"]);
  unlowered.close();
});
