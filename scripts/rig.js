// What the browser tests, the benchmark and the pictures all need: the release build served under
// a sub-path, a browser, and the command line as an oracle.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const SUB_PATH = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * What a server may do with a request: drop the connection, say nothing, send half of the file and wait, send half
 * and drop the connection, or send the file a tenth at a time.
 * @typedef {"down" | "silent" | "stalled" | "cut off" | "slow"} Trouble
 */

/**
 * Sends a body. A server that has stalled goes on when `recoveries` says so.
 * @param {import("node:http").ServerResponse} response
 * @param {Buffer} body
 * @param {Trouble | undefined} trouble
 * @param {EventEmitter} recoveries
 */
async function sendBody(response, body, trouble, recoveries) {
  if (trouble === "stalled" || trouble === "cut off") {
    const half = Math.floor(body.length / 2);
    if (trouble === "cut off") return void response.write(body.subarray(0, half), () => response.destroy());
    response.write(body.subarray(0, half));
    await once(recoveries, "recovered");
    response.end(body.subarray(half));
  } else if (trouble === "slow") {
    const tenth = Math.ceil(body.length / 10);
    for (let start = 0; start < body.length; start += tenth) {
      await sleep(200);
      response.write(body.subarray(start, start + tenth));
    }
    response.end();
  } else {
    response.end(body);
  }
}

/**
 * A plain static server. `overrides` replaces or adds files, `requests` lists what was asked for, and
 * `bytes` counts the bodies sent. `trouble` says what goes wrong with each file, until `recover` is called.
 * It sends gzip, or with `servesBrotli` the Brotli copy of a file that has one.
 * @param {string} folder
 */
export async function serve(folder = "dist") {
  const recoveries = new EventEmitter().setMaxListeners(0);
  const site = {
    url: "",
    folder,
    /** @type {Record<string, string | Buffer | null>} */
    overrides: {},
    /** @type {string[]} */
    requests: [],
    bytes: 0,
    servesBrotli: false,
    /** @type {(name: string) => Trouble | undefined} */
    trouble: () => undefined,
    recover() {
      site.trouble = () => undefined;
      recoveries.emit("recovered");
    },
    close: () => server.close().closeAllConnections(),
  };
  /** Each file is compressed once, so that timings do not include it. @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", site.url).pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const file = join(site.folder, name);
    site.requests.push(name);
    const trouble = site.trouble(name);
    if (trouble === "down") return void response.destroy();
    if (trouble === "silent") await once(recoveries, "recovered");
    const body = name in site.overrides ? site.overrides[name] : existsSync(file) && readFileSync(file);
    if (!body || !path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "text/plain";
    const etag = `"${createHash("sha256").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return void response.writeHead(304).end();
    const gzipped = compressed.get(etag) ?? gzipSync(body, { level: 9 });
    compressed.set(etag, gzipped);
    const hasBrotli = site.servesBrotli && existsSync(`${file}.br`);
    const [encoding, sent] = hasBrotli ? ["br", readFileSync(`${file}.br`)] : ["gzip", gzipped];
    const headers = { "content-type": type, "content-encoding": encoding, "cache-control": "max-age=600", etag };
    site.bytes += sent.length;
    await sendBody(response.writeHead(200, headers), sent, trouble, recoveries);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  // A test that fails before it closes its server must still end.
  server.unref();
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${SUB_PATH}`;
  return site;
}

/** @type {(setting: string, names: string[]) => string} */
export function findProgram(setting, names) {
  const apps = names.map((name) => `/Applications/${name}.app/Contents/MacOS`);
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...apps];
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? places.find(existsSync);
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH. Install one, or set ${setting} to its path.`);
  return found;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "Google Chrome"]),
  });

/** @type {(args: string[], input?: string) => string} */
export function misstep(args, input = "") {
  const program = join(process.env.CARGO_TARGET_DIR ?? "target", process.env.MISSTEP_PROFILE ?? "debug", "misstep");
  return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" }).trim();
}

/** @type {(command: string, source: string, moves?: string) => any} */
export const ask = (command, source, moves = "") =>
  JSON.parse(misstep([command, "-", "--json", "--moves", moves], source));

/** The code of a board file, or of a code with more moves. @type {(source: string, moves?: string) => string} */
export const codeOf = (source, moves = "") => ask("show", source, moves).code;

/** @type {(game: string, ...flags: string[]) => string} */
export const deal = (game, ...flags) =>
  misstep(["deal", game, ...(flags.includes("--seed") ? [] : ["--seed", "1"]), ...flags]);

/**
 * The coach's hints from a position to the end of the game, each with the code of its position.
 * @type {(code: string) => { code: string, move: string, steps: { technique: string }[] }[]}
 */
export function hintsToEnd(code) {
  const hints = [];
  let position = ask("show", code);
  while (position.status === "playing") {
    const hint = ask("hint", position.code);
    hints.push({ ...hint, code: position.code });
    position = ask("show", position.code, hint.move);
  }
  return hints;
}

/** The coach's moves from a position to the end of the game. @type {(code: string) => string[]} */
export const solution = (code) => hintsToEnd(code).map(({ move }) => move);

/** @type {Record<string, string>} */
const KEYS = {
  nw: "KeyY",
  n: "KeyU",
  ne: "KeyI",
  w: "KeyH",
  e: "KeyK",
  sw: "KeyN",
  s: "KeyM",
  se: "Comma",
  stay: "KeyJ",
  spray: "KeyR",
  teleport: "KeyT",
};

/** The key for a move word, and whether it takes Shift. @type {(move: string) => [string, boolean]} */
export const keyFor = (move) => [KEYS[move.slice(move.indexOf("-") + 1)], move.includes("-")];
