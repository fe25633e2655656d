// What the measures share: the site, a browser that can be slowed, and ways to time it.

import { keyFor, launchChromium, serve } from "../rig.js";

/** @typedef {import("playwright-core").Page} Page */

process.env.MISSTEP_PROFILE = "release";
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
export const GAMES = ["bugs", "timmy", "wumpus"];
export const site = await serve();
export const browser = await launchChromium();

/** @type {(times: number[], share: number) => number} */
export const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** @type {(label: string, times: number[]) => void} */
export function report(label, times) {
  const [median, most, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(2));
  console.log(`${label.padEnd(44)} median ${median}, 99% ${most}, worst ${worst} ms (${times.length})`);
}

/** Runs in the page, and notes when each frame's first callback starts. That may be an animation's, asked for before the key. */
function noteFrameStarts() {
  const request = window.requestAnimationFrame;
  let lastFrame = 0;
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      if (frame !== lastFrame) Reflect.set(window, "frameBegan", performance.now());
      lastFrame = frame;
      callback(frame);
    });
}

/** @type {(slowdown: number, use: (page: Page) => Promise<void>, slowNetwork?: boolean) => Promise<void>} */
export async function withPage(slowdown, use, slowNetwork = false) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(noteFrameStarts);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (slowNetwork) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    });
  }
  await use(page);
  await page.close();
}

/** @type {(page: Page, fragment: string) => Promise<unknown>} */
export async function visit(page, fragment) {
  await page.goto(`${site.url}#${fragment}`);
  return page.waitForSelector(fragment.includes("-") ? `#game[data-code="${fragment}"]` : "#game[data-status]");
}

/** The work for a key: its handler, our painting, and the whole of the frame that holds it. @type {(page: Page, code: string, shiftKey?: boolean) => Promise<{ handler: number, paint: number, frame: number }>} */
export const timeKey = (page, code, shiftKey = false) =>
  page.evaluate(
    async (init) => {
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true }));
      const handler = performance.now() - start;
      const painted = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
      const paintEnd = await painted;
      const began = Reflect.get(window, "frameBegan") ?? paintEnd;
      // A message is delivered once the frame's style, layout and paint are done.
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      return { handler, paint: paintEnd - began, frame: performance.now() - began };
    },
    { code, shiftKey },
  );

/** @type {(page: Page, move: string) => ReturnType<typeof timeKey>} */
export const timeMove = (page, move) => timeKey(page, ...keyFor(move));

/** Gives a way to ask for the longest task since the last asking. A task is timed by how long it keeps a message waiting. @param {Page} page */
export async function watchTasks(page) {
  const longest = await page.evaluateHandle(() => {
    const [gap, { port1, port2 }] = [{ ms: 0, since: performance.now() }, new MessageChannel()];
    port1.onmessage = () => {
      gap.ms = Math.max(gap.ms, performance.now() - gap.since);
      gap.since = performance.now();
      setTimeout(() => port2.postMessage(0), 1);
    };
    port2.postMessage(0);
    return gap;
  });
  return () => longest.evaluate((gap) => [gap.ms, Object.assign(gap, { ms: 0 }).ms][0]);
}

/** From following a link until what it leads to is drawn. @type {(page: Page, fragment: string, isReady: string) => Promise<number>} */
export const timeLink = (page, fragment, isReady) =>
  page.evaluate(
    async ([fragment, isReady]) => {
      const start = performance.now();
      location.hash = fragment;
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(isReady));
      return performance.now() - start;
    },
    [fragment, isReady],
  );
