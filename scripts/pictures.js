// Redraws the README's pictures and the app icons from the release build.
// With a folder as its argument, captures every screen there instead, for a look over the design.

import { mkdirSync, readFileSync } from "node:fs";
import { launchChromium, serve } from "./rig.js";
import { SCREENS, walk } from "./screens.js";

/** @typedef {{ width: number, height: number, touch: boolean, scale: number }} Device */

/** @type {Record<string, Device>} */
const DEVICES = {
  tiny: { width: 320, height: 568, touch: true, scale: 2 },
  phone: { width: 360, height: 640, touch: true, scale: 2 },
  sideways: { width: 640, height: 360, touch: true, scale: 2 },
  desktop: { width: 1280, height: 800, touch: false, scale: 1 },
};

const site = await serve();
const browser = await launchChromium();

/** @type {(screen: string, device: Device, colorScheme: "light" | "dark") => Promise<Buffer>} */
async function capture(screen, { width, height, touch, scale }, colorScheme) {
  const [address, ...steps] = SCREENS[screen];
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
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** Lays pictures out side by side. @type {(path: string, pictures: Buffer[], columns: number, width: number) => Promise<void>} */
async function sheet(path, pictures, columns, width) {
  const page = await browser.newPage({ viewport: { width: columns * (width + 12) + 12, height: 100 } });
  const images = pictures.map(
    (picture) => `<img width=${width} src="data:image/png;base64,${picture.toString("base64")}">`,
  );
  const style = "body{display:flex;flex-wrap:wrap;gap:12px;margin:12px}img{border-radius:14px;outline:1px solid #8886}";
  await page.setContent(`<style>${style}</style>${images.join("")}`);
  await page.screenshot({ path, fullPage: true, omitBackground: true });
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

async function readmePictures() {
  const phones = [];
  for (const [screen, theme] of /** @type {const} */ ([
    ["home", "light"],
    ["bugs-proof", "light"],
    ["timmy-proof", "light"],
    ["wumpus-proof", "dark"],
    ["trail", "light"],
  ])) {
    phones.push(await capture(screen, DEVICES.phone, theme));
  }
  await sheet("docs/pictures/phones.png", phones, 5, 360);
  await sheet("docs/pictures/review.png", [await capture("timmy-review", DEVICES.desktop, "light")], 1, 1280);
  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.setContent(`<style>body{margin:0}svg{display:block}</style>${readFileSync("assets/icon.svg")}`);
    await page.screenshot({ path: `assets/icon-${side}.png` });
  }
}

await (process.argv[2] ? everyScreen(process.argv[2], new RegExp(process.argv[3] ?? "")) : readmePictures());
await browser.close();
site.close();
