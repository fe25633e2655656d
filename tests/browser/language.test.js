// German and Spanish, languages added from fixtures, and a made-up one which shows that no text bypasses the catalogue.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import {
  cell,
  centreOf,
  code,
  codeOf,
  follow,
  newContext,
  open,
  openIn,
  PHONE,
  pressInMenu,
  reload,
  serve,
  site,
} from "./helpers.js";
import { onEveryScreen } from "./tour.js";

const FILES = readdirSync("assets/locales/en").filter((file) => file !== "terminal.ftl");
/** The built page, with other tags in its `data-languages`. */
const pageListing = (tags) =>
  readFileSync("dist/index.html", "utf8").replace(/data-languages="[^"]*"/, `data-languages="${tags}"`);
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

/** With no wasm there is no catalogue either. */
const hasCatalogue = (screen) => !/loading|failed/.test(screen);

test("in a pseudo-locale, no English shows on any screen", async () => {
  const context = await newContext({ locale: "eo" });
  await context.addInitScript(() => {
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.drawn.push(text);
  });
  site.overrides = IN_PSEUDO;
  // Cells such as AB12, keys such as Q, and the marks and words of board files are the same in every language.
  const english = async (page) => (await page.evaluate(everyText)).match(/(?!timmy)\b[A-Za-z]+[a-z][A-Za-z]*/g) ?? [];
  assert.deepEqual(await onEveryScreen(context, english, hasCatalogue), []);
});

/** What is cut off or sticks out. The coach and the timeline scroll, and the title bar ends in an ellipsis. */
function overflowing() {
  const { clientWidth, scrollWidth, clientHeight, scrollHeight } = document.documentElement;
  const isTooTall = document.body.dataset.screen === "game" && scrollHeight > clientHeight;
  const faults = scrollWidth > clientWidth || isTooTall ? ["the page"] : [];
  for (const element of document.querySelectorAll("button, a, dialog, section, label, th, #goal, #meters, #bar")) {
    const words = document.createRange();
    words.selectNodeContents(
      [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE) ?? document.createElement("i"),
    );
    const [inner, outer] = [words.getBoundingClientRect(), element.getBoundingClientRect()];
    const sticksOut = inner.width > outer.width + 1 || inner.bottom > outer.bottom + 1 || outer.right > clientWidth + 1;
    const isCut = element.scrollWidth > element.clientWidth + 1 && element.matches("dialog, section, #meters, #bar");
    if (element.checkVisibility() && outer.height > 0 && !element.closest("#timeline") && (sticksOut || isCut)) {
      faults.push(`${element.id || element.tagName} ${element.textContent.slice(0, 40)}`);
    }
  }
  return faults;
}

test("a label that is too long for its button is noticed", async () => {
  const page = await open("timmy", { ...PHONE, viewport: { width: 320, height: 568 } });
  await page.locator("#hint").evaluate((hint) => hint.lastChild.replaceWith("Wegbeschreibung"));
  assert.ok((await page.evaluate(overflowing)).includes("hint Wegbeschreibung"));
});

for (const locale of ["de-AT", "es-MX"]) {
  test(`in ${locale}, nothing overflows on any screen at 320×568`, async () => {
    const context = await newContext({
      ...PHONE,
      viewport: { width: 320, height: 568 },
      locale,
      reducedMotion: "reduce",
    });
    assert.deepEqual(await onEveryScreen(context, (page) => page.evaluate(overflowing), hasCatalogue), []);
  });
}

test("only the browser's language is fetched to start, in one request, and it is then there offline", async () => {
  const host = await serve();
  const fetched = () => host.requests.flatMap((name) => name.match(/(?<=locales\/)[a-z]+/) ?? []);
  await openIn(await newContext({ locale: "en-GB" }), "timmy", host.url);
  assert.deepEqual(fetched(), []);
  await openIn(await newContext({ locale: "de-CH" }), "timmy", host.url);
  assert.deepEqual(fetched(), ["de"]);

  const context = await newContext({ locale: "de-CH", serviceWorkers: "allow" });
  const page = await openIn(context, "timmy", host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
  await follow(page, "trail");
  assert.equal(await page.getAttribute(":root", "lang"), "de");
  assert.match(await page.innerText("#sheet-title"), /Pfad/);
});

test("a language picked in Settings takes over at once, with its own numbers, and is remembered", async () => {
  const page = await open(codeOf("bugs\nscore: 123400\nb..\n...\n..@"));
  const game = await code(page);
  assert.match(await page.innerText("#meters"), /123,400/);
  await pressInMenu(page, "settings");
  await page.selectOption("#set-language", { label: "español" });
  await page.waitForSelector(":root[lang=es] #set-language:focus");
  await page.keyboard.press("Escape");
  assert.match(await page.innerText("#meters"), /Puntos\s+123\.400/);
  assert.match(await page.getAttribute("[data-cell=A1]", "aria-label"), /bicho/);
  await reload(page);
  assert.deepEqual([await page.getAttribute(":root", "lang"), await code(page)], ["es", game]);
});

/** The files of a language in `tests/fixtures/languages`, joined as the build joins them. */
function fixture(tag) {
  const folder = `tests/fixtures/languages/${tag}`;
  return readdirSync(folder)
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .join("\n");
}

test("added languages match the browser, count in their own way, and mirror all but the board", async () => {
  site.overrides = {
    "index.html": pageListing("en fr ru pt_BR pt-BR ar"),
    ...Object.fromEntries(["fr", "ru", "pt-BR", "ar"].map((tag) => [`data/locales/${tag}.ftl`, fixture(tag)])),
  };
  const spoken = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
  const leftToRight = async (...locators) => {
    const [[left], [right]] = await Promise.all(locators.map(centreOf));
    return left < right;
  };
  const minefield = codeOf("timmy\n@...\n....\n..*e");

  const french = await open(minefield, { locale: "fr-CA" });
  assert.match(await cell(french, "A1").getAttribute("aria-label"), /0 mine autour/);

  const russian = await open(codeOf(`bugs\n${"b".repeat(21)}\n${".".repeat(21)}\n${".".repeat(20)}@`), {
    locale: "ru",
  });
  await russian.keyboard.press("l");
  await russian.locator("#message", { hasText: /21 bugs? left/ }).waitFor();
  assert.match(await russian.innerText("#message"), /21 bugs left/);
  assert.equal(await spoken(russian), "ru ltr");

  const page = await open(codeOf("bugs\nscore: 123400\nb..\n...\n..@"), { ...PHONE, locale: "pt-BR" });
  assert.equal(await spoken(page), "pt-BR ltr");
  assert.match(await page.innerText("#meters"), /Pontos\s+123\.400/);

  // The malformed `pt_BR` is not offered. The first option follows the browser.
  await pressInMenu(page, "settings");
  const offered = await page.locator("#set-language option").allTextContents();
  assert.deepEqual(offered.slice(1), ["English", "français", "русский", "português (Brasil)", "العربية"]);

  await page.selectOption("#set-language", { label: "العربية" });
  await page.waitForSelector(":root[lang=ar] #set-language:focus");
  await page.keyboard.press("Escape");
  assert.equal(await spoken(page), "ar rtl");
  assert.match(await page.innerText("#meters"), /النقاط\s+123,400/);
  assert.ok(await leftToRight(page.locator("#to-menu"), page.locator("#to-home")));
  assert.ok(await leftToRight(cell(page, "A1"), cell(page, "B1")));
  assert.ok(await leftToRight(page.locator("#pad [data-state=w]"), page.locator("#pad [data-state=e]")));
});
