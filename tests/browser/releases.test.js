// Deploys in the middle of a visit, and servers that are slow, silent or cut off.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { code, follow, forgiveProblems, hinted, newContext, openIn, pressInMenu, reload, serve } from "./helpers.js";
import { deploy, FIRST, fileOf, nameOf, SECOND, THIRD } from "./releases.js";

const hosts = [];
afterEach(() => {
  for (const host of hosts.splice(0)) host.close();
});

async function newHost() {
  hosts.push(await serve());
  return hosts.at(-1);
}

async function until(what, holds) {
  for (let tries = 0; tries < 600; tries++) {
    if (await holds(tries)) return;
    await sleep(50);
  }
  assert.fail(`timed out waiting for ${what}`);
}

const releaseOf = (page) => page.getAttribute("#release", "data-name");
const tagline = (page) => page.textContent("[data-text=tagline]");
const taglineIn = (release, language) =>
  String(release.get(fileOf(release, RegExp(`locales/${language}-`)))).match(/^tagline = (.*)/m)[1];
const cachesOf = async (page) => (await page.evaluate(() => caches.keys())).map((name) => name.split(":").at(-1));
const isOffered = (page) => page.evaluate(() => !document.getElementById("new-release").hidden);
const offered = (page) => until("the offer", () => isOffered(page));
const stored = (page) => until("the worker", () => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const clearHttpCache = async (page) => (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

/** Each return gives the worker a job, and a new worker waits for the old one to be idle. So they are spaced out. */
async function comeBackUntil(page, what, holds) {
  await until(what, async (tries) => {
    if (tries % 30 === 0) await comeBackTo(page);
    return holds();
  });
}

const keepsOnly = (page, names) =>
  comeBackUntil(page, `only the caches ${names}`, async () => String(await cachesOf(page)) === String(names));

/** The worker answers a message, and then drops what it can. So by a second answer it has had time to. */
async function tidied(page) {
  for (let round = 0; round < 2; round++) {
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          navigator.serviceWorker.addEventListener("message", () => setTimeout(resolve, 200), { once: true });
          navigator.serviceWorker.controller.postMessage("tidy");
        }),
    );
  }
}

async function chooseLanguage(page, label) {
  await pressInMenu(page, "settings");
  await page.selectOption("#set-language", { label });
}

/** A browser that has been to the first release, and has stored it. */
async function returningPlayer(fragment, options) {
  const host = await newHost();
  const context = await newContext({ serviceWorkers: "allow", ...options });
  const page = await openIn(context, fragment, host.url);
  await stored(page);
  await clearHttpCache(page);
  return { host, context, page };
}

test("an open tab keeps its release after a deploy, languages included, and a reload brings the new one", async () => {
  const { host, context, page } = await returningPlayer("timmy");
  await hinted(page);
  const game = await code(page);
  deploy(host, SECOND);

  const visit = await openIn(context, "timmy", host.url);
  assert.equal(await releaseOf(visit), nameOf(FIRST), "the stored release starts");
  await offered(visit);
  await reload(visit);
  assert.deepEqual([await releaseOf(visit), await code(visit)], [nameOf(SECOND), game]);
  await tidied(visit);

  await chooseLanguage(page, "español");
  await page.waitForSelector(":root[lang=es]");
  assert.equal(await tagline(page), taglineIn(FIRST, "es"));
  await page.keyboard.press("Escape");
  await follow(page, "daily");
  await hinted(page);
  assert.equal(await page.getAttribute("body", "data-screen"), "game");

  host.close();
  await reload(page);
  assert.deepEqual([await releaseOf(page), await tagline(page)], [nameOf(SECOND), taglineIn(SECOND, "es")]);
});

test("the home screen offers a new release only while one is stored and the tab runs another", async () => {
  const { host, page } = await returningPlayer("");
  const offer = page.getByRole("button", { name: "A new version is ready" });
  await tidied(page);
  assert.equal(await offer.isVisible(), false);
  deploy(host, SECOND);
  await comeBackUntil(page, "the offer", () => offer.isVisible());
  await follow(page, "bugs");
  assert.equal(await offer.isVisible(), false, "a game is not disturbed");
  await follow(page, "");
  await Promise.all([page.waitForEvent("load"), offer.press("Enter")]);
  await page.waitForSelector("[data-theme]");
  await tidied(page);
  assert.deepEqual([await releaseOf(page), await offer.isVisible()], [nameOf(SECOND), false]);
});

test("a cache is dropped once no tab runs its release, and other sites' caches are spared", async () => {
  const { host, context, page: oldest } = await returningPlayer("");
  await oldest.evaluate(() => caches.open("a-neighbour").then(() => {}));
  const page = await openIn(context, "", host.url);
  for (const release of [SECOND, THIRD]) {
    deploy(host, release);
    await reload(page);
    await offered(page);
    await reload(page);
    assert.equal(await releaseOf(page), nameOf(release));
  }
  await keepsOnly(page, [nameOf(FIRST), "a-neighbour", nameOf(THIRD)]);
  await oldest.close();
  await keepsOnly(page, ["a-neighbour", nameOf(THIRD)]);
});

test("a deploy can be rolled back", async () => {
  const { host, page } = await returningPlayer("");
  for (const release of [SECOND, FIRST]) {
    deploy(host, release);
    await reload(page);
    await offered(page);
    await reload(page);
    assert.equal(await releaseOf(page), nameOf(release));
  }
  await keepsOnly(page, [nameOf(FIRST)]);
});

for (const trouble of ["silent", "stalled", "slow", "cut off", "down"]) {
  test(`a stored release starts with nothing from a server that is ${trouble}, and the new one follows`, async () => {
    const { host, context } = await returningPlayer("", { locale: "de" });
    deploy(host, SECOND);
    host.trouble = () => trouble;
    host.requests.length = 0;
    const page = await openIn(context, "daily", host.url);
    assert.deepEqual([await releaseOf(page), await tagline(page)], [nameOf(FIRST), taglineIn(FIRST, "de")]);
    const startedBy = [fileOf(FIRST, /\.wasm$/), fileOf(FIRST, /^misstep.*\.js$/), fileOf(FIRST, /locales\/de/)];
    assert.ok(!startedBy.some((name) => host.requests.includes(name)), host.requests.join());
    await hinted(page);
    await until("a look for a new release", () => host.requests.includes("sw.js"));
    if (trouble !== "slow") {
      assert.ok(!host.requests.includes("index.html"), "the page did not wait for the server");
      host.recover();
    }
    await offered(page);
    await reload(page);
    assert.equal(await tagline(page), taglineIn(SECOND, "de"));
    forgiveProblems();
  });
}

const [NEW_WASM, NEW_SPANISH] = [fileOf(SECOND, /\.wasm$/), fileOf(SECOND, /locales\/es/)];
const troubleWith = (file, trouble) => (host) => (host.trouble = (name) => (name === file ? trouble : undefined));
const replace = (file, contents) => (host) => (host.overrides[file] = contents);

for (const [fault, spoil] of Object.entries({
  "its program is cut off": troubleWith(NEW_WASM, "cut off"),
  "its program has stalled": troubleWith(NEW_WASM, "stalled"),
  "a language is missing": replace(NEW_SPANISH, null),
  "the host sends the page in place of a language": replace(NEW_SPANISH, SECOND.get("index.html")),
  "its page is still the old one": replace("index.html", FIRST.get("index.html")),
  "its page is half uploaded": replace("index.html", SECOND.get("index.html").subarray(0, 20_000)),
})) {
  test(`none of a new release is used while ${fault}`, async () => {
    const { host, page } = await returningPlayer("");
    deploy(host, SECOND);
    spoil(host);
    await reload(page);
    await until("a try at the new release", () => host.requests.includes(NEW_WASM));
    await tidied(page);
    await reload(page);
    await tidied(page);
    assert.deepEqual(
      [await releaseOf(page), await isOffered(page), await cachesOf(page)],
      [nameOf(FIRST), false, [nameOf(FIRST)]],
    );
    deploy(host, SECOND);
    host.recover();
    await offered(page);
    forgiveProblems();
  });
}

test("a download that stalls for good is given up, and tried again", async () => {
  const { host, page } = await returningPlayer("");
  deploy(host, SECOND);
  host.overrides["sw.js"] = String(SECOND.get("sw.js")).replace(/(?<=DOWNLOAD_LIMIT_MS = )\w+/, "4000");
  troubleWith(NEW_WASM, "stalled")(host);
  await reload(page);
  await until("a try at the new release", () => host.requests.includes(NEW_WASM));
  // Later requests are answered, but this one stays as it is.
  host.trouble = () => undefined;
  await offered(page);
  forgiveProblems();
});

test("a host may add a script to the page", async () => {
  const { host, page } = await returningPlayer("");
  deploy(host, SECOND);
  host.overrides["index.html"] = `${SECOND.get("index.html")}<script></script>`;
  await reload(page);
  await offered(page);
});

test("a visit in Spanish with no move stores everything", async () => {
  const { host, page } = await returningPlayer("", { locale: "es" });
  host.close();
  await reload(page);
  assert.equal(await tagline(page), taglineIn(FIRST, "es"));
  await follow(page, "timmy-trail-1");
  await chooseLanguage(page, "Deutsch");
  await page.waitForSelector(":root[lang=de]");
});

for (const lost of [/^sw\.js$/, /locales\/es/]) {
  test(`when the network is lost at ${fileOf(FIRST, lost).split("-")[0]}, the rest is stored on its return`, async () => {
    const host = await newHost();
    troubleWith(fileOf(FIRST, lost), "down")(host);
    const page = await openIn(await newContext({ serviceWorkers: "allow" }), "timmy", host.url);
    await hinted(page);
    await until("a try at storing", () => host.requests.includes(fileOf(FIRST, lost)));
    await until("its failure", () => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())));
    host.recover();
    await stored(page);
    host.close();
    await clearHttpCache(page);
    await reload(page);
    await chooseLanguage(page, "español");
    await page.waitForSelector(":root[lang=es]");
    forgiveProblems();
  });
}

test("a cache that has been emptied is filled again", async () => {
  const { host, page } = await returningPlayer("");
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await reload(page);
  await until("the stored page", () => page.evaluate(() => caches.match("index.html").then(Boolean)));
  host.close();
  await clearHttpCache(page);
  await reload(page);
});

for (const trouble of ["silent", "stalled"]) {
  test(`with a catalogue that is ${trouble}, the game starts in English and changes when it comes`, async () => {
    const host = await newHost();
    troubleWith(fileOf(FIRST, /locales\/de/), trouble)(host);
    const page = await openIn(await newContext({ locale: "de" }), "timmy", host.url);
    assert.equal(await page.getAttribute(":root", "lang"), "en");
    await hinted(page);
    const game = await code(page);
    host.recover();
    await page.waitForSelector(":root[lang=de]");
    assert.deepEqual([await tagline(page), await code(page)], [taglineIn(FIRST, "de"), game]);
    assert.equal(host.requests.filter((name) => name.includes("locales")).length, 1);
    await hinted(page);
    assert.notEqual(await code(page), game, "the keys still work");
  });
}

test("with a catalogue that is cut off, the game starts in English and says why", async () => {
  const host = await newHost();
  troubleWith(fileOf(FIRST, /locales\/de/), "cut off")(host);
  const page = await openIn(await newContext({ locale: "de" }), "timmy", host.url);
  await page.getByRole("alert").getByText("language could not be loaded").waitFor();
  assert.equal(await page.getAttribute(":root", "lang"), "en");
  forgiveProblems();
});

test("a first download that stalls says so, and the game starts when it goes on", async () => {
  const host = await newHost();
  troubleWith(fileOf(FIRST, /\.wasm$/), "stalled")(host);
  const page = await (await newContext()).newPage();
  await page.clock.install();
  await page.goto(`${host.url}#timmy`);
  const warning = page.getByRole("status").getByText("taking a long time");
  await page.getByText("Loading Misstep").waitFor();
  await page.clock.fastForward(10_000);
  await warning.waitFor();
  host.recover();
  await page.waitForSelector("#game[data-status]");
});

test("a first download that is cut off says so, and Reload mends it", async () => {
  const host = await newHost();
  troubleWith(fileOf(FIRST, /\.wasm$/), "cut off")(host);
  const page = await (await newContext()).newPage();
  await page.goto(`${host.url}#timmy`);
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  host.recover();
  await page.getByRole("button", { name: "Reload" }).click();
  await page.waitForSelector("#game[data-status]");
  forgiveProblems();
});

for (const [answer, contents] of Object.entries({ nothing: null, "its page": SECOND.get("index.html") })) {
  test(`with no worker, a language is refused after a deploy if the host has ${answer} in its place`, async () => {
    const host = await newHost();
    const page = await openIn(await newContext(), "timmy", host.url);
    deploy(host, SECOND);
    host.overrides[fileOf(FIRST, /locales\/es/)] = contents;
    await chooseLanguage(page, "español");
    await page.getByRole("alert").getByText("reload the page").waitFor();
    assert.equal(await page.getAttribute(":root", "lang"), "en");
    await page.keyboard.press("Escape");
    await hinted(page);
    const game = await code(page);
    await reload(page);
    assert.deepEqual([await tagline(page), await code(page)], [taglineIn(SECOND, "es"), game]);
    forgiveProblems();
  });
}

test("with no worker, a page from before a deploy says that it cannot load, and Reload mends it", async () => {
  const host = await newHost();
  deploy(host, SECOND);
  host.overrides["index.html"] = FIRST.get("index.html");
  const page = await (await newContext()).newPage();
  await page.goto(`${host.url}#timmy`);
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  deploy(host, SECOND);
  await page.getByRole("button", { name: "Reload" }).click();
  await page.waitForSelector("#game[data-status]");
  forgiveProblems();
});

/** The worker that 86a72dc shipped, with a stand-in for each of its files. The page does to it what the real one did. */
function siteOf86a72dc() {
  const worker = readFileSync("tests/fixtures/released/sw.js", "utf8");
  const { first, later } = JSON.parse(worker.match(/^self\.release = (.*);/)[1]);
  const files = new Map([...first, ...later].map((name) => [name, `the old ${name}`]));
  files.set("sw.js", worker);
  files.set(
    "index.html",
    `<link rel=icon href="data:,"><script>
      navigator.serviceWorker.register("sw.js");
      navigator.serviceWorker.ready.then(({ active }) => active.postMessage("de"));
    </script>`,
  );
  return files;
}

test("a browser with the worker of 86a72dc upgrades, and its open tab keeps its own files", async () => {
  const [host, old] = [await newHost(), siteOf86a72dc()];
  const lateFiles = ["misstep_bg.wasm", "misstep.js", "locales/de/extras.ftl"];
  deploy(host, old);
  const context = await newContext({ serviceWorkers: "allow" });
  const oldTab = await context.newPage();
  await oldTab.goto(host.url);
  for (const name of lateFiles) {
    await until(name, () => oldTab.evaluate((name) => caches.match(name).then(Boolean), name));
  }
  await oldTab.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (window.moved = true)),
  );

  deploy(host, FIRST);
  const page = await openIn(context, "timmy", host.url);
  assert.equal(await releaseOf(page), nameOf(FIRST));
  await until("the new worker", () => oldTab.evaluate(() => window.moved));
  await tidied(page);
  assert.equal(await isOffered(page), false);
  await clearHttpCache(page);
  for (const name of lateFiles) {
    const got = await oldTab.evaluate((name) => fetch(`${name}?its-release`).then((answer) => answer.text()), name);
    assert.equal(got, old.get(name));
  }

  host.close();
  await reload(oldTab);
  assert.equal(await releaseOf(oldTab), nameOf(FIRST));
  await keepsOnly(page, [nameOf(FIRST)]);
});
