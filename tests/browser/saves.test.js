// Saved games, statistics, the daily puzzle, links and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  byKeyboard,
  code,
  codeOf,
  deal,
  follow,
  fromMenu,
  hinted,
  losingLine,
  misstep,
  newContext,
  open,
  openIn,
  pickFile,
  reload,
  shown,
  site,
  solution,
  status,
  stored,
  tapAnew,
  win,
} from "./helpers.js";

const fixture = (name) => new URL(`../fixtures/released/${name}`, import.meta.url).pathname;
const [FIRST_DAY, ...DAILY_CODES] = readFileSync(fixture("daily.txt"), "utf8").split("\n")[0].split(" ");
const notice = (page) => page.innerText("#notice");

async function statistics(page) {
  await fromMenu(page, "Statistics");
  return (await page.innerText("#stats")).replace(/\s+/g, " ");
}

test("a game resumes in a new tab, before its first move and with its redo history", async () => {
  const context = await newContext();
  const page = await openIn(context, "timmy");
  const fresh = await code(page);
  await reload(page);
  assert.equal(await code(page), fresh);
  await hinted(page);
  await hinted(page);
  const ahead = await code(page);
  await page.keyboard.press("Backspace");
  await page.close();
  const later = await openIn(context, "");
  await later.getByRole("link", { name: "Continue" }).click();
  await button(later, "Redo").click();
  assert.equal(await code(later), ahead);
});

test("a run of Bugs survives a reload between rounds", async () => {
  const page = await open("bugs");
  await win(page);
  await reload(page);
  await page.keyboard.press("Enter");
  await reload(page);
  const { round, score } = await shown(page);
  assert.deepEqual([round, score], [2, 600]);
  assert.match(await statistics(page), /Fair Standard 1 1 1 3 600 1/);
});

test("someone's link is played and resumed beside your own game, and a bad one changes nothing", async () => {
  const page = await open("timmy");
  await hinted(page);
  const own = await code(page);
  await follow(page, `${deal("timmy")}).`);
  await hinted(page);
  const shared = await code(page);
  await reload(page);
  assert.equal(await code(page), shared);
  await follow(page, "timmy");
  // The second code is sound, but moves on after its game is won.
  const bad = {
    [shared.slice(0, -3)]: /cut short/,
    "t1-110013-11-z7tf2t2": /after the end/,
    [shared.replace("t1", "t9")]: /newer/,
    "%3Cimg%20src=x%3E": /not a game code/,
  };
  for (const [fragment, cause] of Object.entries(bad)) {
    await follow(page, fragment);
    assert.match(await notice(page), cause);
    assert.equal(await code(page), own);
  }
});

for (const [trouble, script] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
})) {
  test(`with storage ${trouble} the game plays on, and says once that it cannot save`, async () => {
    const context = await newContext();
    await context.addInitScript(script);
    const page = await openIn(context, "wumpus");
    assert.match(await notice(page), /not letting Misstep save/);
    await button(page, "Dismiss").click();
    await hinted(page);
    const underWay = await code(page);
    await follow(page, "bugs");
    await follow(page, "wumpus");
    assert.equal(await code(page), underWay);
    await win(page);
    assert.deepEqual([await status(page), await notice(page)], ["won", ""]);
  });
}

test("a damaged or newer save is kept aside, and the page still starts", async () => {
  const page = await open("");
  const broken = {
    "misstep:game:bugs:fair": "1 code=b1-oops",
    "misstep:game:timmy:fair": "9 shiny",
    "misstep:settings": "<b>\n",
    "misstep:result:1": "?",
    "misstep:current:timmy": "3 shinier",
    other: "not ours",
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), broken);
  await reload(page);
  assert.match(await notice(page), /kept aside/);
  for (const game of ["bugs", "timmy"]) {
    await follow(page, game);
    await hinted(page);
  }
  const values = Object.values(await stored(page));
  for (const text of Object.values(broken)) assert.equal(values.filter((value) => value === text).length, 1, text);
});

test("a tab takes up what another plays, even behind a dialog", async () => {
  const context = await newContext();
  const [behind, ahead] = [await openIn(context, "timmy"), await openIn(context, "timmy")];
  await fromMenu(behind, "Settings");
  await hinted(ahead);
  await behind.waitForSelector(`#game[data-code="${await code(ahead)}"]`);
});

test("what the first release left in storage opens whole", async () => {
  const { entries } = JSON.parse(readFileSync(fixture("backup-played.json"), "utf8"));
  const page = await open("");
  const store = (entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage[`misstep:${key}`] = value;
  };
  await page.evaluate(store, entries);
  await reload(page);
  for (const [address, slot] of Object.entries({ bugs: "bugs:fair", "wumpus-shared": "wumpus:shared" })) {
    await follow(page, address);
    assert.ok(entries[`game:${slot}`].includes(`code=${await code(page)} `));
  }
  assert.match(await statistics(page), /Fair Standard 2 2 2 4 1500 2 Daily 1 1 1/);
});

test("Your games resumes, removes and puts back", async () => {
  const page = await open("timmy");
  await hinted(page);
  const first = await code(page);
  await fromMenu(page, "New game");
  await tapAnew(page, button(page, "Start"));
  await fromMenu(page, "Your games");
  await tapAnew(page, page.getByRole("button", { name: /^Remove: Timmy/ }));
  await page.getByText("One game has been removed.").waitFor();
  await tapAnew(page, page.locator("#put-back"));
  await tapAnew(page, page.getByRole("button", { name: /^Resume: Timmy/ }));
  await reload(page);
  assert.equal(await code(page), first);
});

test("only a first ending counts, assisted games count apart, and a recent game reopens in review", async () => {
  const page = await open(deal("wumpus"));
  await byKeyboard(page, ...losingLine(await code(page)));
  const lost = await code(page);
  await page.keyboard.press("Backspace");
  await win(page);
  await page.keyboard.press("Enter");
  await page.keyboard.press("g");
  await win(page);
  assert.match(await statistics(page), /Fair Easy 1 0 0 0 Fair Easy, assisted 1 1 1 1/);
  await tapAnew(page, page.getByRole("link", { name: "lost" }));
  await page.waitForSelector("#game[data-phase=review]");
  assert.equal(await code(page), lost);
});

test("the calendar opens past days, whose boards are the command line's", async () => {
  const context = await newContext({ timezoneId: "UTC" });
  await context.clock.setFixedTime("2027-01-08T12:00:00Z");
  const page = await openIn(context, "");
  await fromMenu(page, "Daily");
  await page.getByText("The next daily comes in 12 h 0 min.").waitFor();
  await tapAnew(page, button(page, "Earlier month"));
  await tapAnew(page, page.getByTitle("27 Dec 2026"));
  for (const board of misstep(["daily", "2026-12-27"]).split("\n")) {
    await page.waitForSelector(`#game[data-code="${board}"]`);
    await win(page);
    await page.keyboard.press("Enter");
  }
  await page.getByText("9 of 9 stars").waitFor();
});

test("the daily puzzle goes by the local date, and counts for the day it began", async () => {
  const context = await newContext({ timezoneId: "Pacific/Auckland" });
  await context.clock.setFixedTime(`${FIRST_DAY}T23:59:00+13:00`);
  const page = await openIn(context, "");
  for (const [index, game] of ["bugs", "timmy", "wumpus"].entries()) {
    await follow(page, `${game}-daily`);
    assert.equal(await code(page), misstep(["daily", FIRST_DAY]).split("\n")[index]);
    await follow(page, `${game}-${FIRST_DAY}`);
    assert.equal(await code(page), DAILY_CODES[index]);
  }
  await context.clock.setFixedTime(Date.parse(`${FIRST_DAY}T23:59:00+13:00`) + 120_000);
  await reload(page);
  await win(page);
  await button(page, "Share").click();
  assert.match(
    await page.inputValue("#share-text"),
    new RegExp(
      `^Misstep \\d+ \\w+ 20\\d\\d: Hunt the Wumpus\\n🟩+\\nWon in \\d+ moves ★★★\\n.*#wumpus-${FIRST_DAY}$`,
      "u",
    ),
  );
  await follow(page, "");
  assert.equal(await page.innerText("#daily-progress"), "Streak 1");
});

test("sharing uses Web Share, then the clipboard, then a field", async () => {
  const fresh = deal("bugs");
  const played = codeOf(fresh, solution(fresh).slice(0, 2).join(" "));
  const page = await open(played);
  const share = async (item, ways, feedback) => {
    await page.evaluate((ways) => {
      const record = (way) => async (sent) => {
        if (!ways.includes(way)) throw new Error("refused");
        window.sent = sent.text ?? sent;
      };
      window.sent = undefined;
      Object.defineProperty(navigator, "share", {
        configurable: true,
        value: ways.length ? record("sheet") : undefined,
      });
      Object.defineProperty(navigator, "clipboard", {
        configurable: true,
        value: ways.length ? { writeText: record("clipboard") } : undefined,
      });
    }, ways);
    await fromMenu(page, item);
    await page.getByText(feedback).waitFor();
    const link = (await page.evaluate(() => window.sent)) ?? (await page.inputValue("#share-text"));
    await page.keyboard.press("Escape");
    return link;
  };
  assert.equal(await share("Challenge", ["sheet"], "Shared."), `${site.url}#${fresh}`);
  assert.equal(await share("Challenge", ["clipboard"], "Copied."), `${site.url}#${fresh}`);
  await page.evaluate(() => {
    Object.defineProperty(navigator, "share", { value: () => Promise.reject(new DOMException("", "AbortError")) });
  });
  await fromMenu(page, "Challenge");
  assert.equal(await page.innerText("#share .feedback"), "", "a sheet that was cancelled needs no answer");
  await page.keyboard.press("Escape");
  const replay = await share("Share replay", [], "Copy the text above");
  const friend = await open(replay.split("#")[1]);
  assert.deepEqual([await code(friend), await friend.getAttribute("#game", "data-phase")], [played, "review"]);
});

test("the Open box takes typed, picked and dropped boards, and judges their luck", async () => {
  const page = await open("");
  await fromMenu(page, "Open a code");
  await page.fill("#open-text", "timmy\n@<b>");
  await page.locator("#open-pasted").press("Enter");
  assert.match(await page.innerText("#open .feedback"), /^Line 2: unknown mark "<"/);
  assert.equal(await page.inputValue("#open-text"), "timmy\n@<b>");
  await page.fill("#open-text", `Try ${site.url}#${deal("wumpus")}!`);
  await page.locator("#open-pasted").press("Enter");
  assert.equal(await code(page), deal("wumpus"));

  await pickFile(page, "open", {
    name: "level.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffbugs\r\nb.b\r\n...\r\n.@.", "utf16le"),
  });
  await page.locator("#message", { hasText: "can be won without luck" }).waitFor();
  const dropped = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["timmy\nflags: 0\n@*\n.e"], "level.txt"));
    return transfer;
  });
  await page.dispatchEvent("#cells", "drop", { dataTransfer: dropped });
  await page.locator("#message", { hasText: "cannot be won without luck" }).waitFor();
  await pickFile(page, "open", fixture("backup-v1.json"));
  await button(page, "Import it").press("Enter");
  await page.getByText("has been imported").waitFor();
  await pickFile(page, "open", {
    name: "huge.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(1 << 20, "."),
  });
  await page.getByText("over 64 KiB").waitFor();
});

test("everything exports to a file and imports again, and so does the first release's backup", async () => {
  const page = await open("bugs");
  await win(page);
  await fromMenu(page, "Settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    tapAnew(page, button(page, "Export to a file")),
  ]);
  const other = await open("");
  const load = async (file, message) => {
    await other.keyboard.press("Escape");
    await pickFile(other, "settings", file);
    await other.getByText(message).waitFor();
  };
  await load(await download.path(), "has been imported");
  const { "misstep:device": _, ...exported } = await stored(page);
  assert.deepEqual(await stored(other), exported);
  const whole = readFileSync(fixture("backup-v1.json"), "utf8");
  const file = (text) => ({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
  for (const text of [whole.slice(0, 300), "", "null", "[1]", '{"misstepBackup":1,"entries":{"a":"b","c":7}}']) {
    await load(file(text), "not a whole Misstep backup");
  }
  await load(file(whole.replace(": 1,", ": 3,")), "newer version");
  assert.deepEqual(await stored(other), exported);
  await load(fixture("backup-v1.json"), "has been imported");
  await follow(other, "timmy");
  assert.equal(await other.getAttribute(":root", "data-theme"), "dark");
  assert.equal(await other.getAttribute("#redo", "aria-disabled"), "false");
  assert.match(await statistics(other), /Fair Standard 1 1 1 3 600 1 Daily 1 1 1/);
});
