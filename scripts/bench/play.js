// How quickly the page answers in play.

import { readFileSync } from "node:fs";
import { deal, solution } from "../rig.js";
import { report, site, timeKey, timeLink, timeMove, visit, watchTasks, withPage } from "./tools.js";

/** Standard deals at every level, with Bugs up to the full board. @type {(game: string, each: number) => string[]} */
function standardDeals(game, each) {
  const setups =
    game === "bugs"
      ? ["1", "3", "10", "55"].map((round) => ["--round", round])
      : ["easy", "moderate", "hard"].map((level) => ["--level", level]);
  return setups.flatMap((flags) => deal(game, ...flags, "--count", String(each)).split("\n"));
}

/** @param {string} game */
export async function keyToFrame(game) {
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
export async function coach(game) {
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

/** A cold first Expert deal, and the longest that input would wait while the next is looked for. @param {string} game */
export async function expertDeals(game) {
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
export async function heavyBoards() {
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

export async function framesAtRest() {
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

/** From following a link to a puzzle, of each theme in turn, until it is on the board. @param {string} game */
export async function puzzles(game) {
  /** @type {number[]} */
  const times = [];
  await withPage(1, async (page) => {
    await page.goto(`${site.url}#puzzles-${game}`);
    await page.waitForSelector("[id^=theme-]");
    const themes = await page.locator("[id^=theme-]").evaluateAll((links) => links.map(({ id }) => id.slice(6)));
    for (const theme of themes) {
      times.push(await timeLink(page, `${game}-puzzles-${theme}`, "#game[data-status]"));
      await timeLink(page, "", "[data-screen=home]");
    }
  });
  report(`Puzzle on the board, ${game}`, times);
}

/** The longest that input would wait while a Hard game with a twist is dealt. @type {(game: string, twist: string) => Promise<void>} */
export async function twistDeals(game, twist) {
  /** @type {number[]} */
  const waits = [];
  await withPage(1, async (page) => {
    await visit(page, game);
    const longestTask = await watchTasks(page);
    for (let run = 0; run < 20; run++) {
      await page.click("#to-new");
      await page.selectOption("#new-level", "2");
      await page.locator(`#new-${twist}`).evaluate((/** @type {HTMLInputElement} */ box) => box.checked || box.click());
      await longestTask();
      await page.locator("#start").dispatchEvent("click");
      await page.waitForSelector("#game[data-status]");
      await page.waitForTimeout(100);
      waits.push(await longestTask());
    }
  });
  report(`Dealing ${game} with ${twist}: longest wait`, waits);
}
