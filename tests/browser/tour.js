// Visits every screen that `scripts/screens.js` knows.
import { SCREENS, walk } from "../../scripts/screens.js";
import { forgiveProblems, openIn } from "./helpers.js";

/** Gathers what `inspect` finds, each with the name of its screen. */
export async function onEveryScreen(context, inspect, isWanted = () => true) {
  const found = [];
  for (const [name, [address, ...steps]] of Object.entries(SCREENS).filter(([name]) => isWanted(name))) {
    const page = await openIn(context, address);
    await walk(page, steps).catch((error) => found.push(`${name}: ${error}`));
    found.push(...(await inspect(page)).map((fault) => `${name}: ${fault}`));
    await page.evaluate(() => localStorage.clear());
    await page.close();
    if (name === "failed") forgiveProblems();
  }
  return found;
}
