// Puzzles and the editor, by touch, mouse and ear.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  byKeyboard,
  cell,
  centreOf,
  code,
  codeOf,
  idle,
  misstep,
  open,
  PHONE,
  reload,
  tapAnew,
} from "./helpers.js";

const heard = (page) => idle(page).then(() => page.getByRole("status").textContent());
const rows = async (page) =>
  misstep(["export", await code(page)])
    .replaceAll(" ", "")
    .replaceAll("\n", " ");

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
  await cell(page, puzzle.answers[0]).tap();
  assert.match(await heard(page), /^Solved! .* Theme: /);
  await page.waitForTimeout(500);
  await page.tap("#next");
  await page.waitForURL("**/#timmy-puzzles");
});

test("the editor is painted by tap, drag and key, and its draft is downloaded and kept", async () => {
  const page = await open(`edit/${codeOf("bugs\n@...\n....\n...b")}`, { hasTouch: true });
  await button(page, "rubble").tap();
  await cell(page, "B1").tap();
  await page.mouse.move(...(await centreOf(cell(page, "A3"))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(cell(page, "C3"))), { steps: 8 });
  await page.mouse.up();
  for (const key of ["ArrowDown", "f"]) await page.keyboard.press(key);
  assert.match(await heard(page), /A2: fast bug/);
  await reload(page);
  assert.equal(await rows(page), "bugs @x.. f... xxxb");

  await button(page, "Board").click();
  await page.fill("#edit-title", "<img src=x>");
  const download = page.waitForEvent("download");
  await tapAnew(page, button(page, "Download"));
  assert.match(readFileSync(await (await download).path(), "utf8"), /^title: <img src=x>\nbugs\n@ x/);
  assert.deepEqual([await page.textContent("#level"), await page.locator("img").count()], ["<img src=x>", 0]);
});

test("an MBF file dropped on a game opens in the editor", async () => {
  const page = await open("bugs");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([4, 3, 0, 1, 3, 2])], "field.mbf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.locator("#message").getByText("Chosen: start A1").waitFor();
  assert.match(await rows(page), /^timmy @.* \S{3}\*$/);
});

test("on a small phone, long words open over the board and close with the next", async () => {
  const page = await open(codeOf("timmy\nstrict: 1\n@s*..\nss...\n..*.e\n.....\n....."), {
    ...PHONE,
    viewport: { width: 320, height: 460 },
  });
  await byKeyboard(page, "se");
  await page.keyboard.press("l");
  await page.tap("#more");
  assert.ok(
    await page.locator("#coach").evaluate(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight + 2),
  );
  await byKeyboard(page, "n");
  assert.equal(await page.getAttribute("#more", "aria-expanded"), "false");
});
