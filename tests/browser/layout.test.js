// How the board and its few controls fit the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  byKeyboard,
  cell,
  centreOf,
  code,
  codeOf,
  DELIBERATE_MS,
  deal,
  drawn,
  follow,
  GAMES,
  hinted,
  idle,
  newContext,
  open,
  openIn,
  PHONE,
  pixelAt,
  SMALL_PHONE,
  setSwitch,
  shown,
} from "./helpers.js";

const FIELD = "timmy\nflags: 3\n@ss...\n......\n....*e";

for (const [name, device] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`on a ${name}, each game at rest has at most 8 controls besides its cells`, async () => {
    const page = await open("", device);
    const controls = page.locator(
      ":is(button, a, input, select, textarea, summary, [tabindex='0']):not(#cells):visible",
    );
    for (const game of GAMES) {
      await follow(page, deal(game, "--level", "moderate"));
      for (const moment of ["at the start", "after a move"]) {
        await idle(page);
        const ids = await controls.evaluateAll((all) => all.map(({ id }) => id));
        assert.ok(ids.includes("hint") && ids.length <= 8, `${game} ${moment}: ${ids}`);
        await hinted(page);
      }
    }
  });
}

test("coordinates show only while the words name cells, or by the setting", async () => {
  const page = await open(codeOf(FIELD, "e"));
  const showing = () => Promise.all([page.isVisible("#letters"), page.isVisible("#numbers")]);
  assert.deepEqual(await showing(), [false, false]);
  await page.keyboard.press("l");
  assert.match(await page.innerText("#message"), /\bB1\b/);
  assert.deepEqual(await showing(), [true, true]);
  await byKeyboard(page, "w");
  assert.deepEqual(await showing(), [false, false]);
  await setSwitch(page, "coordinates", true);
  assert.deepEqual(await showing(), [true, true]);
});

test("on a field of 30×16, coordinates are outside the board, on the screen, and in line with their cells", async () => {
  const rows = Array.from({ length: 16 }, () => [...".".repeat(30)]);
  rows[0][0] = "e";
  rows[1][1] = "*";
  rows[12][24] = "@";
  const field = codeOf(`timmy\n${rows.map((row) => row.join("")).join("\n")}`);
  for (const device of [SMALL_PHONE, {}]) {
    const page = await open(field, device);
    await setSwitch(page, "coordinates", true);
    await drawn(page);
    const [board, letters, numbers] = await Promise.all(
      ["#board", "#letters", "#numbers"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(letters.y >= 0 && letters.y + letters.height <= board.y);
    assert.ok(numbers.x >= 0 && numbers.x + numbers.width <= board.x);
    const [x, y] = await centreOf(cell(page, "Y13"));
    const [letterX] = await centreOf(page.locator("#letters").getByText("Y", { exact: true }));
    const [, numberY] = await centreOf(page.locator("#numbers").getByText("13"));
    assert.ok(Math.abs(letterX - x) <= 1 && Math.abs(numberY - y) <= 1, String([x, letterX, y, numberY]));
  }
});

test("after zoom or rotation the canvas is sharp and a click finds the cell under it", async () => {
  const page = await open(codeOf(FIELD));
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor, name] of [
    [360, 640, 3, "B1"],
    [640, 360, 2.625, "C2"],
    [1024, 640, 1.25, "D1"],
  ]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
    await page.waitForFunction((ratio) => {
      const board = document.getElementById("board");
      return devicePixelRatio === ratio && board.width === Math.round(board.clientWidth * ratio);
    }, deviceScaleFactor);
    await page.waitForTimeout(DELIBERATE_MS);
    await drawn(page);
    const board = await page.locator("#board").boundingBox();
    const [column, row] = [name.charCodeAt(0) - 65, name[1] - 1];
    await page.mouse.click(board.x + ((column + 0.5) * board.width) / 6, board.y + ((row + 0.5) * board.height) / 3);
    assert.equal((await shown(page)).player, name);
  }
});

test("standard boards fit whole with no scrolling, and with 24 px cells wherever 13 of those fit", async () => {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [360, 640],
    [640, 360],
    [1280, 800],
    [3840, 2160],
  ]) {
    const context = await newContext({ viewport: { width, height }, hasTouch: width < 1000 });
    const page = await openIn(context, "");
    for (const game of GAMES) {
      await follow(page, deal(game));
      await idle(page);
      await drawn(page);
      const fit = await page.evaluate(() => {
        const parts = [...document.querySelectorAll("#game :is(button, a, [data-cell], #caption)")].filter((part) =>
          part.checkVisibility(),
        );
        const outside = parts
          .map((part) => part.getBoundingClientRect())
          .filter((box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
        const root = document.documentElement;
        return {
          outside: outside.length,
          scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
          cell: document.querySelector("[data-cell]").clientWidth,
        };
      });
      const where = `${game} at ${width}×${height}: ${JSON.stringify(fit)}`;
      assert.deepEqual([fit.outside, fit.scrolls], [0, false], where);
      // Thirteen rows of 24 px and their letters need more than 320 px, and a board is better seen whole.
      const isSqueezed = game === "bugs" && height === 320;
      assert.ok(fit.cell >= (isSqueezed ? 18 : 24), where);
    }
  }
});

test("a big board follows the hero, and pans without making a move", async () => {
  const page = await open(deal("bugs", "--size", "arcade"), { viewport: { width: 640, height: 480 } });
  await idle(page);
  await drawn(page);
  const board = await page.locator("#board").boundingBox();
  const heroInView = async () => {
    await drawn(page);
    const board = await page.locator("#board").boundingBox();
    const [x, y] = await centreOf(cell(page, (await shown(page)).player));
    return x > board.x && x < board.x + board.width && y > board.y && y < board.y + board.height;
  };
  assert.ok(await heroInView());
  const before = await code(page);
  await page.mouse.move(board.x + board.width - 20, board.y + 100);
  await page.mouse.down();
  await page.mouse.move(board.x + 10, board.y + 100, { steps: 5 });
  await page.mouse.up();
  assert.deepEqual([await heroInView(), await code(page)], [false, before]);
  await byKeyboard(page, "teleport");
  assert.ok(await heroInView());
});

test("every cell of a big board gets its spoken name", async () => {
  const page = await open(deal("bugs", "--size", "arcade"), { viewport: { width: 640, height: 480 } });
  await page.locator("[data-cell]:not([aria-label])").first().waitFor({ state: "detached" });
  assert.equal(await page.getByRole("gridcell", { name: /^[A-Z]+\d+, / }).count(), 59 * 22);
});

test("a bug out of view shows at the edge that it lies beyond", async () => {
  const corners = [];
  for (const bugRow of [0, 4]) {
    const rows = [0, 1, 2, 3, 4].map((row) => `${row === 2 ? "@" : "."}${".".repeat(58)}${row === bugRow ? "b" : "."}`);
    const page = await open(codeOf(`bugs\n${rows.join("\n")}`), PHONE);
    corners.push([await pixelAt(page, 0.977, 0.1), await pixelAt(page, 0.977, 0.9)]);
  }
  const [[marked, bare], other] = corners;
  assert.ok(marked !== bare && String(other) === String([bare, marked]), String(corners));
});
