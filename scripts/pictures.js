// Redraws the manual's pictures and the app icons from the release build.
// With a folder as its argument, captures every screen there instead, for a look over the design.

import { mkdirSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { launchChromium, serve } from "./rig.js";
import { SCREENS, walk } from "./screens.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ width: number, height: number, touch: boolean, scale: number }} Device */

/** @type {Record<string, Device>} */
const DEVICES = {
  tiny: { width: 320, height: 568, touch: true, scale: 2 },
  phone: { width: 360, height: 640, touch: true, scale: 2 },
  sideways: { width: 640, height: 360, touch: true, scale: 2 },
  desktop: { width: 1280, height: 800, touch: false, scale: 1 },
};

/** A minefield whose hint takes three steps. */
const MOVING_PROOF = "t1-2g1pwby8y-111262133755110122333444633362212344-z8r28yt";

const site = await serve();
const browser = await launchChromium();

/** @type {(screen: (typeof SCREENS)[string], device: Device, colorScheme: "light" | "dark") => Promise<Page>} */
async function open([address, ...steps], { width, height, touch, scale }, colorScheme) {
  const settings = {
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    deviceScaleFactor: scale,
    colorScheme,
  };
  const page = await browser.newPage({ ...settings, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${site.url}#${address}`);
  await page.waitForSelector("[data-theme] body:not([data-screen=loading])");
  await walk(page, steps);
  return page;
}

/** @type {(screen: string, device: Device, colorScheme: "light" | "dark") => Promise<Buffer>} */
async function capture(screen, device, colorScheme) {
  const page = await open(SCREENS[screen], device, colorScheme);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** The art is flat, so a palette makes a picture much smaller and no worse. @type {(path: string, picture: Buffer) => Promise<unknown>} */
const save = (path, picture) => sharp(picture).png({ palette: true, dither: 0 }).toFile(path);

/** Lays pictures out side by side. @type {(path: string, pictures: Buffer[], columns: number, width: number) => Promise<void>} */
async function sheet(path, pictures, columns, width) {
  const page = await browser.newPage({ viewport: { width: columns * (width + 12) + 12, height: 100 } });
  const images = pictures.map(
    (picture) => `<img width=${width} src="data:image/png;base64,${picture.toString("base64")}">`,
  );
  const style = "body{display:flex;flex-wrap:wrap;gap:12px;margin:12px}img{border-radius:14px;outline:1px solid #8886}";
  await page.setContent(`<style>${style}</style>${images.join("")}`);
  await save(path, await page.screenshot({ fullPage: true, omitBackground: true }));
  await page.close();
}

/** @type {(folder: string, wanted: RegExp) => Promise<void>} */
async function everyScreen(folder, wanted) {
  mkdirSync(folder, { recursive: true });
  for (const [name, device] of Object.entries(DEVICES)) {
    for (const theme of /** @type {const} */ (["light", "dark"])) {
      const upright = device.width < device.height;
      const screens = Object.keys(SCREENS).filter((screen) => wanted.test(`${name}-${theme}-${screen}`));
      for (let perSheet = upright ? 15 : 12, first = 0; first < screens.length; first += perSheet) {
        const pictures = [];
        for (const screen of screens.slice(first, first + perSheet))
          pictures.push(await capture(screen, device, theme));
        await sheet(
          `${folder}/${name}-${theme}-${first / perSheet + 1}.png`,
          pictures,
          upright ? 5 : 3,
          Math.min(device.width, 640),
        );
      }
    }
  }
}

/** The board and its caption, without the title and the buttons. @param {Page} page */
async function boardAndCaption(page) {
  const [top, bottom] = await Promise.all(["#stage", "#buttons"].map((part) => page.locator(part).boundingBox()));
  const [y, end] = [top?.y ?? 0, bottom?.y ?? 0];
  return page.screenshot({ clip: { x: 0, y, width: DEVICES.tiny.width, height: end - y } });
}

/**
 * Each step of the proof on show, from the present one on. After the last, a proof either closes or stays as it is.
 * @param {Page} page
 * @param {(page: Page) => Promise<Buffer>} photograph
 */
async function proofSteps(page, photograph) {
  /** @type {{ technique: string, picture: Buffer }[]} */
  const steps = [];
  while (await page.isVisible("#game[data-proof]")) {
    const picture = await photograph(page);
    if (steps.at(-1)?.picture.equals(picture)) break;
    const technique = await page.locator("#step > b").allTextContents();
    steps.push({ technique: technique.join(), picture });
    await walk(page, ["g"]);
  }
  return steps;
}

/** The step of each worked example that shows its technique. @param {string} game */
async function techniquePictures(game) {
  const stock = readFileSync(`assets/puzzles/${game}.txt`, "utf8");
  for (const [, theme] of stock.matchAll(/^example (\S+)/gm)) {
    const page = await open([`${game}-puzzles-example-${theme}`], DEVICES.tiny, "light");
    const heading = await page.innerText("#to-new");
    const steps = await proofSteps(page, boardAndCaption);
    const step = steps.findLast(({ technique }) => technique && heading.includes(technique));
    if (!step) throw new Error(`The example of ${theme} in ${game} has no step of that name.`);
    await save(`docs/pictures/${game}/${theme}.png`, step.picture);
    await page.close();
  }
}

/** A position, and then each step of its hint. */
async function movingProof() {
  const STEP_MS = 3500;
  const page = await open([MOVING_PROOF], DEVICES.tiny, "light");
  const frames = [await page.screenshot()];
  await walk(page, ["g"]);
  for (const { picture } of await proofSteps(page, (page) => page.screenshot())) frames.push(picture);
  const delay = frames.map((_, index) => (index < 2 ? STEP_MS / 2 : STEP_MS));
  await sharp(frames, { join: { animated: true } })
    .gif({ delay, dither: 0 })
    .toFile("docs/pictures/proof.gif");
  await page.close();
}

/** @type {(path: string, screens: string[]) => Promise<void>} */
async function phones(path, screens) {
  const pictures = [];
  for (const screen of screens) pictures.push(await capture(screen, DEVICES.phone, "light"));
  await sheet(`docs/pictures/${path}.png`, pictures, screens.length, 360);
}

async function manualPictures() {
  await movingProof();
  for (const [game, twist] of Object.entries({ bugs: "walls", timmy: "buried", wumpus: "grotto" })) {
    mkdirSync(`docs/pictures/${game}`, { recursive: true });
    await phones(`${game}/game`, [`${game}-middle`]);
    await phones(`${game}/${twist}`, [twist]);
    await techniquePictures(game);
  }
  await phones("places", ["trail", "day-begun", "puzzles"]);
  await sheet("docs/pictures/review.png", [await capture("timmy-review", DEVICES.desktop, "light")], 1, 1280);
  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.setContent(`<style>body{margin:0}svg{display:block}</style>${readFileSync("assets/icon.svg")}`);
    await page.screenshot({ path: `assets/icon-${side}.png` });
  }
}

await (process.argv[2] ? everyScreen(process.argv[2], new RegExp(process.argv[3] ?? "")) : manualPictures());
await browser.close();
site.close();
