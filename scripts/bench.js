// Measures the release build in Chromium, and the deal against Simon Tatham's Mines if it is
// installed. docs/performance.md explains each figure.
// usage: node scripts/bench.js [MEASURE...]

import { execFileSync } from "node:child_process";
import { download, earlyPlay, timeToPlayable } from "./bench/loads.js";
import { coach, expertDeals, framesAtRest, heavyBoards, keyToFrame, puzzles, twistDeals } from "./bench/play.js";
import { longHistory, recordScreens } from "./bench/records.js";
import { browser, GAMES, report, site } from "./bench/tools.js";
import { findProgram } from "./rig.js";

function peerMines() {
  process.env.PATH += ":/usr/games";
  try {
    const output = execFileSync(
      findProgram("SGT_MINES", ["sgt-mines"]),
      ["--generate", "2000", "--time-generation", "10x8n16"],
      { encoding: "utf8" },
    );
    report(
      "sgt-mines, 10×8 with 16 mines",
      [...output.matchAll(/: ([\d.]+)$/gm)].map((match) => 1000 * Number(match[1])),
    );
  } catch {
    console.log("sgt-mines is not installed, so there is no comparison. It is in Debian's sgt-puzzles.");
  }
}

/** @type {(measure: (game: string) => Promise<void>) => () => Promise<void>} */
const inEachGame = (measure) => async () => {
  for (const game of GAMES) await measure(game);
};

/** The twist of each game that changes its ground. @type {Record<string, string>} */
const TWISTS = { bugs: "walls", timmy: "buried", wumpus: "grotto" };

/** @type {Record<string, () => Promise<void> | void>} */
const MEASURES = {
  peer: peerMines,
  download,
  playable: timeToPlayable,
  early: earlyPlay,
  keys: inEachGame(keyToFrame),
  coach: inEachGame(coach),
  expert: inEachGame(expertDeals),
  twists: inEachGame((game) => twistDeals(game, TWISTS[game])),
  puzzles: inEachGame(puzzles),
  heavy: heavyBoards,
  history: longHistory,
  records: recordScreens,
  rest: framesAtRest,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES)) await MEASURES[name]();
await browser.close();
site.close();
