// Keys, clicks, the pad and the focus, and the motion and sound that answer them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  byKeyboard,
  cell,
  code,
  codeOf,
  focused,
  newContext,
  open,
  openIn,
  PHONE,
  pixelAt,
  press,
  pressInMenu,
  reload,
  setSwitch,
  shown,
  status,
  tapAnew,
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
  await byKeyboard(page, "stay", "stay");
  await button(page, "Undo").click();
  await page.keyboard.press("Space");
  assert.deepEqual((await shown(page)).bugs, ["F1"]);
});

test("dialogs leave the game as it is, and give the focus back", async () => {
  const page = await open(codeOf(FIELD, "e"));
  const before = await code(page);
  for (const id of ["settings", "new", "help", "challenge"]) {
    await page.click("#to-menu");
    await press(page.locator(`#menu-${id}`));
    await page.keyboard.type("kkm");
    await page.keyboard.press("Escape");
    assert.deepEqual([await code(page), await focused(page)], [before, "cells"], id);
  }
});

for (const opener of ["to-menu", "to-new"]) {
  test(`after a dialog of #${opener} is closed by keyboard, Enter after a win does not open it again`, async () => {
    const page = await open("timmy");
    await press(page.locator(`#${opener}`));
    await page.keyboard.press("Escape");
    assert.equal(await focused(page), opener);
    await win(page);
    assert.equal(await status(page), "won");
    await page.keyboard.press("Enter");
    assert.deepEqual([await status(page), await page.isVisible("dialog")], ["playing", false]);
  });
}

test("the direction pad is there once chosen, and aims for one input after Flag", async () => {
  const page = await open(codeOf(FIELD), PHONE);
  assert.equal(await page.isVisible("#pad"), false);
  await setSwitch(page, "pad", true);
  const { width, height } = await button(page, "East").boundingBox();
  assert.ok(width >= 44 && height >= 44);
  for (const id of ["pad-e", "flag", "pad-s", "pad-w"]) await tapAnew(page, page.locator(`#${id}`));
  assert.equal(await code(page), codeOf(FIELD, "e flag-s w"));
});

test("a modified click aims or does nothing, and never steps", async () => {
  for (const [modifier, moves] of Object.entries({ Shift: "flag-e", Control: "flag-e", Alt: "", Meta: "" })) {
    const board = "timmy\n.*...\n*@*..\n.....\n....e";
    const page = await open(codeOf(board));
    await cell(page, "C2").click({ modifiers: [modifier] });
    assert.equal(await code(page), codeOf(board, moves), modifier);
  }
});

test("keys can be rebound, and the help shows the new one", async () => {
  const page = await open(codeOf(FIELD));
  await pressInMenu(page, "settings");
  await page.getByText("Change keys").click();
  await page.getByRole("button", { name: /^East/ }).click();
  await page.keyboard.press("b");
  await reload(page);
  await page.keyboard.type("kb?");
  assert.equal(await code(page), codeOf(FIELD, "e"));
  assert.match(await page.innerText("#keyboard"), /B\s+→/);
});

test("rebinding leaves the list where it is, and says in view what the key was taken from", async () => {
  const page = await open("", { viewport: { width: 1280, height: 600 }, reducedMotion: "reduce" });
  await pressInMenu(page, "settings");
  await page.getByText("Change keys").click();
  const stay = page.getByRole("button", { name: /^Stay/ });
  await stay.evaluate((button) => button.scrollIntoView({ block: "center" }));
  assert.ok(await page.locator("#settings").evaluate((dialog) => dialog.scrollTop > 0));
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
  await pressInMenu(page, "settings");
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
  window.uncountedFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) => {
    window.frames_++;
    return window.uncountedFrame(draw);
  };
  OscillatorNode.prototype.start = () => window.notes++;
};

/** Waits until the browser has drawn ten frames in which the page asked for none, and gives the count. */
async function framesUntilRest(page) {
  const count = await page.evaluate(async () => {
    const deadline = Date.now() + 10_000;
    let quiet = 0;
    while (quiet < 10 && Date.now() < deadline) {
      const before = window.frames_;
      await new Promise((resolve) => window.uncountedFrame(resolve));
      quiet = window.frames_ === before ? quiet + 1 : 0;
    }
    return quiet === 10 ? window.frames_ : null;
  });
  assert.notEqual(count, null, "the page comes to rest");
  return count;
}

test("a move animates and then no frames are drawn, even across a clock jump", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const context = await newContext({ reducedMotion });
    await context.addInitScript(COUNTERS);
    const page = await openIn(context, codeOf(FIELD));
    // The first move takes the tip away, and the board may be fitted anew.
    await byKeyboard(page, "e");
    await framesUntilRest(page);
    // With the clock stopped, an animation cannot end, however slow the machine.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
      window.frames_ = 0;
    });
    await byKeyboard(page, "e");
    if (reducedMotion === "reduce") assert.equal(await framesUntilRest(page), 1);
    else await page.waitForFunction(() => window.frames_ > 5, null, { polling: 20 });
    await page.evaluate(() => (performance.now = () => -1e9));
    await framesUntilRest(page);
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
  await setSwitch(page, "sound", false);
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
