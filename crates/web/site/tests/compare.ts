// Gives the sample programs to the built site and to the command, and compares verdicts and names.
// Usage: npm run compare -- GRIDESCAPE [PATTERN], where only paths that match the pattern run.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve, sep } from "node:path";
import { ROOT, TARGET } from "../tools/paths.ts";
import { hashOf } from "../tools/runtimes.ts";
import { serve } from "../tools/server.ts";
import { BUILT_SITE, launchChromium, type Outcome, sample, Visitor } from "./visitor.ts";

const PROGRAMS = join(ROOT, "testdata/programs");
/** Each change of language starts another runtime. */
const EXTENSIONS = [".js", ".py", ".c", ".cpp"];

const [given, pattern = ""] = process.argv.slice(2);
if (!given) throw new Error("give the path of the gridescape command");
const command = resolve(process.env.INIT_CWD ?? ".", given);
/** What this build of the command has said before. */
const CACHE = join(TARGET, "site-cache", `outcomes-${hashOf(readFileSync(command))}`);

function problemOf(path: string): string {
  return path.split("/")[0] ?? "";
}

/** `undefined` if the command gives no verdict. */
function inTerminal(path: string): Outcome | undefined {
  // The command's own tests show that it passes these, and a pass takes longest.
  if (path.includes("/right/")) return { verdict: "ok", mistakes: "" };
  const cached = join(CACHE, hashOf(path, sample(path)));
  if (existsSync(cached)) return JSON.parse(readFileSync(cached, "utf8"));
  const out = mkdtempSync(join(tmpdir(), "gridescape-compare-"));
  const flags = ["--judge", problemOf(path), "--seed", "1", "--no-edits", "--json", "--out", out];
  const { stdout } = spawnSync(command, ["stress", join(PROGRAMS, path), ...flags], { encoding: "utf8" });
  rmSync(out, { recursive: true });
  const { verdict, mistakes } = JSON.parse(stdout || "{}");
  if (!verdict) return undefined;
  const outcome = { verdict, mistakes: mistakes.join() };
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(cached, JSON.stringify(outcome));
  return outcome;
}

// Puppeteer would only close the browser, and the comparison would go on in a new one.
process.on("SIGTERM", () => process.exit(1));

const { server, address } = await serve(BUILT_SITE, 0);
let browser = await launchChromium();
let visitor = await Visitor.at(browser, address);

/** After a failure, the next program gets a new browser. */
async function onSite(path: string): Promise<{ site: Outcome | string; unchecked: string }> {
  try {
    const site = await visitor.test(problemOf(path), sample(path));
    return { site, unchecked: await visitor.text("#unchecked-list li") };
  } catch (error) {
    const site = [error, ...visitor.complaints].join("; ");
    await browser.close();
    browser = await launchChromium();
    visitor = await Visitor.at(browser, address);
    return { site, unchecked: "" };
  }
}

const builtIn = new Set(readdirSync(join(ROOT, "crates/io/problems")).map((file) => basename(file, ".toml")));
const chosen = readdirSync(PROGRAMS, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /\/(right|wrong)\//.test(path) && new RegExp(pattern).test(path))
  .filter((path) => builtIn.has(problemOf(path)))
  .sort();
let [compared, same] = [0, 0];
for (const path of EXTENSIONS.flatMap((extension) => chosen.filter((it) => extname(it) === extension))) {
  const terminal = inTerminal(path);
  if (!terminal) {
    console.log(`left out   ${path}: the command gives no verdict`);
    continue;
  }
  const started = performance.now();
  const { site, unchecked } = await onSite(path);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  compared++;
  if (JSON.stringify(site) === JSON.stringify(terminal)) {
    same++;
    console.log(`same       ${path}, ${seconds} s`);
  } else {
    console.log(`DIFFERENT  ${path}, ${seconds} s: ${JSON.stringify({ terminal, site, unchecked })}`);
  }
}
console.log(`${same} of ${compared} programs get the same verdict and names`);
await browser.close();
server.close();
process.exitCode = compared > 0 && same === compared ? 0 : 1;
