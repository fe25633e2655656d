// The editor's brushes and fields, by touch, mouse and key.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  boardFile,
  button,
  cell,
  centreOf,
  code,
  codeOf,
  drawn,
  focused,
  heard,
  idle,
  open,
  press,
  reload,
  subtitle,
} from "./helpers.js";

const edit = (board, options) => open(`edit/${codeOf(board)}`, options);

/** The mouse is seen only at the named cells, as when it moves fast. Its events come too close together for a hold. */
async function drag(page, ...names) {
  await idle(page);
  await drawn(page);
  const [first, ...later] = await Promise.all(names.map((name) => centreOf(cell(page, name))));
  const devtools = await page.context().newCDPSession(page);
  const send = (type, [x, y]) =>
    devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
  const stroke = [send("mousePressed", first), ...later.map((spot) => send("mouseMoved", spot))];
  await Promise.all([...stroke, send("mouseReleased", later.at(-1))]);
}

test("the editor is painted by tap, drag and key, and its draft is downloaded and kept", async () => {
  const page = await edit("bugs\n@...\n....\n...b", { hasTouch: true });
  await button(page, "rubble").tap();
  await cell(page, "B1").tap();
  await drag(page, "A3", "C3");
  for (const key of ["ArrowDown", "f"]) await page.keyboard.press(key);
  assert.match(await heard(page), /A2: fast bug/);
  await reload(page);
  assert.equal(await boardFile(page), "bugs @x.. f... xxxb");

  await press(button(page, "Board"));
  await page.fill("#edit-title", "<img src=x>");
  const download = page.waitForEvent("download");
  await press(button(page, "Download"));
  assert.match(readFileSync(await (await download).path(), "utf8"), /^title: <img src=x>\nbugs\n@ x/);
  assert.deepEqual([await page.textContent("#title"), await page.locator("img").count()], ["<img src=x>", 0]);
});

test("a quick drag leaves no gaps, and is one Undo", async () => {
  const page = await edit("timmy\n@e........\n..........\n..........\n..........\n.........*");
  const blank = await boardFile(page);
  await press(button(page, "mine"));
  await drag(page, "A3", "E3", "J3");
  assert.equal(await boardFile(page), "timmy @e........ .......... ********** .......... .........*");
  await press(button(page, "Undo"));
  assert.deepEqual([await boardFile(page), await button(page, "Undo").isDisabled()], [blank, true]);
});

test("a size applies only when it has been typed in full", async () => {
  const page = await edit("timmy\n@.......*...........*.\n....*.......*....*....\n.*.....*.......*.....e");
  const wide = await boardFile(page);
  await press(button(page, "Board"));
  await page.getByLabel("Columns").selectText();
  await page.keyboard.type("16");
  assert.deepEqual([await boardFile(page), await page.innerText("dialog .feedback")], [wide, ""]);
  await page.keyboard.press("Tab");
  assert.equal((await boardFile(page)).match(/\*/g).length, 6);
  assert.match(await subtitle(page), /16×3/);
  assert.equal(await focused(page), "edit-height");
});

test("a tick or a size that is refused is taken back in its control", async () => {
  const page = await edit("wumpus\narrows: 3\n@.....\n......\n...w..\n......");
  const before = await code(page);
  const feedback = page.locator("dialog .feedback");
  await press(button(page, "Board"));
  await press(page.locator("dialog summary"));
  await page.click("#edit-strict");
  assert.match(await feedback.innerText(), /^That change was not made\. .*\.$/);
  assert.equal(await page.isChecked("#edit-strict"), false);
  for (const finish of ["Enter", "Tab"]) {
    await page.getByLabel("Columns").selectText();
    await page.keyboard.type("99");
    await page.keyboard.press(finish);
    assert.match(await feedback.innerText(), /is from .* to .*\.$/);
    assert.equal(await page.getByLabel("Columns").inputValue(), "6", finish);
  }
  assert.equal(await code(page), before);
});
