// A release build, a browser, and a player's ways of making a move.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { ask, keyFor, launchChromium, serve, solution } from "../../scripts/rig.js";

export { ask, codeOf, deal, misstep, serve, solution } from "../../scripts/rig.js";

export const site = await serve();
export const browser = await launchChromium();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Longer than a double tap, and than a long press. */
export const DELIBERATE_MS = 500;

let problems = [];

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
  context.setDefaultTimeout(10_000);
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

/** Waits for the game, or the home screen, to take input. */
export const ready = (page) =>
  page.waitForSelector("[data-theme] body:not([data-screen=loading])", { state: "attached" });

export async function openIn(context, fragment, url = site.url) {
  const page = await context.newPage();
  await page.goto(`${url}#${fragment}`);
  await ready(page);
  return page;
}

export const open = async (fragment, options) => openIn(await newContext(options), fragment);

/** Follows a link in the same tab, which fires only `hashchange`. */
export const follow = (page, fragment) =>
  page
    .evaluate(
      (hash) =>
        new Promise((resolve) => {
          if (location.hash.slice(1) === hash) return resolve();
          addEventListener("hashchange", resolve, { once: true });
          location.hash = hash;
        }).then(() => {}),
      fragment,
    )
    .then(() => ready(page));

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
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await tapAnew(page, page.locator("#menu").getByText(name));
  await idle(page);
}

/** Clicks a control that has only just appeared, late enough that it is no double tap. */
export async function tapAnew(page, control) {
  await page.waitForTimeout(DELIBERATE_MS);
  await control.click();
}

/** Presses a button of the menu by its id, from any screen. */
export async function pressInMenu(page, id) {
  for (const each of ["#to-menu", `#menu-${id}`]) await page.locator(each).dispatchEvent("click");
  await idle(page);
}

/** Picks a file as a player does, through the dialog that asks for it. */
export async function pickFile(page, dialog, file) {
  await pressInMenu(page, dialog);
  await page.setInputFiles("dialog [type=file]", file);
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

const lastSpots = new WeakMap();

/** Where to press for a move. Pressing the same cell again at once would be a double tap. */
async function spotFor(page, move) {
  const spot = await centreOf(await cellFor(page, move));
  if (String(lastSpots.get(page)) === String(spot)) await page.waitForTimeout(DELIBERATE_MS);
  lastSpots.set(page, spot);
  return spot;
}

export async function byMouse(page, move) {
  if (move === "spray" || move === "teleport") return page.click(`#${move}`);
  await page.mouse.click(...(await spotFor(page, move)), {
    button: move.includes("-") ? "right" : "left",
  });
}

export async function byTouch(page, move) {
  if (move === "spray" || move === "teleport") return page.tap(`#${move}`);
  if (move.includes("-")) await page.tap(`#${move.split("-")[0]}`);
  await page.touchscreen.tap(...(await spotFor(page, move)));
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
