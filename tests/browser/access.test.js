// Play without sight, and axe-core on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { byKeyboard, code, codeOf, newContext, open, PHONE } from "./helpers.js";
import { onEveryScreen } from "./tour.js";

const ORDERS = /\b(?:(Step|Flag|Shoot) (north|south|east|west)(?:-(east|west))?|(Stay|Spray))\b/;

for (const game of ["bugs", "timmy", "wumpus"]) {
  test(`${game} is won from the accessibility tree and the announcements alone`, async () => {
    const page = await open("");
    await page
      .getByRole("region", { name: new RegExp(game, "i") })
      .getByRole("link", { name: "Play" })
      .press("Enter");
    await page.getByRole("grid", { name: "Board" }).and(page.locator(":focus")).waitFor();
    const heard = () => page.getByRole("status").textContent();
    for (let moves = 0; !/Round won|found the exit|got the Wumpus/.test(await heard()); moves++) {
      assert.ok(moves < 400);
      do await page.keyboard.press("g");
      while (!ORDERS.test(await heard()));
      const advice = await heard();
      const [, verb, first, second = "", other] = advice.match(ORDERS);
      const way = verb && first[0] + second.slice(0, 1);
      await byKeyboard(page, other?.toLowerCase() ?? (verb === "Step" ? way : `${verb.toLowerCase()}-${way}`));
      assert.notEqual(await heard(), advice, "every move is announced");
    }
    assert.match(await page.getByRole("grid").ariaSnapshot(), /gridcell "[A-M]\d+, you/);
  });
}

test("cells can be explored and clicked by name, and refusals are announced each time", async () => {
  const board = "timmy\n@s.\n.*e";
  const page = await open(codeOf(board));
  const heard = () => page.getByRole("status").textContent();
  await page.keyboard.type("pk");
  assert.deepEqual([await heard(), await code(page)], ["B1, safe, 1 mine near.", codeOf(board)]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("l");
  assert.match(await heard(), /^A1\. 1 mine near\. Ways: east B1, safe, 1 mine near; south A2, unknown/);
  await byKeyboard(page, "n");
  const refusal = await heard();
  await byKeyboard(page, "n");
  assert.ok(refusal === "That is off the field." && (await heard()) !== refusal && (await heard()).trim() === refusal);
  // A phone's screen reader sends a bare click.
  await page.getByRole("gridcell", { name: "B1" }).dispatchEvent("click");
  assert.match(await heard(), /^B1\. 1 mine near\./);
});

test("the focus is not lost when the result replaces the button that ended the game", async () => {
  const page = await open(codeOf("bugs\n@b"));
  await page.locator("#spray").press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "cells");
});

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", {}],
]) {
  test(`axe-core finds nothing on any screen: ${colorScheme}, ${device.isMobile ? "phone" : "desktop"}`, async () => {
    const context = await newContext({ ...device, colorScheme, reducedMotion: "reduce" });
    const found = await onEveryScreen(context, async (page) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    });
    assert.deepEqual(found, []);
  });
}

test("with forced colours the board keeps its own, and a pressed button still shows", async () => {
  const [plain, forced] = await Promise.all(
    ["none", "active"].map((forcedColors) => open(`${codeOf("timmy\n@s*\nss.\n..e")}`, { forcedColors })),
  );
  const board = async (page) => {
    await page.keyboard.press("o");
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    return page.evaluate(() => document.getElementById("board").toDataURL());
  };
  assert.equal(await board(forced), await board(plain));
  assert.equal(await forced.locator("#odds").evaluate((odds) => getComputedStyle(odds).outlineStyle), "solid");
});
