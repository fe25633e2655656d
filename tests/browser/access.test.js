// Play without sight, and with forced colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byKeyboard, code, codeOf, deal, drawn, focused, follow, GAMES, heard, idle, open, press } from "./helpers.js";

const ORDERS = /\b(?:(Step|Flag|Shoot) (north|south|east|west)(?:-(east|west))?|(Stay|Spray))\b/;

const WINS = /Round won|found the exit|got the Wumpus/;

/** Makes each move that a hint speaks, until the game says that it is won. */
async function winByEar(page) {
  await page.getByRole("grid", { name: "Board" }).and(page.locator(":focus")).waitFor();
  for (let moves = 0; !WINS.test(await heard(page)); moves++) {
    assert.ok(moves < 400);
    let advice = "";
    for (let presses = 0; !ORDERS.test(advice); presses++) {
      assert.ok(presses < 40, `a hint comes to a move: ${advice}`);
      await page.keyboard.press("g");
      advice = await heard(page);
    }
    const [, verb, first, second = "", other] = advice.match(ORDERS);
    const way = verb && first[0] + second.slice(0, 1);
    await byKeyboard(page, other?.toLowerCase() ?? (verb === "Step" ? way : `${verb.toLowerCase()}-${way}`));
    assert.notEqual(await heard(page), advice, "every move is announced");
  }
  assert.match(await page.getByRole("grid").ariaSnapshot(), /gridcell "[A-M]\d+, you/);
}

for (const game of GAMES) {
  test(`${game} is won from the accessibility tree and the announcements alone`, async () => {
    const page = await open("");
    await press(page.getByRole("region", { name: new RegExp(game, "i") }).getByRole("link", { name: "Play" }));
    await winByEar(page);
    await follow(page, deal(game, "--level", "moderate", "--seed", "3"));
    await winByEar(page);
  });
}

test("cells can be explored and clicked by name, and refusals are announced each time", async () => {
  const board = "timmy\n@s.\n.*e";
  const page = await open(codeOf(board));
  assert.equal(await page.getByRole("status").getAttribute("id"), "announcer");
  await idle(page);
  await page.keyboard.type("pk");
  assert.deepEqual([await heard(page), await code(page)], ["B1, safe, 1 mine near.", codeOf(board)]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("l");
  assert.match(await heard(page), /^A1\. 1 mine near\. Ways: east B1, safe, 1 mine near; south A2, unknown/);
  await byKeyboard(page, "n");
  const refusal = await heard(page);
  await byKeyboard(page, "n");
  assert.ok(
    refusal === "That is off the field." && (await heard(page)) !== refusal && (await heard(page)).trim() === refusal,
  );
  // A phone's screen reader sends a bare click.
  await page.getByRole("gridcell", { name: "B1" }).dispatchEvent("click");
  assert.match(await heard(page), /^B1\. 1 mine near\./);
});

test("the focus is not lost when the result replaces the button that ended the game", async () => {
  const page = await open(codeOf("bugs\n@b"));
  await page.locator("#spray").press("Enter");
  assert.equal(await focused(page), "cells");
});

test("with forced colours the board keeps its own, and a pressed button still shows", async () => {
  const [plain, forced] = await Promise.all(
    ["none", "active"].map((forcedColors) =>
      open(`${codeOf("timmy\n@s*\ns..\n..e")}`, { forcedColors, reducedMotion: "reduce" }),
    ),
  );
  const board = async (page) => {
    await page.keyboard.type("of");
    await idle(page);
    await drawn(page);
    return page.evaluate(() => document.getElementById("board").toDataURL());
  };
  assert.equal(await board(forced), await board(plain));
  assert.equal(await forced.locator("#flag").evaluate((flag) => getComputedStyle(flag).outlineStyle), "solid");
});
