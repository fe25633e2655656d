// Fetching and changing a language, and languages added from fixtures.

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
  pageListing,
  pressInMenu,
  reload,
  serve,
  site,
  subtitle,
} from "./helpers.js";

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
  assert.match(await page.innerText("#place-title"), /Pfad/);
});

test("a language picked in Settings takes over at once, with its own numbers, and is remembered", async () => {
  const page = await open(codeOf("bugs\nscore: 123400\nb..\n...\n..@"));
  const game = await code(page);
  assert.match(await subtitle(page), /123,400/);
  await pressInMenu(page, "settings");
  await page.selectOption("#set-language", { label: "español" });
  await page.waitForSelector(":root[lang=es] #set-language:focus");
  await page.keyboard.press("Escape");
  assert.match(await subtitle(page), /123\.400 puntos/);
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
  assert.match(await subtitle(page), /Pontos: 123\.400/);

  // The malformed `pt_BR` is not offered. The first option follows the browser.
  await pressInMenu(page, "settings");
  const offered = await page.locator("#set-language option").allTextContents();
  assert.deepEqual(offered.slice(1), ["English", "français", "русский", "português (Brasil)", "العربية"]);

  await page.selectOption("#set-language", { label: "العربية" });
  await page.waitForSelector(":root[lang=ar] #set-language:focus");
  await page.check("#set-pad");
  await page.keyboard.press("Escape");
  assert.equal(await spoken(page), "ar rtl");
  assert.match(await subtitle(page), /النقاط: 123,400/);
  assert.ok(await leftToRight(page.locator("#to-menu"), page.locator("#to-home")));
  assert.ok(await leftToRight(cell(page, "A1"), cell(page, "B1")));
  assert.ok(await leftToRight(page.locator("#pad [data-state=w]"), page.locator("#pad [data-state=e]")));
});
