// The other two engines: each game, a save, a new release, and a reload with no network.
// Playwright drives only its own builds of them, so Firefox goes through WebDriver BiDi, and WebKit through WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { codeOf, deal, findProgram, keyFor, serve, solution } from "../../scripts/rig.js";
import { deploy, FIRST, nameOf, SECOND } from "./releases.js";

async function until(what, holds) {
  for (let tries = 0; tries < 300; tries++) {
    if (await holds().catch(() => false)) return;
    await sleep(100);
  }
  assert.fail(`timed out waiting for ${what}`);
}

async function firefox() {
  const executablePath = findProgram("FIREFOX", ["firefox", "firefox-esr"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    ask: (script) => page.evaluate(script),
    press: (letter) => page.keyboard.press(letter),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(t) {
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until("the driver", () => call("GET", "/status"));
  const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  const stroke = (value) => [
    { type: "keyDown", value },
    { type: "keyUp", value },
  ];
  return {
    visit: (url) => call("POST", `${session}/url`, { url }),
    reload: () => call("POST", `${session}/refresh`, {}),
    ask: (script) => call("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    press: (letter) =>
      call("POST", `${session}/actions`, { actions: [{ type: "key", id: "keys", actions: stroke(letter) }] }),
    close: () => call("DELETE", session),
  };
}

const IS_DRAWN = "new Set(board.getContext('2d').getImageData(0, 0, 300, 300).data).size > 50";

for (const launch of [firefox, webkit]) {
  const skip =
    launch === webkit && process.platform !== "linux" && "only Linux has a WebKit driver that needs no window";
  test(`${launch.name} plays each game, saves, updates, and reloads with no network`, { skip }, async (t) => {
    const [host, browser] = [await serve(), await launch(t)];
    const shows = (selector) => until(selector, () => browser.ask(`!!document.querySelector('${selector}')`));
    const play = async (moves) => {
      for (const [key, aimed] of moves.map(keyFor)) {
        if (aimed) await browser.press("f");
        await browser.press(key === "Comma" ? "c" : key.slice(3).toLowerCase());
      }
    };
    try {
      for (const game of ["bugs", "timmy", "wumpus"]) {
        const [fresh, moves] = [deal(game), solution(deal(game))];
        await browser.visit(`${host.url}#${fresh}`);
        await shows(`#game[data-code="${fresh}"]`);
        await until("the board", () => browser.ask(IS_DRAWN));
        await play(moves.slice(0, 2));
        await browser.reload();
        await shows(`#game[data-code="${codeOf(fresh, moves.slice(0, 2).join(" "))}"]`);
        await play(moves.slice(2));
        await shows("#game[data-status=won]");
      }
      await until("the worker", () => browser.ask("!!navigator.serviceWorker.controller"));
      deploy(host, SECOND);
      await browser.reload();
      await shows(`#release[data-name="${nameOf(FIRST)}"]`);
      await shows("#new-release:not([hidden])");
      host.close();
      await browser.reload();
      await shows(`#release[data-name="${nameOf(SECOND)}"]`);
      await shows("#game[data-status=won]");
      await until("one cache", () => browser.ask("caches.keys().then((names) => names.length === 1)"));
      await browser.ask("void (location.hash = 'trail')");
      await shows("#place #board-1");
    } finally {
      await browser.close();
    }
  });
}
