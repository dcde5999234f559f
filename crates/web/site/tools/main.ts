// Builds the site, and serves it or writes it into a folder. `cargo xtask web` calls this.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.ts";
import { allHeaders, buildEngine } from "./engine.ts";
import { checkFolder, writeFolder } from "./folder.ts";
import { licences } from "./licences.ts";
import { SITE, USUAL_OUT } from "./paths.ts";
import { type Content, hashOf, packRuntimes } from "./runtimes.ts";
import { serve } from "./server.ts";

/** Of all that a first visit loads, compressed. */
const MOST_PAGE_BYTES = 2_000_000;

async function buildSite(isQuick: boolean): Promise<Map<string, Content>> {
  const tester = buildEngine("tester", isQuick ? "web-quick" : "web");
  const engine = isQuick ? tester : buildEngine("page", "web");
  const runtimes = new Map<string, Content>();
  const RUNTIMES = await packRuntimes(runtimes, tester, await allHeaders(engine));
  const page = new Map<string, Content>([
    ["engine.wasm", engine],
    ["engine-worker.js", await bundle("engine/worker.ts")],
    ["page.js", await bundle("page/main.ts", { RUNTIMES })],
  ]);
  for (const name of ["index.html", "page.css", "icon.svg"]) page.set(name, readFileSync(join(SITE, "src/page", name)));
  const facts = { version: hashOf(...page.values()), pageFiles: [...page.keys()], runtimeFiles: [...runtimes.keys()] };
  page.set("service-worker.js", await bundle("service-worker.ts", { SITE: facts }));

  const bytes = [...page.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
  console.log(`page: ${bytes} bytes, compressed`);
  for (const [name, files] of Object.entries(RUNTIMES)) {
    console.log(`${name}: ${files.reduce((sum, file) => sum + file.bytes, 0)} bytes, compressed`);
  }
  if (!isQuick && bytes > MOST_PAGE_BYTES) throw new Error(`the page may have at most ${MOST_PAGE_BYTES} bytes`);
  return new Map([...page, ...runtimes, ["licences.txt", licences()]]);
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { out: { type: "string" }, port: { type: "string", default: "8000" }, quick: { type: "boolean" } },
  });
  const folder = values.out ?? USUAL_OUT;
  checkFolder(folder);
  writeFolder(folder, await buildSite(values.quick ?? false));
  if (values.out) return console.log(`The site is in ${folder}`);
  const { address } = await serve(folder, Number(values.port));
  console.log(`Open ${address}, and press Ctrl-C to end.`);
}

main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
