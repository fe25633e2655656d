// What years of saved games cost.

import { deal, solution } from "../rig.js";
import { browser, PHONE, quantile, report, timeLink, timeMove, visit } from "./tools.js";

const DAY_MS = 86_400_000;
const GAMES_A_DAY = 3;
const DAYS = 3650;

/** Ten years of ended games, as entries of local storage. */
function tenYears() {
  const codes = deal("timmy", "--classic", "--count", String(DAYS * GAMES_A_DAY)).split("\n");
  return codes.map((code, index) => {
    const time = Date.now() - Math.floor(((index + 1) * DAY_MS) / GAMES_A_DAY);
    return [`misstep:play:${code}`, `2 end-${time}-${"12".repeat(25)}=escaped.40.0.0.0.0.1`];
  });
}

/** @param {string[][]} entries */
async function pageWith(entries) {
  const page = await browser.newPage(PHONE);
  await visit(page, "timmy");
  await page.evaluate((entries) => void Object.assign(localStorage, Object.fromEntries(entries)), entries);
  await page.addInitScript(() => addEventListener("misstep-started", () => performance.mark("started")));
  return page;
}

/** Start-up and a move, with nothing stored and with ten years. */
export async function longHistory() {
  const pages = [];
  for (const stored of [[], tenYears()]) {
    pages.push({
      page: await pageWith(stored),
      starts: /** @type {number[]} */ ([]),
      moves: /** @type {number[]} */ ([]),
    });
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
      `With ten years, ${measure} take ${many.toFixed(1)} ms, ${(many / none).toFixed(2)}× the time with none`,
    );
  }
  await Promise.all(pages.map(({ page }) => page.close()));
}

/** Opening each of the two screens from Home, two seconds into a new visit. */
export async function recordScreens() {
  const page = await pageWith(tenYears());
  for (const address of ["statistics", "games"]) {
    const times = [];
    for (let run = 0; run < 7; run++) {
      await page.goto("about:blank");
      await visit(page, "timmy");
      await timeLink(page, "", "[data-screen=home]");
      await page.waitForTimeout(2000);
      times.push(await timeLink(page, address, "[data-screen=place] #place:not(:has(progress))"));
    }
    report(`Opening ${address} with ten years`, times);
  }
  await page.close();
}
