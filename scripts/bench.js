// Measures the release build in Chromium, and the deal against Simon Tatham's Mines if it is
// installed. docs/performance.md explains each figure.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { deal, findProgram, keyFor, launchChromium, serve, solution } from "./rig.js";

/** @typedef {import("playwright-core").Page} Page */

process.env.MISSTEP_PROFILE = "release";
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
const GAMES = ["bugs", "timmy", "wumpus"];
const site = await serve();
const browser = await launchChromium();

/** @type {(times: number[], share: number) => number} */
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** @type {(label: string, times: number[]) => void} */
function report(label, times) {
  const [median, most, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(2));
  console.log(`${label.padEnd(44)} median ${median}, 99% ${most}, worst ${worst} ms (${times.length})`);
}

/** @type {(slowdown: number, use: (page: Page) => Promise<void>, slowNetwork?: boolean) => Promise<void>} */
async function withPage(slowdown, use, slowNetwork = false) {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (slowNetwork) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    });
  }
  await use(page);
  await page.close();
}

/** @type {(page: Page, fragment: string) => Promise<unknown>} */
async function visit(page, fragment) {
  await page.goto(`${site.url}#${fragment}`);
  return page.waitForSelector(fragment.includes("-") ? `#game[data-code="${fragment}"]` : "#game[data-status]");
}

/** The work for a key: its handler, our painting, and the whole of the frame that holds it. @type {(page: Page, code: string, shiftKey?: boolean) => Promise<{ handler: number, paint: number, frame: number }>} */
const timeKey = (page, code, shiftKey = false) =>
  page.evaluate(
    async (init) => {
      const frameStart = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true }));
      const handler = performance.now() - start;
      const painted = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
      const began = await frameStart;
      const paint = (await painted) - began;
      // A message is delivered once the frame's style, layout and paint are done.
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      return { handler, paint, frame: performance.now() - began };
    },
    { code, shiftKey },
  );

/** @type {(page: Page, move: string) => ReturnType<typeof timeKey>} */
const timeMove = (page, move) => timeKey(page, ...keyFor(move));

/** The worker's copy of the site is left out, since the player does not wait for it. */
async function download() {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const [bytes, requests] = [site.bytes, site.requests.length];
  await visit(page, "bugs");
  console.log(
    `Fetched before the first move: ${site.bytes - bytes} bytes gzipped, in ${site.requests.length - requests} requests`,
  );
  await page.close();
}

/** Each load, and what shows that it is over. A return visit has been there once before. */
const LOADS = {
  "An empty page": { address: "empty.html", isReady: "#game[data-status]", returns: false },
  "Cold home screen": { address: "", isReady: "#play-wumpus", returns: false },
  "Cold link to a board": { address: "#bugs", isReady: "#game[data-status]", returns: false },
  "Cold link to the daily": { address: "#daily-2026-01-05", isReady: "#game[data-status]", returns: false },
  "Return visit to a board": { address: "#bugs", isReady: "#game[data-status]", returns: true },
};

/** @type {(load: { address: string, isReady: string, returns: boolean }) => Promise<number>} */
async function timeLoad({ address, isReady, returns }) {
  let time = 0;
  const load = async (/** @type {Page} */ page) => {
    if (returns) {
      await visit(page, "bugs");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.goto("about:blank");
    }
    const start = performance.now();
    await page.goto(site.url + address, { waitUntil: "commit" });
    // This looks once a frame, so the screen has been drawn.
    await page.waitForFunction((selector) => document.querySelector(selector), isReady);
    time = performance.now() - start;
  };
  await withPage(4, load, true);
  return time;
}

async function timeToPlayable() {
  site.overrides["empty.html"] =
    '<!doctype html><title>Empty</title><link rel=icon href="data:,"><p id=game data-status=playing>Empty';
  const times = Object.values(LOADS).map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < 7; run++) {
    for (const [index, load] of Object.values(LOADS).entries()) times[index].push(await timeLoad(load));
  }
  const medians = times.map((runs) => quantile(runs, 0.5));
  for (const [index, name] of Object.keys(LOADS).entries()) {
    console.log(`${name}: ${medians[index].toFixed(0)} ms, ${(medians[index] / medians[0]).toFixed(2)}×`);
  }
}

/** Standard deals at every level, with Bugs up to the full board. @type {(game: string, each: number) => string[]} */
function standardDeals(game, each) {
  const setups =
    game === "bugs"
      ? ["1", "3", "10", "55"].map((round) => ["--round", round])
      : ["easy", "moderate", "hard"].map((level) => ["--level", level]);
  return setups.flatMap((flags) => deal(game, ...flags, "--count", String(each)).split("\n"));
}

/** @param {string} game */
async function keyToFrame(game) {
  /** @type {number[][]} */
  const [ours, whole] = [[], []];
  await withPage(4, async (page) => {
    for (const code of standardDeals(game, game === "timmy" ? 3 : 8)) {
      await visit(page, code);
      for (const move of solution(code)) {
        const { handler, paint, frame } = await timeMove(page, move);
        ours.push(handler + paint);
        whole.push(handler + frame);
      }
    }
  });
  report(`Key at 4×, ${game}: our code`, ours);
  report(`Key at 4×, ${game}: to the frame's end`, whole);
}

/** @param {string} game */
async function coach(game) {
  /** @type {number[][]} */
  const [deals, hints, reviews] = [[], [], []];
  await withPage(1, async (page) => {
    for (const code of standardDeals(game, game === "timmy" ? 3 : 10)) {
      await visit(page, code);
      for (const move of solution(code)) {
        hints.push((await timeKey(page, "KeyG")).handler);
        await timeMove(page, move);
      }
      reviews.push((await timeKey(page, "KeyG")).handler);
      await page.locator("#done").dispatchEvent("click");
      const dealNext = (/** @type {HTMLElement} */ button) => {
        const start = performance.now();
        button.click();
        return performance.now() - start;
      };
      deals.push(await page.locator("#next").evaluate(dealNext));
      await page.waitForSelector('#game[data-status="playing"]');
    }
  });
  for (const [label, times] of Object.entries({ deal: deals, hint: hints, review: reviews }))
    report(`Fair ${label}, ${game}`, times);
}

/** Gives a way to ask for the longest task since the last asking. A task is timed by how long it keeps a message waiting. @param {Page} page */
async function watchTasks(page) {
  const longest = await page.evaluateHandle(() => {
    const [gap, { port1, port2 }] = [{ ms: 0, since: performance.now() }, new MessageChannel()];
    port1.onmessage = () => {
      gap.ms = Math.max(gap.ms, performance.now() - gap.since);
      gap.since = performance.now();
      setTimeout(() => port2.postMessage(0), 1);
    };
    port2.postMessage(0);
    return gap;
  });
  return () => longest.evaluate((gap) => [gap.ms, Object.assign(gap, { ms: 0 }).ms][0]);
}

/** A cold first Expert deal, and the longest that input would wait while the next is looked for. @param {string} game */
async function expertDeals(game) {
  /** @type {number[][]} */
  const [deals, waits] = [[], []];
  for (let run = 0; run < 15; run++) {
    await withPage(4, async (page) => {
      await visit(page, game);
      await page.click("#to-new");
      await page.selectOption("#new-level", "3");
      const start = performance.now();
      await page.locator("#start").dispatchEvent("click");
      await page.waitForFunction(() => document.querySelector("#level")?.textContent?.startsWith("Expert"));
      deals.push(performance.now() - start);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      const longestTask = await watchTasks(page);
      await page.waitForTimeout(1000);
      waits.push(await longestTask());
    });
  }
  report(`Expert at 4×, ${game}: first deal`, deals);
  report(`Expert at 4×, ${game}: longest wait`, waits);
}

/** The longest that the page is blocked by each of the boards that `lab heavy` lists. */
async function heavyBoards() {
  for (const line of readFileSync("target/heavy.tsv", "utf8").trim().split("\n")) {
    const [name, code] = line.split("\t");
    await withPage(1, async (page) => {
      await visit(page, "bugs");
      // Start-up is measured apart, so let it finish.
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.waitForTimeout(1000);
      const longestTask = await watchTasks(page);
      /** @type {Record<string, () => Promise<unknown>>} */
      const jobs = {
        open: () => visit(page, code),
        hint: () => page.keyboard.press("g"),
        odds: () => page.keyboard.press("o"),
        hurry: () => page.keyboard.press("v"),
        review: () => page.evaluate((hash) => location.replace(hash), `#${code}/review`),
      };
      const times = [];
      for (const [job, begin] of Object.entries(jobs)) {
        await begin();
        await page.waitForTimeout(50);
        await page.waitForFunction(() => document.querySelector("#game[data-status] #busy[hidden]"), null, {
          polling: 100,
        });
        times.push(`${job} ${(await longestTask()).toFixed(0)}`);
      }
      console.log(`Longest task, ${name}:`.padEnd(44), times.join(", "), "ms");
    });
  }
}

/** Start-up and a move, with nothing stored and with 5,000 ended games. */
async function longHistory() {
  const codes = deal("timmy", "--classic", "--count", "5000").split("\n");
  const entry = (/** @type {number} */ index) => `2 end-${1.79e12 + index}-${"12".repeat(25)}=escaped.40.0.0.0.0.1`;
  const pages = [];
  for (const stored of [[], codes.map((code, index) => [`misstep:play:${code}`, entry(index)])]) {
    const page = await browser.newPage(PHONE);
    await visit(page, "timmy");
    await page.evaluate((entries) => void Object.assign(localStorage, Object.fromEntries(entries)), stored);
    await page.addInitScript(() => addEventListener("misstep-started", () => performance.mark("started")));
    pages.push({ page, starts: /** @type {number[]} */ ([]), moves: /** @type {number[]} */ ([]) });
  }
  for (let run = 0; run < 31; run++) {
    for (const { page, starts, moves } of pages) {
      await page.goto("about:blank");
      await visit(page, "timmy");
      starts.push(await page.evaluate(() => performance.getEntriesByName("started")[0].startTime));
      await page.waitForTimeout(100);
      moves.push((await timeMove(page, solution((await page.getAttribute("#game", "data-code")) ?? "")[0])).handler);
      await page.keyboard.press("Backspace");
    }
  }
  for (const measure of /** @type {const} */ (["starts", "moves"])) {
    const [none, many] = pages.map((each) => quantile(each[measure], 0.5));
    console.log(
      `With 5,000 games, ${measure} take ${many.toFixed(1)} ms, ${(many / none).toFixed(2)}× the time with none`,
    );
  }
  await Promise.all(pages.map(({ page }) => page.close()));
}

async function framesAtRest() {
  await withPage(1, async (page) => {
    await visit(page, "bugs");
    await page.keyboard.press("t");
    await page.waitForTimeout(2000);
    const countDraws = () =>
      new Promise((resolve) => {
        let draws = 0;
        CanvasRenderingContext2D.prototype.setTransform = () => void draws++;
        setTimeout(() => resolve(draws), 3000);
      });
    console.log(`Drawing calls in 3 s at rest: ${await page.evaluate(countDraws)}`);
  });
}

function peerMines() {
  process.env.PATH += ":/usr/games";
  try {
    const output = execFileSync(
      findProgram("SGT_MINES", ["sgt-mines"]),
      ["--generate", "2000", "--time-generation", "10x8n16"],
      { encoding: "utf8" },
    );
    report(
      "sgt-mines, 10×8 with 16 mines",
      [...output.matchAll(/: ([\d.]+)$/gm)].map((match) => 1000 * Number(match[1])),
    );
  } catch {
    console.log("sgt-mines is not installed, so there is no comparison. It is in Debian's sgt-puzzles.");
  }
}

/** @type {Record<string, () => Promise<void> | void>} */
const MEASURES = {
  peer: peerMines,
  download,
  playable: timeToPlayable,
  keys: async () => {
    for (const game of GAMES) await keyToFrame(game);
  },
  coach: async () => {
    for (const game of GAMES) await coach(game);
  },
  expert: async () => {
    for (const game of GAMES) await expertDeals(game);
  },
  heavy: heavyBoards,
  history: longHistory,
  rest: framesAtRest,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES)) await MEASURES[name]();
await browser.close();
site.close();
