// Random keys, taps, buttons, cards, resizes and dialogs. `make soak` runs the full length.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  code,
  deal,
  drawn,
  follow,
  GAMES,
  idle,
  makeRepeatable,
  newContext,
  openIn,
  setSwitch,
  shown,
  status,
} from "./helpers.js";

const INPUTS = Number(process.env.SOAK_INPUTS ?? 1200);
const KEYS = [
  ..."yuihknm,jrtfgolpvb.",
  "Shift+U",
  "Shift+K",
  "Shift+F",
  "Space",
  "Enter",
  "Enter",
  "Backspace",
  "Control+Shift+z",
  "Escape",
  "ArrowRight",
  "ArrowDown",
];
const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [900, 700],
];
const PLACES = ["", "day", "trail", "puzzles", "statistics", "games"];
const BOARDS = GAMES.flatMap((game) =>
  ["", "", "-daily", "-lesson", "-puzzles", "-puzzles-streak", "-edit"].map((section) => game + section),
);

let state = 1;
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}
const pick = (choices) => choices[below(choices.length)];

/** The ids of the controls that have been pressed. */
const pressed = new Set();

/** Presses one of the controls on show within an element, if it has any. */
async function pressAny(page, within) {
  const controls = page.locator(`${within} :is(button, a):visible`);
  const count = await controls.count();
  if (count === 0) return;
  const id = await controls.nth(below(count)).evaluate((control) => {
    control.click();
    return control.id;
  });
  pressed.add(id);
  await idle(page);
}

async function randomInput(page) {
  const roll = below(100);
  await idle(page);
  if (await page.isVisible("dialog")) await page.keyboard.press("Escape");
  if (!(await page.isVisible("#board"))) return follow(page, pick(BOARDS));
  if (roll < 60) return page.keyboard.press(pick(KEYS));
  if (roll < 75) {
    const board = await page.locator("#board").boundingBox();
    const x = board.x + 1 + below(Math.floor(board.width - 2));
    const y = board.y + 1 + below(Math.floor(board.height - 2));
    return page.touchscreen.tap(x, y);
  }
  if (roll < 87) return pressAny(page, "#panel");
  if (roll < 91) {
    for (const key of ["p", pick([..."uhkm"]), "Space"]) await page.keyboard.press(key);
    return pressAny(page, "#card");
  }
  if (roll < 94) {
    const [width, height] = pick(SIZES);
    await page.setViewportSize({ width, height });
    return drawn(page);
  }
  if (roll < 97) {
    await page.locator(pick(["#to-new", "#to-menu", "#to-menu"])).dispatchEvent("click");
    await idle(page);
    return pressAny(page, "#menu");
  }
  await follow(page, pick(PLACES));
  await pressAny(page, "#place-blocks");
}

test(`${INPUTS} random inputs leave no error, flat memory, and a code that replays natively`, async (t) => {
  const context = await newContext({ hasTouch: true });
  await context.addInitScript(() => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        window.wasmMemory = this.exports.memory;
      }
    };
  });
  await makeRepeatable(context);
  const page = await openIn(context, "bugs-edit");
  await setSwitch(page, "pad", true);
  const devtools = await context.newCDPSession(page);
  const memory = async (seed) => {
    // A new game each time, since one that has ended shows other buttons.
    await follow(page, deal("timmy", "--seed", seed));
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
      heap: usedSize,
      nodes,
      listeners: jsEventListeners,
    };
  };
  let warm;
  for (let input = 1; input <= INPUTS; input++) {
    await randomInput(page);
    if (input === Math.floor(INPUTS / 4)) warm = await memory("1");
    if (input % 100 > 0) continue;
    // Escape leaves one thing at a time: a dialog or a card, the reading cursor, a proof, and then a review.
    for (let layer = 0; layer < 4; layer++) {
      await idle(page);
      await page.keyboard.press("Escape");
    }
    if ((await code(page)) === null || page.url().includes("#edit")) continue;
    const native = await shown(page);
    const hero = await page.locator("[aria-label*=', you']").getAttribute("data-cell");
    assert.deepEqual([await code(page), await status(page), hero], [native.code, native.status, native.player]);
  }
  for (const kind of ["card-", "pad-", "menu-", "proof-"]) {
    assert.ok(
      [...pressed].some((id) => id.startsWith(kind)),
      `a control like ${kind} was pressed`,
    );
  }
  const end = await memory("2");
  t.diagnostic(`after warm-up ${JSON.stringify(warm)}, at the end ${JSON.stringify(end)}`);
  // The allowances are for one larger search, and for the rows that new results add to the statistics.
  assert.ok(end.wasm - warm.wasm < 2 << 20 && end.heap - warm.heap < 1 << 20);
  assert.ok(end.nodes - warm.nodes < 1000 && end.listeners <= warm.listeners);
});
