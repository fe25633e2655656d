// How much is downloaded, and how long a player waits for it.

import { keyFor, solution } from "../rig.js";
import { browser, GAMES, PHONE, quantile, report, site, visit, withPage } from "./tools.js";

/** @typedef {import("playwright-core").Page} Page */

/** Before the first move the worker's copy of the site is left out, since the player does not wait for it. */
export async function download() {
  for (const servesBrotli of [false, true]) {
    site.servesBrotli = servesBrotli;
    const encoding = servesBrotli ? "Brotli" : "gzip";
    const withoutWorker = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    site.bytes = 0;
    await visit(withoutWorker, "bugs");
    console.log(`Fetched before the first move: ${site.bytes} bytes with ${encoding}`);
    await withoutWorker.close();

    const page = await browser.newPage(PHONE);
    site.bytes = 0;
    await visit(page, "bugs");
    for (const move of solution((await page.getAttribute("#game", "data-code")) ?? "")) {
      await page.keyboard.press(keyFor(move)[0]);
    }
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    console.log(`Fetched by the end of a first game: ${site.bytes} bytes with ${encoding}`);
    await page.close();
  }
  site.servesBrotli = false;
}

/** A load is over once something matches `isReady`. One that `returns` has been to the site before.
 * @typedef {{ address: string, isReady: string, returns?: boolean, brotli?: boolean }} Load */

const BOARD = "#game[data-status]";
const DAILY = "#daily-2026-01-05";

/** @type {Record<string, Load>} */
const LOADS = {
  "An empty page": { address: "empty.html", isReady: BOARD },
  "Cold home screen": { address: "", isReady: "#play-wumpus" },
  "Cold link, saying what the game is": { address: "#bugs", isReady: "[data-game=bugs] #loading progress" },
  "Cold link to a board": { address: "#bugs", isReady: BOARD },
  "Cold link to a board, with Brotli": { address: "#bugs", isReady: BOARD, brotli: true },
  "Return visit to a board": { address: "#bugs", isReady: BOARD, returns: true },
  "Return visit to the daily": { address: DAILY, isReady: BOARD, returns: true },
};

/** This looks once a frame, so the screen has been drawn. @type {(page: Page, selector: string) => Promise<unknown>} */
const drawn = (page, selector) => page.waitForFunction((selector) => document.querySelector(selector), selector);

/** @param {Load} load */
async function timeLoad({ address, isReady, returns = false, brotli = false }) {
  let time = 0;
  site.servesBrotli = brotli;
  const load = async (/** @type {Page} */ page) => {
    if (returns) {
      await visit(page, "bugs");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.goto("about:blank");
    }
    const start = performance.now();
    await page.goto(site.url + address, { waitUntil: "commit" });
    await drawn(page, isReady);
    time = performance.now() - start;
  };
  await withPage(4, load, true);
  site.servesBrotli = false;
  return time;
}

export async function timeToPlayable() {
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

/** From a tap on Play, three seconds after a cold home screen appears, to a board. */
export async function earlyPlay() {
  for (const servesBrotli of [false, true]) {
    site.servesBrotli = servesBrotli;
    /** @type {number[]} */
    const times = [];
    for (const game of [...GAMES, ...GAMES]) {
      const play = async (/** @type {Page} */ page) => {
        await page.goto(site.url, { waitUntil: "commit" });
        await drawn(page, "#play-wumpus");
        const timeTap = async (/** @type {string} */ game) => {
          // Timed from when the tap is due, since a busy page would take it late.
          const due = performance.now() + 3000;
          await new Promise((resolve) => setTimeout(resolve, 3000));
          document.getElementById(`play-${game}`)?.click();
          do await new Promise(requestAnimationFrame);
          while (!document.querySelector("#game[data-status]"));
          return performance.now() - due;
        };
        times.push(await page.evaluate(timeTap, game));
      };
      await withPage(4, play, true);
    }
    report(`Play after three seconds, with ${servesBrotli ? "Brotli" : "gzip"}`, times);
  }
  site.servesBrotli = false;
}
