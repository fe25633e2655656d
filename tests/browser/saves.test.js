// Saved games, statistics, links and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  boardFile,
  button,
  byKeyboard,
  code,
  codeOf,
  deal,
  follow,
  hinted,
  idle,
  losingLine,
  newContext,
  open,
  openIn,
  pickFile,
  press,
  pressInMenu,
  reload,
  SMALL_PHONE,
  shown,
  site,
  solution,
  status,
  stored,
  win,
} from "./helpers.js";

const fixture = (name) => new URL(`../fixtures/released/${name}`, import.meta.url).pathname;
const notice = (page) => page.innerText("#notice");

async function statistics(page) {
  await follow(page, "");
  await pressInMenu(page, "stats");
  return (await page.innerText("#place")).replace(/\s+/g, " ");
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
  await press(button(later, "Redo"));
  assert.equal(await code(later), ahead);
});

test("a run of Bugs survives a reload between rounds", async () => {
  const page = await open("bugs");
  await win(page);
  await reload(page);
  await page.keyboard.press("Enter");
  await page.waitForSelector("#game[data-status=playing]");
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
    assert.deepEqual([await status(page), await notice(page), await page.isVisible("#unsaved")], ["won", "", true]);
  });
}

/** Takes all the room that the browser gives the page. */
function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

test("with storage full, every screen has the Not saved mark, which leads to an export and goes with room", async () => {
  const page = await open("", SMALL_PHONE);
  await page.evaluate(fillStorage);
  const won = deal("timmy");
  await follow(page, won);
  await win(page);
  const mark = button(page, "Not saved");
  const boards = ["bugs", "wumpus-daily", "bugs-trail-1", "timmy-puzzles", "timmy-edit"];
  for (const address of [...boards, "day", "trail", "puzzles", "statistics", "games", ""]) {
    await follow(page, address);
    await idle(page);
    const { y, height } = await mark.boundingBox();
    assert.ok(y >= 0 && height >= 24, address);
    await mark.click();
    await button(page, "Export to a file").waitFor();
    await page.keyboard.press("Escape");
  }
  await press(mark);
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, "Export to a file"))]);
  const { entries } = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.ok(`play:${won}` in entries && !(`misstep:play:${won}` in (await stored(page))));

  await page.evaluate(() => {
    localStorage.removeItem("filler");
    dispatchEvent(new Event("focus"));
  });
  await page.getByText("Everything has now been saved.").waitFor();
  assert.deepEqual([await page.isVisible("#unsaved"), `misstep:play:${won}` in (await stored(page))], [false, true]);
});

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
  await pressInMenu(behind, "settings");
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
  await pressInMenu(page, "new");
  await press(button(page, "Start"));
  await follow(page, "");
  await pressInMenu(page, "games");
  await press(page.getByRole("button", { name: /^Remove: Timmy/ }));
  await page.getByText("One game has been removed.").waitFor();
  await press(page.locator("#put-back"));
  await press(page.getByRole("button", { name: /^Resume: Timmy/ }));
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
  await idle(page);
  await page.keyboard.press("g");
  await win(page);
  assert.match(await statistics(page), /Fair Easy 1 0 0 0 Fair Easy, assisted 1 1 1 1/);
  await press(page.getByRole("link", { name: "lost" }));
  await page.waitForSelector("#game[data-phase=review]");
  assert.equal(await code(page), lost);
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
    await pressInMenu(page, item);
    await page.getByText(feedback).waitFor();
    const link = (await page.evaluate(() => window.sent)) ?? (await page.inputValue("#share-text"));
    await page.keyboard.press("Escape");
    return link;
  };
  assert.equal(await share("challenge", ["sheet"], "Shared."), `${site.url}#${fresh}`);
  assert.equal(await share("challenge", ["clipboard"], "Copied."), `${site.url}#${fresh}`);
  await page.evaluate(() => {
    Object.defineProperty(navigator, "share", { value: () => Promise.reject(new DOMException("", "AbortError")) });
  });
  await pressInMenu(page, "challenge");
  assert.equal(await page.innerText("#share .feedback"), "", "a sheet that was cancelled needs no answer");
  await page.keyboard.press("Escape");
  const replay = await share("replay", [], "Copy the text above");
  const friend = await open(replay.split("#")[1]);
  assert.deepEqual([await code(friend), await friend.getAttribute("#game", "data-phase")], [played, "review"]);
});

test("the Open box takes typed, picked and dropped boards, and judges their luck", async () => {
  const page = await open("");
  await pressInMenu(page, "open");
  await page.fill("#open-text", "timmy\n@<b>");
  await page.locator("#open-pasted").press("Enter");
  assert.match(await page.innerText("#open .feedback"), /^Line 2: unknown mark "<"/);
  assert.equal(await page.inputValue("#open-text"), "timmy\n@<b>");
  await page.fill("#open-text", `Try ${site.url}#${deal("wumpus")}!`);
  await page.locator("#open-pasted").press("Enter");
  assert.equal(await code(page), deal("wumpus"));

  await follow(page, "");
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
  await follow(page, "");
  await pickFile(page, "open", fixture("backup-v1.json"));
  await press(button(page, "Import it"));
  await page.locator("dialog .report").getByText("has been imported").waitFor();
  await press(button(page, "Done"));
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
  await pressInMenu(page, "settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, "Export to a file"))]);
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

test("the report of an import stays when the import changes the language", async () => {
  const page = await open("");
  await pickFile(page, "settings", "tests/fixtures/german-backup.json");
  await page.waitForSelector(":root[lang=de]");
  const report = await page.innerText("dialog .report");
  for (const id of ["import-done", "import-trail-stars", "import-unreadable"]) {
    const [, start] = readFileSync("assets/locales/de/saved.ftl", "utf8").match(RegExp(`^${id} = ([^{\\n]+)`, "m"));
    assert.ok(report.includes(start), report);
  }
  assert.ok(await page.isVisible("dialog .report:focus"), "a screen reader is at the report");
});

test("a pasted minefield and a dropped MBF file open in play, with their mines unseen", async () => {
  const page = await open("");
  const mines = page.locator("[data-cell][aria-label$=', mine']");
  await pressInMenu(page, "open");
  await page.fill("#open-text", "....\n....\n*..*");
  await press(page.locator("#open-pasted"));
  assert.deepEqual([await status(page), await mines.count()], ["playing", 0]);
  assert.match(await boardFile(page), /^timmy .* \*\S\S\*$/);
  const pasted = await code(page);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([4, 3, 0, 1, 3, 2])], "field.mbf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.waitForSelector(`#game[data-status=playing]:not([data-code="${pasted}"])`);
  assert.match(await boardFile(page), /^timmy .* [^*]{3}\*$/);
  assert.equal(await mines.count(), 0);
  await win(page);
  assert.equal(await status(page), "won");
});
