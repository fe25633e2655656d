// Tours of every screen that `scripts/screens.js` knows: for axe-core, for fit, and for text that bypasses the catalogue.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { SCREENS, walk } from "../../scripts/screens.js";
import {
  deal,
  drawn,
  forgiveProblems,
  makeRepeatable,
  newContext,
  open,
  PHONE,
  pageListing,
  press,
  SMALL_PHONE,
  site,
  startAfresh,
} from "./helpers.js";

/** `SCREENS=proof node --test tests/browser/screens.test.js` visits only the screens whose names match. */
const WANTED = new RegExp(process.env.SCREENS ?? "");

/** Gathers what `inspect` finds, each with the name of its screen. */
async function onEveryScreen(context, inspect, isWanted = () => true) {
  await makeRepeatable(context);
  const page = await context.newPage();
  const found = [];
  for (const [name, [address, ...steps]] of Object.entries(SCREENS)) {
    if (!WANTED.test(name) || !isWanted(name)) continue;
    await startAfresh(page, address).catch((cause) => {
      throw new Error(`${name} did not load`, { cause });
    });
    await walk(page, steps).catch((error) => found.push(`${name}: ${error}`));
    found.push(...(await inspect(page, name)).map((fault) => `${name}: ${fault}`));
    await page.unrouteAll();
    if (name === "failed") forgiveProblems();
  }
  return found;
}

/** With no wasm there is no catalogue either. */
const hasCatalogue = (screen) => !/loading|failed/.test(screen);

/** Runs in the page. */
async function violations() {
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
  const { violations } = await window.axe.run(options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

test("axe-core finds nothing on any screen, light on a phone or dark on a desktop", async () => {
  const context = await newContext({ reducedMotion: "reduce" });
  await context.addInitScript(axe.source);
  const inspect = async (page) => {
    const faults = [];
    for (const [colorScheme, viewport] of [
      ["light", PHONE.viewport],
      ["dark", { width: 1280, height: 800 }],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await drawn(page);
      faults.push(...(await page.evaluate(violations)).map((fault) => `${colorScheme}, ${fault}`));
    }
    return faults;
  };
  assert.deepEqual(await onEveryScreen(context, inspect), []);
});

const FILES = readdirSync("assets/locales/en").filter((file) => file !== "terminal.ftl");
/** Ids, arguments and the keys of choices, which stay as they are. */
const SYNTAX = /(^[\w-]+ =|\{ [$\w-]+|\*?\[[\w-]+\])/m;
const widen = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);
const pseudo = (file) =>
  readFileSync(`assets/locales/en/${file}`, "utf8")
    .split(SYNTAX)
    .map((part, index) => (index % 2 ? part : part.replace(/[a-z]/gi, widen)))
    .join("");
const IN_PSEUDO = {
  "index.html": pageListing("en eo"),
  "data/locales/eo.ftl": FILES.map(pseudo).join("\n"),
};

/** All that the page could show or speak, hidden parts included, and what it has drawn on the board. */
function everyText() {
  const texts = [document.title, ...window.drawn];
  for (const element of document.querySelectorAll(
    "body *:not(script, noscript, textarea, [translate=no], [translate=no] *, #set-language *)",
  )) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const generated = ["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/"[^"]*"/g));
    const spoken = ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name));
    texts.push(...own.map((node) => node.data), ...generated.flat(), ...spoken);
  }
  return texts.join("\n");
}

test("in a pseudo-locale, no English shows on any screen", async () => {
  const context = await newContext({ locale: "eo", reducedMotion: "reduce" });
  await context.addInitScript(() => {
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.drawn.push(text);
  });
  site.overrides = IN_PSEUDO;
  // Cells such as AB12, keys such as Q, and the marks and words of board files are the same in every language.
  const english = async (page) => (await page.evaluate(everyText)).match(/(?!timmy)\b[A-Za-z]+[a-z][A-Za-z]*/g) ?? [];
  assert.deepEqual(await onEveryScreen(context, english, hasCatalogue), []);
});

/** Runs in the page, and names what is cut off, overlapped or pushed off the screen. */
function misfits() {
  const faults = [];
  const root = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  const isGame = !dialog && document.body.dataset.screen === "game";
  const visible = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const boxOf = (each) => each.getBoundingClientRect();
  const nameOf = (each) => `${each.id || each.tagName} "${each.textContent.trim().slice(0, 40)}"`;
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const screen = new DOMRect(0, 0, root.clientWidth, root.clientHeight);

  if (root.scrollWidth > screen.width || (isGame && root.scrollHeight > screen.height)) faults.push("the page scrolls");
  if (dialog && (dialog.scrollWidth > dialog.clientWidth + 1 || !isInside(boxOf(dialog), screen))) {
    faults.push("the dialog is too large");
  }

  // The timeline scrolls sideways, and a badge is meant to sit on its button's edge.
  const holders = visible(":is(button, a, label, summary, th, td, h1, h2, h3, p, kbd):not(#timeline *, .unseen)");
  for (const holder of holders.filter((each) => boxOf(each).height > 0)) {
    const box = boxOf(holder);
    if (box.left < -1 || box.right > screen.right + 1) faults.push(`${nameOf(holder)} is off the side`);
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement } = texts.currentNode;
      if (parentElement !== holder && getComputedStyle(parentElement).position === "absolute") continue;
      const range = document.createRange();
      range.selectNodeContents(texts.currentNode);
      // A line's box is taller than its letters, so only its middle need be inside.
      const lines = [...range.getClientRects()].map(
        (line) => new DOMRect(line.x, line.y + line.height / 2, line.width, 0),
      );
      if (lines.some((line) => line.width > 0 && !isInside(line, box)))
        faults.push(`${nameOf(holder)} spills its words`);
    }
  }

  for (const select of visible("select")) {
    const unsqueezed = select.cloneNode();
    unsqueezed.append(...[...select.options].map((option) => option.cloneNode(true)));
    Object.assign(unsqueezed.style, { position: "fixed", width: "auto", maxWidth: "none" });
    select.after(unsqueezed);
    if (unsqueezed.offsetWidth > select.offsetWidth + 1) faults.push(`${nameOf(select)} cuts a choice short`);
    unsqueezed.remove();
  }

  if (isGame) {
    // A card is meant to lie over the rest.
    const parts = visible("#game :is(button, a, #board, #caption):not(#timeline *, #card *), #timeline");
    for (const [index, part] of parts.entries()) {
      if (!isInside(boxOf(part), screen)) faults.push(`${nameOf(part)} is off the screen`);
      const others = parts.slice(index + 1).filter((other) => !part.contains(other));
      for (const other of others.filter((other) => overlap(boxOf(part), boxOf(other)))) {
        faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
      }
    }
    const caption = document.getElementById("caption");
    if (caption.scrollHeight > caption.clientHeight + 2) faults.push("the caption is cut off");
    const STANDARD_CELLS = 13 * 13;
    const cells = [...document.querySelectorAll("[data-cell]")];
    const stage = boxOf(document.getElementById("stage"));
    if (cells.length <= STANDARD_CELLS && !cells.every((cell) => isInside(boxOf(cell), stage))) {
      faults.push("part of the board is out of view");
    }
  }
  return faults;
}

/** Runs in the page at 400% zoom, and names the controls that are too small or that scrolling cannot reach. */
function faultsWhenZoomed() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  const within = document.querySelector("dialog[open]") ?? document;
  for (const control of within.querySelectorAll("button, a, select, textarea, summary, input:not([type=file])")) {
    if (!control.checkVisibility()) continue;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const name = control.id || control.textContent;
    if (width < 24 || height < 24) faults.push(`${name} is ${width}×${height}`);
    const atMiddle = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(atMiddle) && !atMiddle?.closest("#card")) faults.push(`${name} cannot be reached`);
  }
  return faults.map((fault) => `at 320×256, ${fault}`);
}

test("each kind of misfit is noticed", async () => {
  const page = await open("", SMALL_PHONE);
  for (const [spoil, fault] of [
    [() => document.querySelector("#hint span").append("Wegbeschreibung".repeat(3)), /hint .* is off the side/],
    [() => Object.assign(document.getElementById("hint").style, { minWidth: 0, maxWidth: "9px" }), /hint .* spills/],
    [() => document.querySelector("#level span + span").append(" and more".repeat(9)), /to-new .* (spills|is off)/],
    [() => document.getElementById("message").append("Many words. ".repeat(90)), /the page scrolls/],
    [() => Object.assign(document.getElementById("caption").style, { translate: "0 -60px" }), /board .* overlaps/],
    [() => document.getElementById("frame").style.setProperty("--cell", "60px"), /board is out of view/],
  ]) {
    await startAfresh(page, deal("timmy"));
    await drawn(page);
    await page.evaluate(spoil);
    assert.match(String(await page.evaluate(misfits)), fault);
  }
  await press(page.locator("#to-new"));
  await page.locator("#new-mode").evaluate((select) => select.options[1].append(" and more".repeat(9)));
  assert.match(String(await page.evaluate(misfits)), /new-mode .* cuts a choice short/);
  await page.locator("#close").evaluate((close) => Object.assign(close.style, { minWidth: 0, padding: 0, scale: 0.5 }));
  assert.match(String(await page.evaluate(faultsWhenZoomed)), /close is/);
});

/** Inspects the screen on show, and each further step of a proof that is open on it. */
async function misfitsAtEachStep(page) {
  const faults = await page.evaluate(misfits);
  const onward = page.locator("#proof-next:not([aria-disabled=true])");
  for (let step = 1; await onward.isVisible(); step++) {
    assert.ok(step < 100, "a proof ends");
    await walk(page, ["#proof-next"]);
    faults.push(...(await page.evaluate(misfits)).map((fault) => `${step} steps on, ${fault}`));
  }
  return faults;
}

for (const locale of readdirSync("assets/locales")) {
  test(`in ${locale}, every screen fits 320×568, and can be used at 320×256`, async () => {
    const context = await newContext({ ...SMALL_PHONE, locale, reducedMotion: "reduce" });
    const inspect = async (page) => {
      await page.setViewportSize({ width: 320, height: 256 });
      await drawn(page);
      const zoomed = await page.evaluate(faultsWhenZoomed);
      await page.setViewportSize(SMALL_PHONE.viewport);
      await drawn(page);
      return [...zoomed, ...(await misfitsAtEachStep(page))];
    };
    assert.deepEqual(await onEveryScreen(context, inspect), []);
  });
}
