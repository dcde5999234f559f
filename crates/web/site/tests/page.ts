// The page itself: links, drafts, drawing, languages and a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/paths.ts";
import { JAVASCRIPT, MAZE } from "./programs.ts";
import { DESKTOP, PHONE, Visitor } from "./visitor.ts";

export function testPage(visitor: Visitor, address: string): void {
  const { page } = visitor;

  test("a link carries the problem and the program, runs nothing, and spares the draft", async () => {
    await visitor.chooseProblem("https://www.acmicpc.net/problem/7576");
    await visitor.paste("console.log('공유 <b>');");
    await visitor.click("#share");
    await visitor.waitForText("#notice", /link/);
    const link = await page.evaluate(() => location.href);
    await visitor.chooseProblem(MAZE);
    await visitor.paste(JAVASCRIPT);

    const friend = await Visitor.at(page.browser(), link);
    assert.equal(await friend.text(".cm-content"), "console.log('공유 <b>');");
    assert.match(await friend.page.$eval("input#problem", (box) => box.value), /7576/);
    assert((await friend.sees("#welcome")) && !(await friend.page.$("iframe")));
    await friend.page.evaluate((hash) => location.replace(hash.slice(0, -8)), new URL(link).hash);
    await friend.waitForText("#notice", /damaged/);
    await friend.page.close();

    await page.bringToFront();
    await page.goto(address);
    await visitor.ready();
    assert.match(await visitor.text(".cm-content"), /readline/);
    assert.match(await page.$eval("input#problem", (box) => box.value), /2178/);
  });

  test("the answer follows a grid that is pasted, or drawn with the keyboard or the mouse", async () => {
    await visitor.click("#explain-tab");
    await visitor.chooseProblem("slikar");
    await page.type("#input", "S..\nXX.\nD..");
    await visitor.waitForText("#announcement", /\b6\b/);
    await page.focus("#board [tabindex='0']");
    for (const key of ["ArrowDown", "ArrowRight", "."] as const) await page.keyboard.press(key);
    await visitor.waitForText("#announcement", /\b4\b/);
    await visitor.click("#board :nth-child(4)");
    await visitor.waitForText("#announcement", /\b2\b/);
    assert.match(await visitor.text("#short-answer"), /\b2\b/);
    assert.equal(await page.$eval("textarea#input", (box) => box.value), "3 3\nS..\n...\nD..\n");
    assert(await (await visitor.frame("#answer")).$("canvas"));
  });

  test("a problem file can be pasted, and its faults are shown", async () => {
    await visitor.chooseProblem("zzzz");
    await page.type("#problem-file", "version = ");
    assert.match(await visitor.text("#problem-error"), /problem\.toml:1/);
    const file = readFileSync(join(ROOT, "crates/io/problems/slikar.toml"), "utf8");
    await page.locator("#problem-file").fill(file);
    assert(!(await visitor.sees("#problem-error")));
    await page.locator("#input").fill("S.X\nX..\nXX.\nXXD");
    await visitor.waitForText("#announcement", /\b5\b/);
    await visitor.click("#test-tab");
  });

  test("each language fits a phone", async () => {
    await page.setViewport(PHONE);
    for (const [words, letter] of [
      ["ko", /\p{Script=Hangul}/u],
      ["zh", /\p{Script=Han}/u],
      ["en", /^Find/],
    ] as const) {
      await page.select("#words", words);
      assert.match(await visitor.text("#test"), letter);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
    }
    await page.setViewport(DESKTOP);
  });
}
