// Every test that runs in Chromium, with one start of the browser. The site is under a sub-path, on a
// server that sets no headers.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { serve } from "../tools/server.ts";
import { OFF_BY_ONE, testLanguages } from "./languages.ts";
import { testPage } from "./page.ts";
import { MAZE, PYTHON, spoiled } from "./programs.ts";
import { testSafety } from "./safety.ts";
import { BUILT_SITE, launchChromium, Visitor } from "./visitor.ts";

const { server, address } = await serve(BUILT_SITE, 0);
const requests: string[] = [];
server.on("request", (request) => requests.push(request.url ?? ""));
const browser = await launchChromium();
after(async () => {
  server.close();
  await browser.close();
});
const visitor = await Visitor.at(browser, address);
const addresses: string[] = [];
visitor.page.on("request", (request) => addresses.push(request.url()));
afterEach(() => assert.deepEqual(visitor.complaints.splice(0), []));

test("a first visit loads no runtime", () => {
  assert(requests.some((path) => path.endsWith("engine.wasm")));
  assert(!requests.some((path) => path.includes("runtimes")));
});

test("a reload soon after a first visit does not bring back the page that waits", async () => {
  for (const ignoreCache of [false, true, true]) {
    await visitor.page.reload({ ignoreCache });
    await visitor.ready();
    assert(await visitor.page.evaluate(() => crossOriginIsolated));
  }
});

testLanguages(visitor);
testSafety(visitor, address, requests);
testPage(visitor, address);

test("it has asked nothing of another host, and now works offline", async () => {
  assert.deepEqual(
    addresses.filter((it) => it.startsWith("http") && !it.startsWith(address)),
    [],
  );
  server.close();
  server.closeAllConnections();
  await visitor.page.goto(address);
  await visitor.ready();
  assert.deepEqual(await visitor.test(MAZE, spoiled(PYTHON, "0): 1}", "0): 0}")), OFF_BY_ONE);
});
