// The site as a host serves it: offline, updated, framed, broken, and zipped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";

import {
  ask,
  byKeyboard,
  code,
  codeOf,
  follow,
  forgiveProblems,
  fromMenu,
  hinted,
  newContext,
  open,
  openIn,
  reload,
  serve,
  site,
  solution,
  status,
} from "./helpers.js";

const WASM = readdirSync("dist").find((name) => name.startsWith("first") && name.endsWith(".wasm"));
const text = (name) => readFileSync(`dist/${name}`, "utf8");
const RELEASE = text("sw.js").match(/"name":"(\w+)"/)[1];
const wasmOf = (page) => page.getAttribute("#program", "data-wasm");
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("one visit fetches few files, is installable, and then works with no network", async () => {
  const host = await serve();
  const context = await newContext({ serviceWorkers: "allow" });
  const page = await openIn(context, "timmy", host.url);
  await controlled(page);
  const weigh = (sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length;
  const files = [...new Set(host.requests)];
  assert.ok(files.length <= 6 && !files.some((name) => name.startsWith("locales")), files.join());
  assert.equal(host.bytes, files.reduce(weigh, 0), "nothing is sent twice");
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await hinted(page);
  while (!(await page.evaluate(() => caches.match("misstep_bg.wasm").then(Boolean)))) await page.waitForTimeout(50);
  host.close();
  await devtools.send("Network.clearBrowserCache");
  const offline = await openIn(context, "wumpus", `${host.url}index.html?from=home`);
  await byKeyboard(offline, ...solution(await code(offline)));
  assert.equal(await status(offline), "won");
  await follow(offline, "timmy-puzzles");
  await offline.getByText("Where is it sure to be safe?").waitFor();
});

test("a new release arrives on the next visit, keeps the game, and spares other caches", async () => {
  const host = await serve();
  const context = await newContext({ serviceWorkers: "allow" });
  const page = await openIn(context, "timmy", host.url);
  await controlled(page);
  await page.evaluate(() => caches.open("a-neighbours-cache").then(() => {}));
  await hinted(page);
  // The second build differs as any does: in its stamp, and in the name of its wasm.
  const restamp = (name) => text(name).replaceAll(RELEASE, "second").replaceAll(WASM, "second.wasm");
  host.overrides = {
    "index.html": restamp("index.html"),
    "sw.js": restamp("sw.js"),
    "second.wasm": readFileSync(`dist/${WASM}`),
    [WASM]: null,
  };

  const visit = await openIn(context, "timmy", host.url);
  assert.deepEqual([await wasmOf(visit), await code(visit)], ["./second.wasm", await code(page)]);
  let names = [];
  for (let tries = 0; tries < 100 && names.join().match(/^a-neighbours-cache,[^,]*second$/) === null; tries++) {
    await visit.waitForTimeout(100);
    names = await visit.evaluate(async () => (await caches.keys()).sort());
  }
  assert.deepEqual(names, ["a-neighbours-cache", `misstep:${host.url}:second`]);
  await hinted(page);
  assert.equal(await wasmOf(page), `./${WASM}`, "the open tab is not interrupted");
  const game = await code(page);
  host.close();
  await reload(page);
  assert.deepEqual([await wasmOf(page), await code(page)], ["./second.wasm", game]);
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
  "#to-trail": "#trail",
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
  await page.evaluate(() => document.getElementById("message").remove());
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
  assert.deepEqual(
    Object.keys(files),
    readdirSync("dist", { recursive: true }).filter((name) => name.includes(".")),
  );
  assert.equal(Buffer.from(files["index.html"]).toString(), text("index.html"));
});
