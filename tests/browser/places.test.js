// The day, the Trail and puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  cell,
  code,
  follow,
  GAMES,
  heard,
  misstep,
  newContext,
  open,
  openIn,
  PHONE,
  press,
  pressInMenu,
  reload,
  tapAnew,
  win,
} from "./helpers.js";

const [FIRST_DAY, ...DAILY_CODES] = readFileSync("tests/fixtures/released/daily.txt", "utf8").split("\n")[0].split(" ");

test("Back and Forward go between Home, each place and its board", async () => {
  const page = await open("");
  for (const [link, place, boardLink] of [
    ["#to-daily", "daily", "#play-day"],
    ["#to-trail", "trail", "#board-1"],
    ["#to-puzzles-hall", "puzzles", "#bugs-puzzles"],
  ]) {
    const isAtPlace = () => page.waitForSelector(`#place[data-place=${place}] #place-heading:focus`);
    await press(page.locator(link));
    await isAtPlace();
    await press(page.locator(boardLink));
    const board = await code(page);
    await page.goBack();
    await isAtPlace();
    await page.goForward();
    await page.waitForSelector(`#game[data-code="${board}"] #cells:focus`);
    await page.goBack();
    await isAtPlace();
    await page.goBack();
    await page.waitForSelector("#home h1:focus");
  }
  await pressInMenu(page, "stats");
  await page.waitForSelector("#place[data-place=stats]");
  await page.goBack();
  await page.waitForSelector("#home");
});

test("the countdown allows for a night on which the clocks go forward, and then gives way to the next daily", async () => {
  const context = await newContext({ timezoneId: "America/New_York" });
  await context.clock.setFixedTime("2027-03-14T00:30:00-05:00");
  const page = await openIn(context, "daily");
  for (const _ of GAMES) {
    await win(page);
    await page.keyboard.press("Enter");
  }
  await follow(page, "day");
  await page.getByText("22 h 30 min").waitFor();
  await context.clock.setFixedTime("2027-03-15T00:01:00-04:00");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.waitForSelector("#play-day");
  assert.doesNotMatch(await page.innerText("#place"), /next daily/);
});

test("the calendar opens past days, whose boards are the command line's", async () => {
  const context = await newContext({ timezoneId: "UTC" });
  await context.clock.setFixedTime("2027-01-08T12:00:00Z");
  const page = await openIn(context, "");
  await press(page.locator("#to-daily"));
  await press(page.getByText("Past days"));
  await press(button(page, "Earlier month"));
  await press(page.locator("#day-2026-12-27"));
  await press(page.locator("#play-day"));
  for (const board of misstep(["daily", "2026-12-27"]).split("\n")) {
    await page.waitForSelector(`#game[data-code="${board}"]`);
    await win(page);
    await page.keyboard.press("Enter");
  }
  await page.getByText("9 of 9 stars").waitFor();
});

test("the daily puzzle goes by the local date, and counts for the day it began", async () => {
  const context = await newContext({ timezoneId: "Pacific/Auckland" });
  await context.clock.setFixedTime(`${FIRST_DAY}T23:59:00+13:00`);
  const page = await openIn(context, "");
  for (const [index, game] of GAMES.entries()) {
    await follow(page, `${game}-daily`);
    assert.equal(await code(page), misstep(["daily", FIRST_DAY]).split("\n")[index]);
    await follow(page, `${game}-${FIRST_DAY}`);
    assert.equal(await code(page), DAILY_CODES[index]);
  }
  await context.clock.setFixedTime(Date.parse(`${FIRST_DAY}T23:59:00+13:00`) + 120_000);
  await reload(page);
  await win(page);
  await press(button(page, "Share"));
  assert.match(
    await page.inputValue("#share-text"),
    new RegExp(
      `^Misstep \\d+ \\w+ 20\\d\\d: Hunt the Wumpus\\n🟩+\\nWon in \\d+ moves, \\d+:\\d\\d ★★★\\n.*#wumpus-${FIRST_DAY}$`,
      "u",
    ),
  );
  await follow(page, "");
  assert.equal(await page.innerText("#daily-progress"), "Streak 1");
});

test("a puzzle speaks its question, its refutation and its result", async () => {
  const puzzle = JSON.parse(misstep(["puzzle", "timmy", "--rating", "900", "--seed", "2"]));
  const page = await open(`puzzles/${puzzle.code}`, PHONE);
  assert.match(await heard(page), /Pick a grass cell/);
  const unknown = await page
    .locator("[data-cell][aria-label$=unknown]")
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
  await cell(
    page,
    unknown.find((name) => !puzzle.answers.includes(name)),
  ).tap();
  assert.match(await heard(page), /^Not that one/);
  await tapAnew(page, cell(page, puzzle.answers[0]));
  assert.match(await heard(page), /^Solved! Technique: /);
  await tapAnew(page, page.locator("#next"));
  await page.waitForURL("**/#timmy-puzzles");
});
