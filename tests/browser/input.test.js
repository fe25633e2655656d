// The ways that keys, fingers, zoom and motion go wrong.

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
  fromMenu,
  idle,
  newContext,
  open,
  openIn,
  PHONE,
  pressInMenu,
  reload,
  shown,
  status,
  win,
} from "./helpers.js";

const FIELD = "timmy\nflags: 3\n@ss...\n......\n....*e";
const CAVE = "wumpus\n@.....\n......\n...w..\n......";

/** Sends a key as a browser would report it, and says whether the page took it. */
const sendKey = (page, init) =>
  page.evaluate(
    (init) =>
      !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
    init,
  );

async function hold(page, name, { contextMenu = false } = {}) {
  const [x, y] = await centreOf(cell(page, name));
  const devtools = await page.context().newCDPSession(page);
  if (!contextMenu)
    await page.evaluate(() =>
      addEventListener(
        "contextmenu",
        (event) => {
          event.preventDefault();
          event.stopPropagation();
        },
        true,
      ),
    );
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.waitForTimeout(DELIBERATE_MS + 100);
  if (contextMenu) await cell(page, name).dispatchEvent("contextmenu");
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(100);
}

for (const [make, device] of [[byKeyboard], [byMouse], [byTouch, PHONE]]) {
  test(`with every move fatal, the guard ignores a double tap ${make.name} and yields to a repeat`, async () => {
    const page = await open(codeOf("bugs\nspray: 0\n@.b\n.b."), device);
    const spot = await centreOf(cell(page, "B1"));
    const once = {
      byKeyboard: () => page.keyboard.press("k"),
      byMouse: () => page.mouse.click(...spot),
      byTouch: () => page.touchscreen.tap(...spot),
    }[make.name];
    await Promise.all([once(), once()]);
    assert.equal(await status(page), "playing");
    await page.waitForTimeout(DELIBERATE_MS);
    await once();
    assert.equal(await status(page), "lost");
  });
}

test("keys go by position, whatever the layout or Caps Lock, and other chords are left alone", async () => {
  const page = await open(codeOf(FIELD));
  assert.ok(await sendKey(page, { code: "KeyK", key: "K", modifierCapsLock: true }));
  assert.ok(await sendKey(page, { code: "Comma", key: ";", shiftKey: true }));
  assert.ok(await sendKey(page, { code: "Numpad2", key: "ArrowDown" }));
  for (const chord of ["ctrlKey", "altKey", "metaKey"])
    assert.ok(!(await sendKey(page, { code: "KeyK", key: "k", [chord]: true })));
  await page.keyboard.press("f");
  await page.keyboard.press("Numpad2");
  assert.equal(await code(page), codeOf(FIELD, "e flag-se s flag-s"));
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await code(page), codeOf(FIELD, "e flag-se s"));
});

test("a held step key stops at the edge of the known", async () => {
  const page = await open(codeOf(FIELD));
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("ArrowRight");
  assert.equal((await shown(page)).player, "C1");
});

test("a clicked button does not take the next Space", async () => {
  const page = await open(codeOf("bugs\n@......b"));
  await button(page, "Hint").click();
  await page.keyboard.press("Space");
  assert.deepEqual((await shown(page)).bugs, ["G1"]);
});

test("dialogs leave the game as it is, and give the focus back", async () => {
  const page = await open(codeOf(FIELD, "e"));
  const before = await code(page);
  for (const name of ["Settings", "New game", "Statistics", "Open a code"]) {
    await fromMenu(page, name);
    await page.keyboard.type("kkm");
    await page.keyboard.press("Escape");
    assert.deepEqual([await code(page), await page.evaluate(() => document.activeElement.id)], [before, "cells"]);
  }
});

for (const contextMenu of [true, false]) {
  test(`a long press ${contextMenu ? "with" : "without"} contextmenu is one flag, and never a step or a shot`, async () => {
    for (const [board, moves] of [
      [FIELD, "flag-s"],
      [CAVE, ""],
      ["bugs\n@....\n....b", ""],
    ]) {
      const page = await open(codeOf(board), PHONE);
      await hold(page, "A2", { contextMenu });
      assert.equal(await code(page), codeOf(board, moves));
    }
  });
}

test("the direction pad steps, and aims after the mode button", async () => {
  const page = await open(codeOf(FIELD), PHONE);
  const { width, height } = await button(page, "East").boundingBox();
  assert.ok(width >= 44 && height >= 44);
  for (const name of ["East", "Flag", "South"]) await button(page, name).tap();
  assert.equal(await code(page), codeOf(FIELD, "e flag-s"));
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
    const board = await page.locator("#board").boundingBox();
    const [column, row] = [name.charCodeAt(0) - 65, name[1] - 1];
    await page.mouse.click(board.x + ((column + 0.5) * board.width) / 6, board.y + ((row + 0.5) * board.height) / 3);
    assert.equal((await shown(page)).player, name);
  }
});

test("standard boards fit with 24 px cells and no scrolling", async () => {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [360, 640],
    [640, 360],
    [1280, 800],
    [3840, 2160],
  ]) {
    const context = await newContext({ viewport: { width, height }, hasTouch: width < 1000 });
    for (const game of ["bugs", "timmy", "wumpus"]) {
      const page = await openIn(context, game);
      const fit = await page.evaluate(() => {
        const parts = [...document.querySelectorAll("#game :is(button, [data-cell], #meters div)")].filter((part) =>
          part.checkVisibility(),
        );
        const outside = parts
          .map((part) => part.getBoundingClientRect())
          .filter((box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
        const root = document.documentElement;
        return {
          outside: outside.length,
          scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
          roomy: document.querySelector("[data-cell]").clientWidth >= 24,
        };
      });
      assert.deepEqual(fit, { outside: 0, scrolls: false, roomy: true }, `${game} at ${width}×${height}`);
    }
  }
});

test("a big board follows the hero, and pans without making a move", async () => {
  const page = await open(deal("bugs", "--size", "arcade"), { viewport: { width: 640, height: 480 } });
  const board = await page.locator("#board").boundingBox();
  const heroInView = async () => {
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

/** The colour that the canvas has at a point, given as shares of its width and height. */
const pixelAt = (page, x, y) =>
  page.evaluate(
    async ([x, y]) => {
      await new Promise(requestAnimationFrame);
      const board = document.getElementById("board");
      return String(board.getContext("2d").getImageData(x * board.width, y * board.height, 1, 1).data);
    },
    [x, y],
  );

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

test("a modified click aims or does nothing, and never steps", async () => {
  for (const [modifier, moves] of Object.entries({ Shift: "flag-e", Control: "flag-e", Alt: "", Meta: "" })) {
    const board = "timmy\n.*...\n*@*..\n.....\n....e";
    const page = await open(codeOf(board));
    await cell(page, "C2").click({ modifiers: [modifier] });
    assert.equal(await code(page), codeOf(board, moves), modifier);
  }
});

test("Undo stays in its place when a game ends, so two taps are two undos", async () => {
  for (const device of [PHONE, { hasTouch: true }]) {
    const page = await open(codeOf("timmy\n@..*e"), device);
    const before = await page.locator("#undo").boundingBox();
    await byKeyboard(page, "e", "e", "e");
    assert.deepEqual(await page.locator("#undo").boundingBox(), before);
    const spot = await centreOf(page.locator("#undo"));
    for (const _ of [1, 2]) await page.touchscreen.tap(...spot);
    assert.equal((await shown(page)).player, "B1");
  }
});

const [RUN, MINE] = [deal("bugs"), codeOf("timmy\n@..*e\n.....", "e e e")];
const pressing =
  (...keys) =>
  async (page) => {
    for (const key of keys) await page.keyboard.press(key);
  };
/** Each screen: its address, and how to get to it from there. */
const SCREENS = {
  home: ["", pressing()],
  play: [RUN, pressing("g")],
  won: [RUN, win],
  lost: [MINE, pressing("Escape")],
  review: [MINE, pressing()],
  trail: ["bugs-lesson", win],
  puzzle: ["bugs-puzzles", pressing()],
  solved: ["bugs-puzzles", win],
  editor: ["timmy-edit", pressing()],
  watch: [
    RUN,
    (page) =>
      page
        .locator("#to-menu")
        .press("Enter")
        .then(() => page.locator("#menu-watch").press("Enter")),
  ],
  menu: [MINE, (page) => page.locator("#to-menu").press("Enter")],
  "new game": [RUN, (page) => page.locator("#to-new").press("Enter")],
  "your games": [RUN, (page) => win(page).then(() => pressInMenu(page, "games"))],
};

for (const [screen, [address, reach]] of Object.entries(SCREENS)) {
  test(`on the ${screen} screen, the second half of a double tap reaches no other control`, async () => {
    const CONTROLS = ":is(button, a):visible:not(body:has(dialog[open]) main *)";
    for (let index = 0, count = 1; index < count; index++) {
      const page = await open(address, { ...PHONE, reducedMotion: "reduce" });
      await reach(page);
      await idle(page);
      // The guard stops a tap on its way down, so only those that pass it get this far.
      await page.evaluate(() => {
        window.reached = new Set();
        const note = ({ target }) => window.reached.add(target.closest("button, a, label, [data-cell]")?.id);
        document.addEventListener("click", note, true);
      });
      count = await page.locator(CONTROLS).count();
      const spot = await centreOf(page.locator(CONTROLS).nth(index));
      await Promise.all([page.touchscreen.tap(...spot), page.touchscreen.tap(...spot)]);
      const reached = await page.evaluate(() => [...window.reached]);
      assert.equal(reached.length, 1, String(reached));
      await page.context().close();
    }
  });
}

test("keys can be rebound, and the help shows the new one", async () => {
  const page = await open(codeOf(FIELD));
  await fromMenu(page, "Settings");
  await page.getByText("Change keys").click();
  await page.getByRole("button", { name: /^East/ }).click();
  await page.keyboard.press("b");
  await reload(page);
  await page.keyboard.type("kb?");
  assert.equal(await code(page), codeOf(FIELD, "e"));
  assert.match(await page.innerText("#keyboard"), /B\s+→/);
});

test("rebinding leaves the list where it is, and says in view what the key was taken from", async () => {
  const page = await open("", { viewport: { width: 1280, height: 600 } });
  await fromMenu(page, "Settings");
  await page.getByText("Change keys").click();
  const stay = page.getByRole("button", { name: /^Stay/ });
  await page.locator("#settings").evaluate((dialog) => dialog.scrollTo(0, 300));
  const place = await stay.boundingBox();
  await stay.click();
  await page.keyboard.press("h");
  const feedback = page.locator("#settings .feedback");
  assert.deepEqual([await stay.boundingBox(), await feedback.innerText()], [place, "Stay is now H, taken from West."]);
  const { y, height } = await feedback.boundingBox();
  assert.ok(y + height <= 600);
});

test("a button shows its key, whichever that is", async () => {
  const page = await open(codeOf(FIELD));
  const printed = () => page.locator("#hint").evaluate((hint) => getComputedStyle(hint, "::after").content);
  assert.match(await printed(), /^"G"/);
  await fromMenu(page, "Settings");
  await page.getByText("Change keys").click();
  await page.locator("details").getByRole("button", { name: /^Hint/ }).click();
  await page.keyboard.press("b");
  assert.match(await printed(), /^"B"/);
  await page.uncheck("#set-letters");
  assert.equal(await printed(), "none");
});

/** Counts the frames and notes that the page asks for. */
const COUNTERS = () => {
  Object.assign(window, { frames_: 0, notes: 0 });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => {
    window.frames_++;
    return request(draw);
  };
  OscillatorNode.prototype.start = () => window.notes++;
};

async function framesWithin(page, milliseconds, act = async () => {}) {
  await page.evaluate(() => (window.frames_ = 0));
  await act();
  await page.waitForTimeout(milliseconds);
  return page.evaluate(() => window.frames_);
}

test("a move animates and then no frames are drawn, even across a clock jump", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const context = await newContext({ reducedMotion });
    await context.addInitScript(COUNTERS);
    const page = await openIn(context, codeOf(FIELD));
    await page.waitForTimeout(200);
    const frames = await framesWithin(page, 1000, () => byKeyboard(page, "e"));
    assert.equal(frames > 1, reducedMotion !== "reduce");
    assert.equal(await framesWithin(page, 300), 0);
    await byKeyboard(page, "e");
    await page.evaluate(() => (performance.now = () => -1e9));
    await page.waitForTimeout(200);
    assert.equal(await framesWithin(page, 300), 0);
  }
});

test("input during an animation is never dropped", async () => {
  const page = await open(codeOf(FIELD));
  await page.keyboard.type("kkhhmuk");
  assert.equal(await code(page), codeOf(FIELD, "e e w w s n e"));
});

test("sound waits for a gesture, and mute is remembered", async () => {
  const context = await newContext();
  await context.addInitScript(COUNTERS);
  const page = await openIn(context, codeOf(FIELD));
  const notes = () => page.evaluate(() => window.notes);
  assert.equal(await notes(), 0);
  await byKeyboard(page, "e");
  await page.waitForFunction(() => window.notes > 0);
  await button(page, "Mute").click();
  await reload(page);
  await byKeyboard(page, "e");
  await page.waitForTimeout(200);
  assert.equal(await notes(), 0);
});

test("pointing previews the bugs' moves and traces a passage, and makes no move", async () => {
  // Where the bug would land, and just off the middle of the passage east.
  for (const [board, x, y] of [
    ["bugs\n@....\n....b", 0.7, 0.25],
    [CAVE, 1 / 6, 0.145],
  ]) {
    const page = await open(codeOf(board));
    const [before, elsewhere] = [await pixelAt(page, x, y), await pixelAt(page, 0.5, 0.95)];
    await cell(page, "B1").hover();
    assert.ok((await pixelAt(page, x, y)) !== before && (await pixelAt(page, 0.5, 0.95)) === elsewhere);
    assert.equal(await code(page), codeOf(board));
  }
});
