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
  centreOf,
  code,
  codeOf,
  DELIBERATE_MS,
  deal,
  follow,
  fromMenu,
  losingLine,
  open,
  PHONE,
  reload,
  shown,
  solution,
  status,
  tapAnew,
  win,
} from "./helpers.js";

for (const game of ["bugs", "timmy", "wumpus"]) {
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
        const [board, result] = await Promise.all(["#board", "#coach"].map((part) => page.locator(part).boundingBox()));
        assert.ok(
          result.y >= board.y + board.height || result.x >= board.x + board.width,
          "the result is clear of the board",
        );
      });
    }
  }

  test(`${game} starts in one tap, Fair, with Classic one tap away`, async () => {
    const page = await open("", PHONE);
    await page.tap(`#play-${game}`);
    await page.waitForSelector("#game[data-status=playing]");
    const fair = await code(page);
    await button(page, "Classic").tap();
    assert.notEqual(await code(page), fair);
    await button(page, "Fair").tap();
    assert.equal(await code(page), fair);
  });

  test(`a newcomer to ${game} is offered the Trail once, and goes on along it`, async () => {
    const page = await open(game);
    await page.getByRole("link", { name: "New here?" }).click();
    for (let board = 1; board <= 4; board++) {
      await page.locator("#level").getByText(`${board}. `).waitFor();
      await win(page);
      await page.keyboard.press("Enter");
    }
    await follow(page, game);
    assert.equal(await page.locator("#offer").isVisible(), false);
  });
}

test("a run of Bugs shows par, carries its score, and restarts on capture", async () => {
  const page = await open(deal("bugs"));
  const { par } = ask("hint", await code(page));
  assert.match(await page.innerText("#meters"), new RegExp(`Par\\s+${par}`));
  await win(page);
  assert.match(await page.innerText("#message"), /exactly par/);
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#meters"), /Score\s+600\s+Round\s+2/);
  await fromMenu(page, "Settings");
  await page.uncheck("#set-guard");
  await page.keyboard.press("Escape");
  await byKeyboard(page, ...losingLine(await code(page)));
  assert.match(await page.innerText("#message"), /reached round 2/);
  assert.match(await page.innerText("#meters"), /^Final\s+[1-9]\d+\s+Round\s+2/);
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#meters"), /Score\s+0\s+Round\s+1/);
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
  await page.click("#play-timmy");
  await win(page);
  await follow(page, "timmy-2026-01-05");
  await win(page);
  await button(page, "Leave the daily").click();
  assert.deepEqual([await status(page), new URL(page.url()).hash], ["playing", "#timmy"]);
});

test("one tap too many on the pad does not skip the result", async () => {
  const page = await open(codeOf("timmy\n@*\n.e"), { ...PHONE, reducedMotion: "reduce" });
  const east = await centreOf(button(page, "East"));
  await page.touchscreen.tap(...east);
  await page.touchscreen.tap(...east);
  assert.deepEqual([await status(page), await page.isVisible("dialog")], ["lost", false]);
  await tapAnew(page, button(page, "Play again"));
  assert.equal(await status(page), "playing");
});

test("a lone bug offers undo or a fresh start, and the teleport button shows its odds", async () => {
  const page = await open(codeOf("bugs\nb@..b"));
  assert.equal(await page.innerText("#teleport small"), "33% safe");
  await byKeyboard(page, "spray");
  assert.match(await page.innerText("#message"), /can never be won/);
  assert.ok((await button(page, "Undo").isVisible()) && (await page.isVisible("#next")));
});

test("a cornered hero sees the way out lit: the spray, or else the teleport", async () => {
  for (const [board, lit] of [
    ["bugs\n@b...\nbb..b", ["spray"]],
    ["bugs\nspray: 0\n@b...\nbb..b", ["teleport"]],
    ["bugs\n.@b..\n....b", []],
  ]) {
    const page = await open(codeOf(board));
    assert.deepEqual(await page.locator("#upper [data-lit]").evaluateAll((all) => all.map(({ id }) => id)), lit);
  }
});

test("a notice leaves the top bar and the buttons in reach", async () => {
  const page = await open("bugs", PHONE);
  await follow(page, "t1-broken");
  const [notice, bar, hint] = await Promise.all(
    ["#notices", "#bar", "#hint"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(notice.height > 0 && bar.y >= notice.y + notice.height && hint.y + hint.height <= PHONE.viewport.height);
});

test("a hint comes in two presses, and the odds overlay names each risk", async () => {
  const page = await open(codeOf("timmy\n@..*\n....\n...e", "e e"));
  const { why, evidence } = ask("hint", await code(page));
  await button(page, "Hint").click();
  const lit = await page.locator("[aria-label$=', lit']").evaluateAll((cells) => cells.map((one) => one.dataset.cell));
  assert.deepEqual(lit, evidence);
  assert.ok(!(await page.innerText("#message")).includes(why));
  await button(page, "Show move").click();
  const [order, reason] = await Promise.all(["#headline", "#message"].map((part) => page.innerText(part)));
  assert.equal(`${reason} ${order}`, why);
  await button(page, "Odds").click();
  assert.equal(await cell(page, "D1").getAttribute("aria-label"), "D1, unknown, 50% risk");
});

test("the review opens on the misstep, steps through, and lets you try again", async () => {
  const board = "timmy\n@..*\n....\n...e";
  const page = await open(codeOf(board));
  await byKeyboard(page, "e", "e", "e");
  await button(page, "Review").click();
  const [verdict, proof] = await Promise.all(["#headline", "#message"].map((part) => page.innerText(part)));
  assert.match(verdict, /^Move 3 was the misstep[^.]+\.$/);
  assert.equal(`${verdict} ${proof}`, ask("review", await code(page)).why);
  await tapAnew(page, button(page, "Previous move"));
  assert.match(await page.innerText("#headline"), /^Move 2 was sound/);
  await page.click("#timeline [data-state=needless-risk]");
  await tapAnew(page, button(page, "Try again from here"));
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
  await fromMenu(page, "Watch the solution");
  await button(page, "Step by step").click();
  const paused = await code(page);
  await page.clock.runFor(LONGEST_PAUSE_MS);
  assert.deepEqual([await code(page), await page.innerText("#message")], [paused, ask("hint", paused).why]);
  await button(page, "Step by step").click();
  assert.equal(await code(page), codeOf(paused, ask("hint", paused).move));
  for (const interrupt of [() => button(page, "Take over").click(), () => page.keyboard.press("Escape")]) {
    await fromMenu(page, "Watch the solution");
    await interrupt();
    const stopped = await code(page);
    await page.clock.runFor(LONGEST_PAUSE_MS);
    assert.deepEqual([await code(page), await button(page, "Hint").isVisible()], [stopped, true]);
  }
  await fromMenu(page, "Watch the solution");
  await page.clock.runFor(20 * LONGEST_PAUSE_MS);
  assert.deepEqual([await status(page), await page.innerText("#headline")], ["won", "The coach won it."]);
});

test("one Enter too many through the solution opens the review, and keeps the game", async () => {
  const page = await open(codeOf("timmy\n@e"));
  await fromMenu(page, "Watch the solution");
  await button(page, "Step by step").press("Enter");
  await page.keyboard.press("Enter");
  assert.deepEqual([await status(page), await page.isVisible("#timeline")], ["won", true]);
});

test("the new-game dialog deals what was asked for, and refuses more mines than fit", async () => {
  const page = await open("timmy");
  const before = await code(page);
  await fromMenu(page, "New game");
  await page.selectOption("#new-level", "Custom");
  await page.fill("#new-mines", "80");
  await button(page, "Start").click();
  assert.deepEqual(
    [await page.innerText("#new .feedback"), await code(page)],
    ["The field takes from 1 to 25 mines.", before],
  );
  await page.fill("#new-mines", "25");
  await page.keyboard.press("Enter");
  assert.equal((await shown(page)).flags, 25);

  await page.goto(page.url().replace("timmy", "wumpus"));
  await fromMenu(page, "New game");
  await page.selectOption("#new-mode", "1");
  await page.selectOption("#new-sight", "2");
  await page.check("#new-restless");
  await button(page, "Start").click();
  assert.equal((await shown(page)).arrows, 3);
  assert.equal(await page.locator("[aria-label$=uncharted]").count(), 63);
  assert.ok((await button(page, "Hint").isDisabled()) && (await button(page, "Odds").isDisabled()));
});
