// Holds and double taps, which must never make a move that was not meant.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  byKeyboard,
  byMouse,
  byTouch,
  cell,
  centreOf,
  code,
  codeOf,
  DELIBERATE_MS,
  deal,
  doubleTap,
  drawn,
  focused,
  follow,
  heard,
  idle,
  misstep,
  open,
  PHONE,
  press,
  pressInMenu,
  SMALL_PHONE,
  setSwitch,
  shown,
  solution,
  startAfresh,
  status,
  tapAnew,
  win,
} from "./helpers.js";

const FIELD = "timmy\nflags: 3\n@ss...\n......\n....*e";
const CAVE = "wumpus\n@.....\n......\n...w..\n......";

/** Keeps a finger on a cell until its card is open. Android then sends `contextmenu`, and iOS does not. */
async function hold(page, name, { contextMenu = false } = {}) {
  await drawn(page);
  const [x, y] = await centreOf(cell(page, name));
  const devtools = await page.context().newCDPSession(page);
  // Whether Chromium sends one of its own depends on the platform.
  await page.evaluate(() => {
    const swallow = (event) => {
      if (!event.isTrusted) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("contextmenu", swallow, true);
  });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.getByRole("group", { name, exact: true }).waitFor();
  if (contextMenu) await cell(page, name).dispatchEvent("contextmenu");
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await drawn(page);
}

for (const contextMenu of [true, false]) {
  test(`a hold ${contextMenu ? "with" : "without"} contextmenu opens the card once, and makes no move`, async () => {
    const page = await open("", PHONE);
    for (const board of [FIELD, CAVE, "bugs\n@....\n....b"]) {
      await startAfresh(page, codeOf(board));
      await idle(page);
      const spoken = await page.evaluateHandle(() => {
        const texts = [];
        const note = (changes) => texts.push(...changes.map(({ target }) => target.textContent));
        new MutationObserver(note).observe(document.getElementById("announcer"), { childList: true });
        return texts;
      });
      await hold(page, "A2", { contextMenu });
      assert.deepEqual([await code(page), await page.isVisible("#card")], [codeOf(board), true]);
      assert.equal((await spoken.jsonValue()).length, 1, String(await spoken.jsonValue()));
    }
  });
}

test("a card flags its cell, and a tap beside it only closes it", async () => {
  const page = await open(codeOf(FIELD), PHONE);
  await hold(page, "A2");
  await tapAnew(page, page.locator("#card-aim"));
  assert.deepEqual([await code(page), await page.isVisible("#card")], [codeOf(FIELD, "flag-s"), false]);
  await hold(page, "F3");
  await tapAnew(page, cell(page, "A2"));
  assert.deepEqual([await code(page), await page.isVisible("#card")], [codeOf(FIELD, "flag-s"), false]);
});

test("at each corner of the board, the card is on the screen and clear of its cell", async () => {
  const cave = codeOf("wumpus\n........\n........\n........\n...@....\n........\n.....w..\n........\n........");
  for (const viewport of [SMALL_PHONE.viewport, { width: 568, height: 320 }]) {
    const page = await open(cave, { ...PHONE, viewport, locale: "de", reducedMotion: "reduce" });
    for (const name of ["A1", "H1", "A8", "H8"]) {
      await hold(page, name);
      const [card, held] = [await page.locator("#card").boundingBox(), await cell(page, name).boundingBox()];
      const where = `${name} at ${viewport.width}: ${JSON.stringify(card)}`;
      assert.ok(card.x >= 0 && card.x + card.width <= viewport.width, where);
      assert.ok(card.y >= 0 && card.y + card.height <= viewport.height, where);
      assert.ok(card.y + card.height <= held.y || card.y >= held.y + held.height, where);
      await page.keyboard.press("Escape");
    }
  }
});

test("while exploring, Space opens the card, and the focus goes in and comes back", async () => {
  const page = await open(codeOf(FIELD));
  await page.keyboard.type("pm ");
  assert.deepEqual([await focused(page), await page.getAttribute("#card", "aria-label")], ["card-why", "A2"]);
  await page.keyboard.press("Escape");
  assert.deepEqual([await focused(page), await page.isVisible("#card")], ["cells", false]);
  for (const key of ["Space", "Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(page), "card-mine");
  await page.keyboard.press("Enter");
  assert.match(await cell(page, "A2").getAttribute("aria-label"), /marked mine/);
  assert.equal(await focused(page), "cells");
  await page.keyboard.press("k");
  assert.match(await heard(page), /^B2, /, "exploring goes on");
  assert.equal(await code(page), codeOf(FIELD));
});

/** Two presses of a key, made at one time. */
const doublePress = (page, code) =>
  page.evaluate((code) => {
    const events = [1, 2].map(() => new KeyboardEvent("keydown", { code, bubbles: true }));
    for (const event of events) document.activeElement.dispatchEvent(event);
  }, code);

for (const [device, make] of Object.entries({ keyboard: byKeyboard, mouse: byMouse, touch: byTouch })) {
  test(`with every move fatal, the guard ignores a double tap by ${device} and yields to a repeat`, async () => {
    const page = await open(codeOf("bugs\nspray: 0\n@.b\n.b."), device === "touch" ? PHONE : {});
    await idle(page);
    await drawn(page);
    if (device === "keyboard") await doublePress(page, "KeyK");
    else await doubleTap(page, await centreOf(cell(page, "B1")), device);
    assert.equal(await status(page), "playing");
    assert.match(await heard(page), /again to go ahead/);
    await page.waitForTimeout(2 * DELIBERATE_MS);
    await make(page, "e");
    assert.equal(await status(page), "lost");
  });
}

test("a double tap on Teleport is one teleport", async () => {
  const start = "b1-2c0c10z2v918-ze2mzv2";
  const page = await open(start, PHONE);
  await doubleTap(page, await centreOf(page.locator("#teleport")));
  assert.deepEqual([await code(page), await status(page)], [codeOf(start, "teleport"), "playing"]);
});

test("a double tap on the pad repeats a safe step, and never goes on into the unknown or after a shot", async () => {
  const page = await open(codeOf(FIELD), PHONE);
  await setSwitch(page, "pad", true);
  const cave = "w1-0210z0x2zs-10-za1w648";
  for (const [start, armed, moves] of [
    [codeOf(FIELD), false, "e e"],
    [codeOf("timmy\n@s..\n.*.e"), false, "e"],
    [cave, true, "shoot-e"],
  ]) {
    await follow(page, start);
    if (armed) await press(page.locator("#shoot"));
    await page.waitForTimeout(2 * DELIBERATE_MS);
    await doubleTap(page, await centreOf(page.locator("#pad-e")));
    assert.deepEqual([await code(page), await status(page)], [codeOf(start, moves), "playing"]);
  }
});

test("one tap too many on the pad does not skip the result", async () => {
  const page = await open(codeOf("timmy\n@*\n.e"), { ...PHONE, reducedMotion: "reduce" });
  await setSwitch(page, "pad", true);
  await doubleTap(page, await centreOf(button(page, "East")));
  assert.deepEqual([await status(page), await page.isVisible("dialog")], ["lost", false]);
  await press(button(page, "Play again"));
  assert.equal(await status(page), "playing");
});

test("Undo stays under the finger when it takes a loss back, so a double tap is two undos", async () => {
  for (const device of [PHONE, { hasTouch: true }]) {
    const page = await open(codeOf("timmy\n@..*e"), { ...device, reducedMotion: "reduce" });
    await byKeyboard(page, "e", "e", "e");
    await doubleTap(page, await centreOf(page.locator("#undo")));
    assert.equal((await shown(page)).player, "B1");
  }
});

const RUN = deal("bugs");
const RUN_MOVES = solution(RUN);
const MINE = codeOf("timmy\n@..*e\n.....", "e e e");
const PUZZLE = JSON.parse(misstep(["puzzle", "bugs", "--rating", "900", "--seed", "1"]));
const pressing =
  (...keys) =>
  async (page) => {
    for (const key of keys) await page.keyboard.press(key);
  };
const winRun = (page) => byKeyboard(page, ...RUN_MOVES);

/** Each screen: its address, and how to get to it from there. */
const SCREENS = {
  home: ["", pressing()],
  play: [RUN, pressing()],
  proof: [RUN, pressing("g", "g")],
  card: [codeOf(FIELD), pressing("p", "m", "Space")],
  won: [RUN, winRun],
  lost: [MINE, pressing("Escape")],
  review: [MINE, pressing()],
  trail: ["bugs-lesson", win],
  puzzle: [`puzzles/${PUZZLE.code}`, pressing()],
  solved: [`puzzles/${PUZZLE.code}`, (page) => byKeyboard(page, ...PUZZLE.answers)],
  editor: ["timmy-edit", pressing()],
  watch: [RUN, (page) => pressInMenu(page, "watch")],
  menu: [MINE, (page) => press(page.locator("#to-menu"))],
  "new game": [RUN, (page) => press(page.locator("#to-new"))],
  "your games": [RUN, (page) => winRun(page).then(() => follow(page, "games"))],
};

for (const [screen, [address, reach]] of Object.entries(SCREENS)) {
  test(`on the ${screen} screen, the second half of a double tap reaches no other control`, async () => {
    const page = await open("", { ...PHONE, reducedMotion: "reduce" });
    const controls = page.locator(":is(button, a):visible:not(body:has(dialog[open]) main *)");
    for (let index = 0, count = 1; index < count; index++) {
      await startAfresh(page, address);
      await reach(page);
      await idle(page);
      // The guard stops a tap on its way down, so only those that pass it get this far.
      const reached = await page.evaluateHandle(() => {
        const ids = new Set();
        const note = ({ target }) => ids.add(target.closest("button, a, label, [data-cell]")?.id);
        document.addEventListener("click", note, true);
        return ids;
      });
      count = await controls.count();
      await controls.nth(index).scrollIntoViewIfNeeded();
      await doubleTap(page, await centreOf(controls.nth(index)));
      const ids = await reached.evaluate((ids) => [...ids]);
      assert.equal(ids.length, 1, String(ids));
    }
  });
}
