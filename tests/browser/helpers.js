// A release build, a browser, and a player's ways of making a move.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { ask, keyFor, launchChromium, misstep, serve, solution } from "../../scripts/rig.js";

export { ask, codeOf, deal, hintsToEnd, misstep, serve, solution } from "../../scripts/rig.js";

export const site = await serve();
export const browser = await launchChromium();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const GAMES = ["bugs", "timmy", "wumpus"];
/** Longer than a double tap. */
export const DELIBERATE_MS = 450;

let problems = [];
let loads = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const found = problems;
  problems = [];
  site.overrides = {};
  assert.deepEqual(found, [], "the console is clean and nothing leaves the origin");
});

after(async () => {
  await browser.close();
  site.close();
});

/** For a test that breaks the page on purpose. */
export function forgiveProblems() {
  problems = [];
}

export async function newContext(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on(
    "request",
    (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || problems.push(request.url()),
  );
  return context;
}

/** Seeds the deals and sets the date, so that a failure can be run again. */
export const makeRepeatable = (context) =>
  context.addInitScript(() => {
    let next = 1;
    crypto.getRandomValues = (bytes) =>
      bytes
        .fill(0)
        .fill(next++ % 251, 0, 1)
        .fill(next >> 7, 1, 2);
    const shift = Date.parse("2026-12-23T12:00") - Date.now();
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [Date.now() + shift]));
      }
    };
  });

/** The built page, with other tags in its `data-languages`. */
export const pageListing = (tags) =>
  readFileSync("dist/index.html", "utf8").replace(/data-languages="[^"]*"/, `data-languages="${tags}"`);

/** Waits for the game, or the home screen, to take input. */
export const ready = (page) =>
  page.waitForSelector("[data-theme] body:not([data-screen=loading])", { state: "attached" });

export async function openIn(context, fragment, url = site.url) {
  const page = await context.newPage();
  await page.goto(`${url}#${fragment}`);
  await ready(page);
  return page;
}

/** Loads an address with nothing stored. It is much quicker than opening a new tab. */
export async function startAfresh(page, fragment) {
  if (page.url() !== "about:blank") {
    // The page must not write anything between here and its end.
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {};
      localStorage.clear();
    });
  }
  // With a new query, the browser loads the page again.
  await page.goto(`${site.url}?${++loads}#${fragment}`);
  await ready(page);
}

export const open = async (fragment, options) => openIn(await newContext(options), fragment);

/** Follows a link in the same tab, which fires only `hashchange`. */
export async function follow(page, fragment) {
  await page.evaluate(async (hash) => {
    if (location.hash.slice(1) === hash) return;
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = hash;
    await changed;
  }, fragment);
  await ready(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Waits for whatever the page is still working out. */
export const idle = (page) =>
  page.locator("progress:visible, [data-screen=loading]").first().waitFor({ state: "detached" });

export const code = (page) => idle(page).then(() => page.getAttribute("#game", "data-code"));
export const status = (page) => idle(page).then(() => page.getAttribute("#game", "data-status"));
export const shown = async (page) => ask("show", await code(page));
/** The board on the table, secrets included, on one line. */
export const boardFile = async (page) =>
  misstep(["export", await code(page)])
    .replaceAll(" ", "")
    .replaceAll("\n", " ");
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export const heard = (page) => idle(page).then(() => page.textContent("#announcer"));
export const focused = (page) => page.evaluate(() => document.activeElement.id);
/** The line under the title. */
export const subtitle = async (page) => (await page.innerText("#level")).replace(/\s+/g, " ");

/** Waits until the board has been fitted to its room, and painted. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Presses a control with the keyboard, which unlike a click is never taken for the second half of a double tap. */
export async function press(control) {
  await control.waitFor();
  await control.press("Enter");
  await idle(control.page());
}

/** Clicks a control that has only just appeared, late enough that it is no double tap. */
export async function tapAnew(page, control) {
  await page.waitForTimeout(DELIBERATE_MS);
  await control.click();
}

/** Presses a button in the menu of the screen on show, by its id. */
export async function pressInMenu(page, id) {
  await press(page.locator(":is(#home-menu, #to-menu, #place-menu):visible"));
  await press(page.locator(`#menu-${id}`));
}

export async function setSwitch(page, setting, isOn) {
  await pressInMenu(page, "settings");
  await page.setChecked(`#set-${setting}`, isOn);
  await page.keyboard.press("Escape");
  await page.waitForTimeout(DELIBERATE_MS);
}

/** Picks a file as a player does, through the dialog that asks for it. */
export async function pickFile(page, dialog, file) {
  await pressInMenu(page, dialog);
  await page.setInputFiles("dialog [type=file]", file);
}

/** Two taps or clicks on one spot. They carry their own times, so a busy machine cannot draw them apart. */
export async function doubleTap(page, [x, y], device = "touch") {
  const GAP_SECONDS = 0.1;
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const timestamp of [began, began + GAP_SECONDS]) {
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    const mouse = (type) =>
      devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
    // A press and its release are sent together, so that they cannot become a hold.
    if (device === "touch") await Promise.all([touch("touchStart", [{ x, y }]), touch("touchEnd", [])]);
    else await Promise.all([mouse("mousePressed"), mouse("mouseReleased")]);
    await drawn(page);
  }
  await devtools.detach();
}

export async function byKeyboard(page, ...moves) {
  for (const move of moves) {
    const [verb, ...exits] = move.split("-");
    for (const [key, shift] of verb === "shoot" ? exits.map((exit) => keyFor(`shoot-${exit}`)) : [keyFor(move)])
      await page.keyboard.press(shift ? `Shift+${key}` : key);
    if (verb === "shoot" && (await page.isVisible("#loose"))) await page.keyboard.press("Enter");
  }
}

/** Makes the coach's next move. */
export const hinted = async (page) => byKeyboard(page, ask("hint", await code(page)).move);

/** Follows the coach to the end. */
export const win = async (page) => byKeyboard(page, ...solution(await code(page)));

/** The cell next to the hero in a move's direction, which in the cave may be round the edge. */
export async function cellFor(page, move) {
  const way = move.replace(/^(flag|shoot)-|^stay$/, "");
  const { player, game } = await shown(page);
  const wrap = (index) => (game === "wumpus" ? (index + 8) % 8 : index);
  const x = wrap(player.charCodeAt(0) - 65 + way.includes("e") - way.includes("w"));
  const y = wrap(Number(player.slice(1)) - 1 + way.includes("s") - way.includes("n"));
  return cell(page, String.fromCharCode(65 + x) + (y + 1));
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The colour that the canvas has at a point, given as shares of its width and height. */
export const pixelAt = (page, x, y) =>
  page.evaluate(
    async ([x, y]) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const board = document.getElementById("board");
      return String(board.getContext("2d").getImageData(x * board.width, y * board.height, 1, 1).data);
    },
    [x, y],
  );

const lastSpots = new WeakMap();

/** Where to press a control. Pressing the same spot again at once would be a double tap. */
async function spotOf(control) {
  const page = control.page();
  await drawn(page);
  const spot = await centreOf(control);
  if (String(lastSpots.get(page)) === String(spot)) await page.waitForTimeout(DELIBERATE_MS);
  lastSpots.set(page, spot);
  return spot;
}

const controlFor = (page, move) => (/^(spray|teleport)$/.test(move) ? page.locator(`#${move}`) : cellFor(page, move));

export async function byMouse(page, move) {
  const spot = await spotOf(await controlFor(page, move));
  await page.mouse.click(...spot, { button: move.includes("-") ? "right" : "left" });
}

export async function byTouch(page, move) {
  if (move.includes("-")) await page.touchscreen.tap(...(await spotOf(page.locator(`#${move.split("-")[0]}`))));
  await page.touchscreen.tap(...(await spotOf(await controlFor(page, move))));
}

/** Moves that lose from a position: the coach's, until one is certain to lose. In Bugs, a walk at a bug. */
export function losingLine(source) {
  const moves = [];
  for (;;) {
    const { move, risk } = ask("hint", source, moves.join(" "));
    const { game, player, bugs } = ask("show", source, moves.join(" "));
    const fatal = Object.keys(risk).find((word) => risk[word] === 1);
    moves.push(fatal ?? (game === "bugs" ? [wayFrom(player, bugs[0])].find((way) => way in risk) : undefined) ?? move);
    if (fatal) return moves;
  }
}

function wayFrom(from, to) {
  const pick = (gap, less, more) => (gap === 0 ? "" : gap < 0 ? less : more);
  return pick(to.slice(1) - from.slice(1), "n", "s") + pick(to.charCodeAt(0) - from.charCodeAt(0), "w", "e");
}
