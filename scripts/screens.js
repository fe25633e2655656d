// Every screen of the page, and how to get to it.

import { ask, codeOf, deal, hintsToEnd, keyFor, misstep, solution } from "./rig.js";

/** @typedef {import("playwright-core").Page} Page */
/** A key to press, an id to click, or anything else. @typedef {string | ((page: Page) => Promise<unknown>)} Step */

/** Takes the worst risk on offer, or else the coach's move, until the game ends. @param {string} code */
function reckless(code) {
  while (ask("show", code).status === "playing") {
    /** @type {{ move: string, risk: Record<string, number> }} */
    const { move, risk } = ask("hint", code);
    const risky = Object.keys(risk).filter((word) => risk[word] > 0 && !word.startsWith("shoot"));
    code = codeOf(code, risky.sort((one, other) => risk[one] - risk[other]).at(-1) ?? move);
  }
  return code;
}

/** A game at its start, part of the way to a win, and lost. @param {string} fresh @param {number} share */
function stages(fresh, share) {
  const hints = hintsToEnd(fresh);
  const middle = hints[Math.floor(hints.length * share)].code;
  const won = codeOf(fresh, hints.map(({ move }) => move).join(" "));
  return { fresh, middle, won, lost: reckless(middle), hints };
}

const GAMES = {
  bugs: stages(deal("bugs", "--round", "3", "--seed", "11"), 0.3),
  timmy: stages(deal("timmy", "--level", "hard", "--seed", "4"), 0.6),
  wumpus: stages(deal("wumpus", "--level", "moderate", "--seed", "8"), 0.75),
};

/** @type {(selector: string) => Step} */
const hover = (selector) => (page) => page.locator(selector).first().hover();

/** @type {(cell: string) => Step} */
const tap = (cell) => (page) => page.locator(`[data-cell=${cell}]`).dispatchEvent("click");

/** @type {(selector: string, option: string) => Step} */
const choose = (selector, option) => (page) => page.selectOption(selector, option);

/** @type {(selector: string, text: string) => Step} */
const fill = (selector, text) => (page) => page.fill(selector, text);

/** @type {Step} */
const unfold = (page) => page.locator("summary:visible").first().dispatchEvent("click");

/** @type {(address: string) => Step} */
const visit = (address) => (page) =>
  page.evaluate(async (address) => {
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = address;
    await changed;
  }, address);

/** Plays the board on the table to a win. @type {Step} */
const win = async (page) => {
  for (const [key, aimed] of solution((await page.getAttribute("#game", "data-code")) ?? "").map(keyFor)) {
    await page.keyboard.press(aimed ? `Shift+${key}` : key);
  }
};

/** @type {Step} */
const refuseToSave = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });

/** @type {(path: string) => Step} */
const importFile = (path) => async (page) => {
  await page.setInputFiles("#import-file", path);
  await page.waitForSelector("dialog .report");
};

/** Reloads with the wasm held up or cut off. @type {(screen: "loading" | "failed") => Step} */
const withoutWasm = (screen) => async (page) => {
  await page.route("**/*.wasm", (route) => (screen === "failed" ? route.abort() : undefined));
  await page.reload({ waitUntil: "commit" });
  await page.waitForSelector(`[data-screen=${screen}]`);
};

const MENU = "#to-menu";
const NEW_GAME = "#to-new";
const HOME_MENU = "#home-menu";
const SETTINGS = [HOME_MENU, "#menu-settings"];
const WITH_PAD = [MENU, "#menu-settings", "#set-pad", "Escape"];
/** Results for the records: a lost daily hunt, a round of Bugs left to teleports, and a minefield begun. */
const SOME_GAMES = ["Shift+ArrowUp", visit(GAMES.bugs.middle), ..."tttttt", visit("timmy"), "k", visit("")];

/** Each screen: the address to open, then the steps. @type {Record<string, [string, ...Step[]]>} */
export const SCREENS = { home: [""], "home-later": ["wumpus-daily", ...SOME_GAMES] };

for (const [game, { fresh, middle, won, lost, hints }] of Object.entries(GAMES)) {
  const [deepest] = hints.toSorted((one, other) => other.steps.length - one.steps.length);
  const pointing = game === "bugs" ? hover(`[data-cell=${ask("show", middle).player}] + *`) : "f";
  Object.assign(SCREENS, {
    [`${game}-start`]: [fresh],
    [`${game}-middle`]: [middle],
    [`${game}-pointing`]: [middle, pointing],
    [`${game}-card`]: [middle, "p", "u", "Space"],
    [`${game}-pad`]: [middle, ...WITH_PAD],
    [`${game}-look`]: [middle, "l"],
    [`${game}-hint`]: [deepest.code, "g"],
    [`${game}-proof`]: [deepest.code, "g", "g"],
    [`${game}-${game === "bugs" ? "guard" : "odds"}`]: game === "bugs" ? [middle, "k"] : [middle, "o"],
    [`${game}-watching`]: [middle, MENU, "#menu-watch"],
    [`${game}-won`]: [won, "Escape"],
    [`${game}-lost`]: [lost, "Escape"],
    [`${game}-review`]: [lost],
    [`${game}-review-proof`]: [lost, "g"],
    [`${game}-map`]: [`${game}-trail`],
    [`${game}-trail`]: [`${game}-lesson`],
    [`${game}-finale`]: [`${game}-trail-30`],
    [`${game}-edit`]: [`${game}-edit`],
    [`${game}-help`]: [fresh, "?"],
    [`${game}-new`]: [fresh, NEW_GAME],
    [`${game}-menu`]: [middle, MENU],
  });
}

for (const game of Object.keys(GAMES)) {
  const { fresh, middle, won, hints } = stages(deal(game, "--level", "expert"), 0.5);
  const safe = ask("hint", middle).move;
  const doubtful =
    Object.entries(ask("hint", middle).risk).find(
      ([move, risk]) => move !== safe && risk < 1 && !move.includes("-"),
    )?.[0] ?? safe;
  Object.assign(SCREENS, {
    [`${game}-expert`]: [fresh],
    [`${game}-why`]: [middle, "b", game === "timmy" ? tap("I5") : keyFor(doubtful)[0]],
    [`${game}-stars`]: [won, "Escape"],
  });
  // A hint for each technique that this game takes. One that shows several serves for them all.
  const techniques = new Set();
  for (const { code, steps } of hints) {
    const unseen = steps.find(({ technique }) => !techniques.has(technique));
    if (unseen) SCREENS[`${game}-hint-${unseen.technique}`] = [code, "g"];
    for (const { technique } of steps) techniques.add(technique);
  }
}

for (const game of Object.keys(GAMES)) {
  const { code, answers } = JSON.parse(misstep(["puzzle", game, "--rating", "1400", "--seed", "3"]));
  /** @type {Step[]} */
  const solve = game === "bugs" ? answers.map((/** @type {string} */ move) => keyFor(move)[0]) : [tap(answers[0])];
  Object.assign(SCREENS, {
    [`${game}-puzzle`]: [`puzzles/${code}`],
    [`${game}-solved`]: [`puzzles/${code}`, ...solve],
    [`${game}-solved-proof`]: [`puzzles/${code}`, ...solve, "#show-proof"],
  });
  if (game === "bugs") {
    const why = (/** @type {string} */ move) => JSON.parse(misstep(["why", code, "--json", "--about", move]));
    const losesSlowly = (/** @type {string} */ move) => why(move).verdict === "loses" && why(move).steps.length > 1;
    const [wrong] = Object.keys(ask("hint", code).risk).filter(losesSlowly);
    SCREENS["bugs-wrong"] = [`puzzles/${code}`, keyFor(wrong)[0]];
  }
}

/** Tries every cell in turn. @type {Step} */
const tryAll = async (page) => {
  for (const cell of await page.locator("[data-cell]").all()) {
    if (await page.isVisible("#next")) return;
    await cell.dispatchEvent("click");
  }
};
const SOME_PUZZLES = [tryAll, "Enter", tryAll, "Enter", tryAll];

const WALLS = stages(deal("bugs", "--walls", "--round", "2", "--seed", "1"), 0.5);
const BURIED = stages(deal("timmy", "--buried", "--level", "hard", "--seed", "1"), 0.8);
const GROTTO = stages(deal("wumpus", "--grotto", "--level", "hard", "--seed", "1"), 0.6);

/** @type {typeof SCREENS} */
const OTHERS = {
  "twist-choice": ["bugs", NEW_GAME, unfold, "#new-fast"],
  "twist-bugs": [deal("bugs", "--fast", "--push", "--safe-teleports", "--round", "4"), "g", "g"],
  "twist-rescue": [codeOf("timmy\n@se..*\nss...r\n.*r...", "e e s")],
  "twist-trace": [stages(deal("wumpus", "--crooked", "--level", "hard"), 0.9).middle, "f", "ArrowUp", "ArrowLeft"],
  "twist-hint": [stages(deal("wumpus", "--crooked", "--level", "hard"), 0.99).middle, "g", "g", "g", "g"],
  walls: [WALLS.fresh],
  "walls-proof": [WALLS.fresh, "g", "g"],
  buried: [BURIED.middle],
  "buried-proof": [BURIED.hints[BURIED.hints.length - 1].code, "g", "g"],
  "buried-lost": [codeOf("timmy\np.@.p\n.....\n*..e.", "w w se dig"), "Escape"],
  grotto: [GROTTO.middle],
  "grotto-proof": [GROTTO.hints[GROTTO.hints.length - 1].code, "g", "g"],
  example: ["timmy-puzzles-example-mined-site"],
  "example-summed-up": ["wumpus-puzzles-example-detour", "Escape"],
  guessed: [codeOf("timmy\nstrict: 1\n@s*..\nss...\n..*.e", "se e"), "Escape"],
  marks: [GAMES.wumpus.middle, ".", "ArrowUp", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowDown"],
  arcade: [deal("bugs", "--size", "arcade")],
  uncharted: [deal("wumpus", "--classic", "--sight", "uncharted"), "ArrowUp", "ArrowLeft"],
  blindfold: [deal("wumpus", "--classic", "--sight", "blindfold"), "ArrowUp"],
  keys: ["bugs", "?", (page) => page.locator("#sheet > :last-child").scrollIntoViewIfNeeded()],
  custom: ["bugs", NEW_GAME, choose("#new-size", "3"), fill("#new-width", "99"), "#start"],
  classic: ["wumpus", NEW_GAME, choose("#new-mode", "1")],
  "new-expert": ["bugs", NEW_GAME, choose("#new-level", "3")],
  "home-menu": ["", HOME_MENU],
  share: ["timmy", MENU, "#menu-challenge"],
  settings: ["", ...SETTINGS],
  rebinding: ["", ...SETTINGS, unfold, "#key-stay"],
  "import-report": ["", ...SETTINGS, importFile("tests/fixtures/released/backup-played.json")],
  unsaved: [GAMES.bugs.middle, refuseToSave, "t", "#dismiss"],
  "unsaved-dialog": [GAMES.bugs.middle, refuseToSave, "t", "#unsaved"],
  daily: ["bugs-daily"],
  day: ["day"],
  "day-begun": ["wumpus-daily", ...SOME_GAMES, visit("day")],
  stats: ["wumpus-daily", ...SOME_GAMES, visit("statistics")],
  games: ["wumpus-daily", ...SOME_GAMES, visit("games")],
  "stats-empty": ["statistics"],
  "games-empty": ["games"],
  "day-result": ["daily-2026-12-21", win, "Enter", win, "Enter", win, "Enter"],
  "trail-paused": ["timmy-trail-4", (page) => page.click("[data-cell=C4]")],
  "trail-won": ["bugs-trail-1", win],
  trail: ["bugs-trail-1", win, "Enter", "g", win, visit("trail")],
  "puzzles-new": ["puzzles"],
  "puzzle-rated": ["timmy-puzzles", tryAll],
  "puzzle-streak": ["wumpus-puzzles-streak", tryAll],
  puzzles: ["timmy-puzzles", ...SOME_PUZZLES, visit("puzzles")],
  "edit-guess": [`edit/${codeOf("timmy\n@.*.\n...e")}`, "#show-guess"],
  "edit-sheet": ["bugs-edit", tap("A1"), visit("wumpus-edit"), "#to-board", unfold],
  "edit-trial": ["wumpus-edit", "#try-out"],
  pasted: ["", HOME_MENU, "#menu-open", fill("#open-text", "*1  1*\n11  11\n 111  \n 1*1  "), "#open-pasted"],
  flagging: [GAMES.timmy.middle, "Shift+F"],
  open: ["", HOME_MENU, "#menu-open", fill("#open-text", "timmy\n@..\n.*"), "#open-pasted"],
  notice: [GAMES.timmy.middle, visit(GAMES.bugs.middle.slice(0, -3))],
  loading: ["bugs", withoutWasm("loading")],
  failed: ["bugs", withoutWasm("failed")],
};
Object.assign(SCREENS, OTHERS);

/** Waits for whatever the page is working out, unless it has no program to wait for. @param {Page} page */
const settle = (page) => page.locator(":root[data-theme] progress:visible").first().waitFor({ state: "detached" });

/** Takes a screen's steps, and waits until it is drawn. @type {(page: Page, steps: Step[]) => Promise<void>} */
export async function walk(page, steps) {
  await settle(page);
  for (const step of steps) {
    if (typeof step === "function") await step(page);
    else if (step.startsWith("#")) await page.locator(step).dispatchEvent("click");
    else await page.keyboard.press(step);
    await settle(page);
  }
  // The board is fitted to its room in one frame, and painted in the next.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}
