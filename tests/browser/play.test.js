// Each game from deal to result, and the coach and review on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ask,
  button,
  byKeyboard,
  byMouse,
  byTouch,
  cell,
  code,
  codeOf,
  DELIBERATE_MS,
  deal,
  drawn,
  follow,
  GAMES,
  heard,
  hinted,
  hintsToEnd,
  idle,
  losingLine,
  open,
  PHONE,
  press,
  pressInMenu,
  reload,
  setSwitch,
  shown,
  solution,
  status,
  subtitle,
  tapAnew,
  win,
} from "./helpers.js";

for (const game of GAMES) {
  const fresh = deal(game, "--level", "moderate", "--seed", "3");
  const lines = { won: solution(fresh), lost: losingLine(fresh) };
  for (const [make, device] of [[byKeyboard], [byMouse], [byTouch, PHONE]]) {
    for (const [ending, moves] of Object.entries(lines)) {
      test(`${game} is ${ending} ${make.name}`, async () => {
        const page = await open(fresh, device);
        for (const move of moves) await make(page, move);
        if (game === "bugs" && ending === "lost") {
          assert.equal(await status(page), "playing", "the guard holds the fatal move back");
          await page.waitForTimeout(DELIBERATE_MS);
          await make(page, moves.at(-1));
        }
        assert.deepEqual([await status(page), await code(page)], [ending, codeOf(fresh, moves.join(" "))]);
        await drawn(page);
        const [board, result] = await Promise.all(
          ["#board", "#caption"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(
          result.y >= board.y + board.height || result.x >= board.x + board.width,
          "the result is clear of the board",
        );
      });
    }
  }

  test(`Play leads a newcomer to ${game} along the Trail, until they skip to a full game`, async () => {
    const page = await open("", PHONE);
    await page.tap(`#play-${game}`);
    for (let board = 1; board <= 5; board++) {
      await page.waitForURL(`**/#${game}-trail-${board}`);
      await win(page);
      await page.keyboard.press("Enter");
    }
    await page.waitForURL(`**/#${game}-trail-6`);
    await follow(page, "");
    await tapAnew(page, page.locator(`#play-${game}`));
    await page.waitForURL(`**/#${game}-trail-6`);
    await tapAnew(page, page.locator("#skip-trail"));
    await page.waitForURL(`**/#${game}`);
    assert.equal(await status(page), "playing");
  });
}

test("a newcomer can skip to a full game, which is Fair, and keeps it while trying Classic", async () => {
  const page = await open("", PHONE);
  await page.tap("#play-timmy");
  await tapAnew(page, page.locator("#skip-trail"));
  await page.waitForURL("**/#timmy");
  await hinted(page);
  const fair = await code(page);
  await press(page.locator("#to-new"));
  assert.match(await page.locator("#new-mode :checked").textContent(), /^Fair/);
  await page.selectOption("#new-mode", "1");
  await press(button(page, "Start"));
  assert.match(await subtitle(page), /^Classic/);
  await press(page.locator("#to-new"));
  await page.selectOption("#new-mode", "0");
  await press(button(page, "Continue your Fair game"));
  assert.equal(await code(page), fair);
});

test("a run of Bugs shows par, carries its score, and restarts on capture", async () => {
  const page = await open(deal("bugs"));
  const { par } = ask("hint", await code(page));
  await idle(page);
  assert.match(await subtitle(page), new RegExp(`Par ${par}\\b`));
  await win(page);
  await page.locator("#message").getByText("exactly par").waitFor();
  await page.keyboard.press("Enter");
  await idle(page);
  assert.match(await subtitle(page), /Round 2 .* 600 points/);
  await setSwitch(page, "guard", false);
  await byKeyboard(page, ...losingLine(await code(page)));
  assert.match(await page.innerText("#message"), /reached round 2/);
  assert.match(await subtitle(page), /Round 2 .* [1-9][\d,]+ points/);
  await page.keyboard.press("Enter");
  await idle(page);
  assert.match(await subtitle(page), /Round 1 .* 0 points/);
});

test("Play deals the next game when the last has ended, though a reload or Back still shows it", async () => {
  const page = await open("timmy");
  await win(page);
  await reload(page);
  assert.equal(await status(page), "won");
  await follow(page, "");
  await page.goBack();
  await page.waitForSelector("#game[data-status=won]");
  await follow(page, "");
  await page.click("#play-timmy");
  await page.waitForSelector("#game[data-status=playing]");
  await page.goBack();
  await press(page.locator("#play-timmy"));
  await win(page);
  await follow(page, "timmy-2026-01-05");
  await win(page);
  await press(button(page, "Leave the daily"));
  assert.deepEqual([await status(page), new URL(page.url()).hash], ["playing", "#timmy"]);
});

test("a lone bug offers undo or a fresh start, and the teleport shows its odds only when asked", async () => {
  const page = await open(codeOf("bugs\nb@..b"));
  assert.equal(await page.innerText("#teleport"), "Teleport");
  await pressInMenu(page, "odds");
  assert.equal(await page.innerText("#teleport small"), "33% safe");
  await byKeyboard(page, "spray");
  await page.locator("#message").getByText("can never be won").waitFor();
  assert.ok((await button(page, "Undo").isVisible()) && (await page.isVisible("#next")));
});

test("a cornered hero sees the way out lit: the spray, or else the teleport", async () => {
  for (const [board, lit] of [
    ["bugs\n@b...\nbb..b", ["spray"]],
    ["bugs\nspray: 0\n@b...\nbb..b", ["teleport"]],
    ["bugs\n.@b..\n....b", []],
  ]) {
    const page = await open(codeOf(board));
    await idle(page);
    assert.deepEqual(await page.locator("#buttons [data-lit]").evaluateAll((all) => all.map(({ id }) => id)), lit);
  }
});

test("a notice leaves the top bar and the buttons in reach", async () => {
  const page = await open("bugs", PHONE);
  await follow(page, "t1-broken");
  const [notice, bar, hint] = await Promise.all(
    ["#notices", "#game .bar", "#hint"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(notice.height > 0 && bar.y >= notice.y + notice.height && hint.y + hint.height <= PHONE.viewport.height);
});

test("a hint names its technique, and then goes through its proof a step at a time, to the move", async () => {
  const hints = hintsToEnd(deal("timmy", "--level", "hard", "--seed", "4"));
  const { code: position, steps, move } = hints.find(({ steps }) => steps.length >= 2);
  const page = await open(position);
  const caption = () => page.innerText("#message");
  await press(button(page, "Hint"));
  assert.notEqual(await page.innerText("#step"), "");
  assert.ok(steps.every((step) => step.caption !== "") && (await caption()) !== steps[0].caption);
  for (const [index, step] of steps.entries()) {
    await press(page.locator("#proof-next"));
    assert.equal(await caption(), step.caption);
    assert.match(await heard(page), RegExp(`^Step ${index + 1} of ${steps.length}\\. .*\\b[A-J]\\d`));
    for (const clue of step.clues) assert.match(await cell(page, clue).getAttribute("aria-label"), /, lit/);
  }
  await press(page.locator("#proof-back"));
  assert.equal(await caption(), steps.at(-2).caption);
  await page.keyboard.type("gg");
  assert.match(await caption(), /^(Step|Flag) (north|south|east|west)/);
  assert.equal(await code(page), position);
  await byKeyboard(page, move);
  assert.deepEqual([await page.isVisible("#step"), await page.isVisible("#hint")], [false, true]);
});

test("the odds are in the menu, and name each risk", async () => {
  const page = await open(codeOf("timmy\n@..*\n....\n...e", "e e"));
  assert.equal(await cell(page, "D1").getAttribute("aria-label"), "D1, unknown");
  await pressInMenu(page, "odds");
  assert.equal(await cell(page, "D1").getAttribute("aria-label"), "D1, unknown, 50% risk");
});

test("the review opens on the misstep, steps through, and lets you try again", async () => {
  const board = "timmy\n@..*\n....\n...e";
  const page = await open(codeOf(board));
  await byKeyboard(page, "e", "e", "e");
  await press(button(page, "Review"));
  assert.match(await page.innerText("#headline"), /^Move 3 was the misstep[^.]+\.$/);
  assert.equal(await heard(page), ask("review", await code(page)).why);
  await tapAnew(page, button(page, "Previous move"));
  await page.locator("#headline").getByText("Move 2 was sound").waitFor();
  await page.click("#timeline [data-state=needless-risk]");
  await page.locator("#headline").getByText("Move 3").waitFor();
  await press(button(page, "Try again from here"));
  assert.equal(await code(page), codeOf(board, "e e"));
});

test("the reviewed move is in view on the timeline from a cold link, and after a resize", async () => {
  const lost = codeOf("timmy\n@..*\n....\n...e", `${"e w ".repeat(20)}e e e`);
  const page = await open(`${lost}/review`, { viewport: { width: 1280, height: 800 } });
  const showsTheMove = () => {
    const [strip, chip] = ["#timeline", "#timeline [aria-current]"].map((part) =>
      document.querySelector(part)?.getBoundingClientRect(),
    );
    return chip?.width > 0 && chip.left >= strip.left && chip.right <= strip.right;
  };
  await page.waitForFunction(showsTheMove);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.waitForFunction(showsTheMove);
  assert.match(await page.innerText("#timeline [aria-current]"), /^43/);
});

test("watching the solution explains each move first, can be paced or taken over, and wins", async () => {
  const page = await open(deal("bugs"));
  const LONGEST_PAUSE_MS = 20_000;
  await page.clock.install();
  await pressInMenu(page, "watch");
  await press(button(page, "Step by step"));
  const paused = await code(page);
  await page.clock.runFor(LONGEST_PAUSE_MS);
  assert.deepEqual(
    [await code(page), await page.innerText("#message")],
    [paused, ask("hint", paused).steps[0].caption],
  );
  await press(button(page, "Step by step"));
  assert.equal(await code(page), codeOf(paused, ask("hint", paused).move));
  for (const interrupt of [() => press(button(page, "Take over")), () => page.keyboard.press("Escape")]) {
    await pressInMenu(page, "watch");
    await interrupt();
    const stopped = await code(page);
    await page.clock.runFor(LONGEST_PAUSE_MS);
    assert.deepEqual([await code(page), await button(page, "Hint").isVisible()], [stopped, true]);
  }
  await pressInMenu(page, "watch");
  await page.clock.runFor(20 * LONGEST_PAUSE_MS);
  assert.deepEqual([await status(page), await page.innerText("#headline")], ["won", "The coach won it."]);
});

test("one Enter too many through the solution opens the review, and keeps the game", async () => {
  const page = await open(codeOf("timmy\n@e"));
  await pressInMenu(page, "watch");
  await button(page, "Step by step").press("Enter");
  await page.keyboard.press("Enter");
  assert.deepEqual([await status(page), await page.isVisible("#timeline")], ["won", true]);
});

test("the new-game dialog deals what was asked for, and refuses more mines than fit", async () => {
  const page = await open("timmy");
  const before = await code(page);
  await pressInMenu(page, "new");
  await page.selectOption("#new-level", "Custom");
  await page.fill("#new-mines", "80");
  await press(button(page, "Start"));
  assert.deepEqual(
    [await page.innerText("#new .feedback"), await code(page)],
    ["The field takes from 1 to 25 mines.", before],
  );
  await page.fill("#new-mines", "25");
  await page.keyboard.press("Enter");
  assert.equal((await shown(page)).flags, 25);

  await follow(page, "wumpus");
  await pressInMenu(page, "new");
  await page.selectOption("#new-mode", "1");
  await page.selectOption("#new-sight", "2");
  await page.check("#new-restless");
  await press(button(page, "Start"));
  assert.equal((await shown(page)).arrows, 3);
  assert.equal(await page.locator("[aria-label$=uncharted]").count(), 63);
  await press(page.locator("#to-menu"));
  await page.waitForSelector("#menu-pencil");
  assert.equal(await page.locator("#hint, #menu-odds").count(), 0, "the coach is not offered where it cannot help");
});
