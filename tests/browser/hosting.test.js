// The site as a host serves it: offline, updated, framed, broken, and zipped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { readSite } from "../../scripts/site-files.js";

import {
  ask,
  byKeyboard,
  code,
  codeOf,
  deal,
  follow,
  forgiveProblems,
  newContext,
  open,
  openIn,
  serve,
  site,
  solution,
  status,
} from "./helpers.js";

const WASM = readdirSync("dist").find((name) => name.endsWith(".wasm"));
/** The Brotli copies are for the host, and no browser asks for one by name. */
const SITE = new Map([...readSite("dist")].filter(([name]) => !name.endsWith(".br")));
const text = (name) => readFileSync(`dist/${name}`, "utf8");

test("one visit fetches each file once, is installable, and then works with no network", async () => {
  const host = await serve();
  const context = await newContext({ serviceWorkers: "allow" });
  const page = await openIn(context, "timmy", host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const weigh = (sum, contents) => sum + gzipSync(contents, { level: 9 }).length;
  assert.equal(host.bytes, [...SITE.values()].reduce(weigh, 0));
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  host.close();
  await devtools.send("Network.clearBrowserCache");
  const offline = await openIn(context, "wumpus", `${host.url}index.html?from=home`);
  await byKeyboard(offline, ...solution(await code(offline)));
  assert.equal(await status(offline), "won");
  await follow(offline, "timmy-puzzles");
  await offline.locator("#message").getByText("sure to be safe").waitFor();
});

test("trunk's output plays as it is, in any language", async () => {
  const host = await serve("target/trunk");
  const page = await openIn(await newContext({ locale: "de" }), "timmy", host.url);
  assert.equal(await page.getAttribute(":root", "lang"), "de");
  await byKeyboard(page, ...solution(await code(page)));
  assert.equal(await status(page), "won");
});

test("the game plays in a frame from another origin", async () => {
  const portal = await serve();
  portal.overrides["index.html"] =
    `<link rel=icon href="data:,"><iframe width=800 height=600 sandbox="allow-scripts allow-same-origin" src="${site.url}#${codeOf("timmy\n@e")}"></iframe>`;
  const page = await (await newContext()).newPage();
  await page.goto(portal.url);
  await page.frameLocator("iframe").locator("[data-cell=B1]").click();
  await page.frameLocator("iframe").locator("#game[data-status=won]").waitFor();
  portal.close();
});

for (const [control, outcome] of Object.entries({
  "#play-timmy": "#game[data-status]",
  "#home-menu": "#menu",
  "#to-trail": "#place[data-place=trail]",
})) {
  test(`the home screen takes a tap on ${control} before the wasm has arrived`, async () => {
    const page = await (await newContext()).newPage();
    const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(site.url, { waitUntil: "commit" });
    await page.click(control);
    await page.getByText("Loading Misstep").waitFor();
    await (await held).continue();
    await page.waitForSelector(outcome);
  });
}

test("a link says what its game is while the program loads", async () => {
  const context = await newContext();
  await context.route("**/*.wasm", () => {});
  for (const [address, title] of [
    [deal("bugs"), "Bugs"],
    [`puzzles/${deal("timmy")}`, "Timmy Finds the Exit"],
    ["wumpus-trail-3", "Hunt the Wumpus"],
  ]) {
    const page = await context.newPage();
    await page.goto(`${site.url}#${address}`, { waitUntil: "commit" });
    await page.getByText("Loading Misstep").waitFor();
    const intro = page.locator("#loading .intro:visible");
    assert.equal(await intro.getByRole("heading").innerText(), title);
    assert.match(await intro.locator("p").innerText(), /\w.*\.$/);
    assert.ok(await intro.locator("svg").evaluate((picture) => picture.getBBox().width > 0));
  }
});

test("the policy stops injected scripts", async () => {
  const page = await open("");
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  assert.equal(await page.evaluate(() => window.ran), undefined);
  forgiveProblems();
});

for (const [trouble, message, prepare] of [
  ["a failed download", "could not be loaded", () => (site.overrides[WASM] = null)],
  [
    "a file that is cut short",
    "could not be loaded",
    () => (site.overrides[WASM] = readFileSync(`dist/${WASM}`).subarray(0, 99_999)),
  ],
  ["a corrupt download", "could not be loaded", () => (site.overrides[WASM] = "<html>")],
  [
    "an old browser",
    "too old",
    (context) => context.addInitScript(() => Object.assign(CSS, { supports: () => false })),
  ],
  ["no WebAssembly", "needs WebAssembly", (context) => context.addInitScript(() => delete window.WebAssembly)],
]) {
  test(`${trouble} shows a message`, async () => {
    const context = await newContext();
    await prepare(context);
    const page = await context.newPage();
    await page.goto(`${site.url}#bugs`);
    await page.getByRole("alert").getByText(message).waitFor();
    assert.equal(await status(page), null);
    forgiveProblems();
  });
}

test("a panic is logged, the player gets its code, and the game is there after a reload", async () => {
  const page = await open("timmy");
  const move = ask("hint", await code(page)).move;
  const expected = codeOf(await code(page), move);
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.evaluate(() => document.getElementById("announcer").remove());
  await byKeyboard(page, move);
  await page.getByRole("alert").getByText("Something went wrong").waitFor();
  assert.equal(await page.innerText("#failure-code"), expected);
  assert.match(logged.join(), /panicked at .*index.html has the element/s);
  await page.getByRole("button", { name: "Reload" }).click();
  await page.waitForSelector(`#game[data-code="${expected}"]`);
  forgiveProblems();
});

test("the zip holds the whole site, with index.html at its top", () => {
  const folder = mkdtempSync(join(tmpdir(), "misstep-"));
  execFileSync(process.execPath, ["scripts/zip-site.js", join(folder, "site.zip")]);
  const files = unzipSync(readFileSync(join(folder, "site.zip")));
  rmSync(folder, { recursive: true });
  assert.deepEqual(Object.keys(files).sort(), [...SITE.keys()]);
  assert.equal(Buffer.from(files["index.html"]).toString(), text("index.html"));
});

test("a host that serves the Brotli copies sends less, and the release is still stored", async () => {
  const sent = [];
  for (const servesBrotli of [false, true]) {
    const host = Object.assign(await serve(), { servesBrotli });
    const page = await openIn(await newContext({ serviceWorkers: "allow" }), "timmy", host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    sent.push(host.bytes);
    host.close();
  }
  assert.ok(sent[1] < sent[0], String(sent));
});
