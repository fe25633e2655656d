// Random keys, taps, resizes, undos and dialogs. `make soak` runs the full length.

import assert from "node:assert/strict";
import { test } from "node:test";
import { code, follow, idle, makeRepeatable, newContext, openIn, pressInMenu, shown, status } from "./helpers.js";

const INPUTS = Number(process.env.SOAK_INPUTS ?? 1200);
const KEYS = [
  ..."yuihknm,jrtfgolpvb.",
  "Shift+U",
  "Shift+K",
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
const MENU = ["settings", "stats", "games", "daily", "open", "trail", "puzzles"];
const PLACES = ["bugs", "timmy", "wumpus"].flatMap((game) =>
  ["", "", "-daily", "-lesson", "-puzzles", "-puzzles-streak", "-edit"].map((wing) => game + wing),
);

let state = 1;
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}
const pick = (choices) => choices[below(choices.length)];

async function randomInput(page) {
  const roll = below(100);
  await idle(page);
  // The daily and the Trail end at the home screen.
  if (!(await page.isVisible("#board"))) return follow(page, pick(PLACES));
  if (roll < 72) return page.keyboard.press(pick(KEYS));
  if (roll < 93) {
    const board = await page.locator("#board").boundingBox();
    return page.touchscreen.tap(
      board.x + 1 + below(Math.floor(board.width - 2)),
      board.y + 1 + below(Math.floor(board.height - 2)),
    );
  }
  if (roll < 96) {
    const [width, height] = pick(SIZES);
    await page.setViewportSize({ width, height });
    // A tap aimed at the old layout could land on a link.
    return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
  if (roll < 97) {
    await page.locator(`#to-${pick(["new", "help"])}`).dispatchEvent("click");
    return page.keyboard.press("Escape");
  }
  if (roll < 98) {
    await pressInMenu(page, pick(MENU));
    await page.keyboard.press("Escape");
  }
  await follow(page, "");
  await follow(page, pick(PLACES));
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
  const devtools = await context.newCDPSession(page);
  const memory = async () => {
    await follow(page, "timmy");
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
    if (input === Math.floor(INPUTS / 4)) warm = await memory();
    if (input % 100 > 0) continue;
    // Escape leaves one thing at a time: a dialog, the reading cursor, then a review of an earlier position.
    for (let layer = 0; layer < 3; layer++) await page.keyboard.press("Escape");
    if ((await code(page)) === null || page.url().includes("#edit")) continue;
    const native = await shown(page);
    const hero = await page.locator("[aria-label*=', you']").getAttribute("data-cell");
    assert.deepEqual([await code(page), await status(page), hero], [native.code, native.status, native.player]);
  }
  const end = await memory();
  t.diagnostic(`after warm-up ${JSON.stringify(warm)}, at the end ${JSON.stringify(end)}`);
  // The allowances are for one larger search, and for the rows that new results add to the statistics.
  assert.ok(end.wasm - warm.wasm < 2 << 20 && end.heap - warm.heap < 1 << 20);
  assert.ok(end.nodes - warm.nodes < 1000 && end.listeners <= warm.listeners);
});
