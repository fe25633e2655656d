// Expert, Strict, "why not here?", pencil marks, stars and twists.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  code,
  codeOf,
  DELIBERATE_MS,
  GAMES,
  heard,
  open,
  PHONE,
  press,
  pressInMenu,
  reload,
  shown,
  status,
  tapAnew,
  win,
} from "./helpers.js";

for (const game of GAMES) {
  test(`Expert ${game} is dealt Strict, warns where a guess loses, and is won with three stars`, async () => {
    const page = await open(game);
    await pressInMenu(page, "new");
    await page.selectOption("#new-level", "3");
    await press(button(page, "Start"));
    assert.equal((await shown(page)).strict, true);
    assert.match(
      await page.innerText("#message"),
      game === "bugs" ? /^Make the bugs collide|^No step is safe/ : /^Strict\b/,
    );
    await win(page);
    await page.getByRole("img", { name: "3 stars of 3." }).waitFor();
  });
}

test("a Strict guess takes two taps, and its loss flips between the two layouts", async () => {
  const page = await open(codeOf("timmy\nstrict: 1\n@*\n.e"), PHONE);
  await cell(page, "A2").tap();
  assert.equal(await status(page), "playing");
  await page.waitForTimeout(DELIBERATE_MS);
  await cell(page, "A2").tap();
  assert.equal(await status(page), "lost");
  assert.match(await cell(page, "A2").getAttribute("aria-label"), /ghost: mine/);
  await tapAnew(page, button(page, "Show the real layout"));
  assert.equal(await cell(page, "B1").getAttribute("aria-label"), "B1, mine");
});

test("a question is answered aloud and on the board, by touch or by keys, and moves nothing", async () => {
  const start = codeOf("timmy\n@..*\n....\n...e", "e e");
  const page = await open(start, PHONE);
  await pressInMenu(page, "why");
  await cell(page, "D2").tap();
  assert.match(await heard(page), /^Not proved\. D2 has a risk of 50%/);
  assert.match(await cell(page, "D2").getAttribute("aria-label"), /ghost: mine/);
  await page.keyboard.type("bm");
  assert.match(await heard(page), /^Safe\. .*B1 shows 0/);
  assert.equal(await code(page), start);
});

test("a pencil mark is spoken, and outlasts a reload", async () => {
  const page = await open(codeOf("timmy\n@*.\n..e"));
  await page.keyboard.type(".k");
  await reload(page);
  assert.equal(await cell(page, "B1").getAttribute("aria-label"), "B1, unknown, marked mine");
});

for (const [game, twists] of Object.entries({
  bugs: ["fast", "push", "safe-teleports"],
  timmy: ["rescue"],
  wumpus: ["crooked"],
})) {
  test(`${game} is dealt with its twists, and won`, async () => {
    const page = await open(game);
    await pressInMenu(page, "new");
    await page.selectOption("#new-level", "2");
    await press(page.locator("#new summary"));
    for (const twist of twists) await page.locator(`#new-${twist}`).press("Space");
    await press(button(page, "Start"));
    await win(page);
    assert.equal(await status(page), "won");
    assert.match(await page.innerText("#level"), /Fast bugs, Pushing, Safe teleports|Rescue|Crooked arrows/);
  });
}
