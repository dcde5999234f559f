// Measures the time from the button to the first failing grid, or to the pass of a right program.

import { serve } from "../tools/server.ts";
import { BUILT_SITE, launchChromium, sample, Visitor } from "./visitor.ts";

const RUNS = 3;
/** In each language: one that fails on a small grid, and one that passes the largest too. */
const PROGRAMS = [
  "lc994/wrong/wrong-answer_unreached-ignored_fresh-left-over.js",
  "fire3/right/fires-first.js",
  "uva11624/wrong/wrong-answer_tie-allowed_walker-first.py",
  "boj2178/right/counts-cells.py",
  "boj7576/wrong/wrong-answer_one-source_last-ripe.c",
  "cses1193/right/backwards.c",
  "uva11624/wrong/wrong-answer_one-fire_last.cpp",
  "boj7576/right/queue.cpp",
];

const { server, address } = await serve(BUILT_SITE, 0);
const browser = await launchChromium();
const visitor = await Visitor.at(browser, address);
// The search for edits comes after the grid, and would only make this wait.
await visitor.click("#hints-only");
for (const path of PROGRAMS) {
  await visitor.chooseProblem(path.split("/")[0] ?? "");
  await visitor.paste(sample(path));
  const seconds = [];
  for (let run = 0; run <= RUNS; run++) {
    const started = performance.now();
    await visitor.click("#test");
    await visitor.page.waitForSelector("#report iframe:not(.loading)");
    seconds.push(((performance.now() - started) / 1000).toFixed(1));
    await visitor.outcome();
  }
  console.log(`${path}: ${seconds.slice(1).join(", ")} s; ${seconds[0]} s with the start of its runtime`);
}
await browser.close();
server.close();
