// Visits every screen that `scripts/screens.js` knows.
import { SCREENS, walk } from "../../scripts/screens.js";
import { forgiveProblems, makeRepeatable, ready, site } from "./helpers.js";

/** Gathers what `inspect` finds, each with the name of its screen. One tab serves them all, since a new one is slow to open. */
export async function onEveryScreen(context, inspect, isWanted = () => true) {
  await makeRepeatable(context);
  const [page, found] = [await context.newPage(), []];
  for (const [name, [address, ...steps]] of Object.entries(SCREENS).filter(([name]) => isWanted(name))) {
    await page.goto(`${site.url}?${name}#${address}`);
    await ready(page);
    await walk(page, steps).catch((error) => found.push(`${name}: ${error}`));
    found.push(...(await inspect(page)).map((fault) => `${name}: ${fault}`));
    await page.evaluate(() => localStorage.clear());
    await page.unrouteAll();
    if (name === "failed") forgiveProblems();
  }
  return found;
}
