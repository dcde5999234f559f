// Each language gets true verdicts, as a program and as a function.

import assert from "node:assert/strict";
import { test } from "node:test";
import { C, CPP_FUNCTION, JAVASCRIPT, MAZE, ORANGES, PYTHON, spoiled } from "./programs.ts";
import { sample, type Visitor } from "./visitor.ts";

export const PASS = { verdict: "ok", mistakes: "" };
export const OFF_BY_ONE = { verdict: "wrong-answer", mistakes: "count-off-by-one" };

/** Tests a program with one slip, applies the edit, and gives the line that was marked. */
async function mend(visitor: Visitor, problem: string, text: string, verdict: string): Promise<string> {
  assert.equal((await visitor.test(problem, text, { wantsEdits: true })).verdict, verdict);
  const marked = await visitor.text(".marked");
  await visitor.click("#apply");
  assert.deepEqual(await visitor.outcome(), PASS);
  return marked.trim();
}

export function testLanguages(visitor: Visitor): void {
  test("the example is mended with one click, and the edit can be undone", async () => {
    await visitor.click("#example");
    assert.deepEqual(await visitor.outcome(), { verdict: "wrong-answer", mistakes: "tie-allowed" });
    assert.match(await visitor.report(), /KAKTUS/);
    assert.match(await visitor.text(".marked"), /\+ 1 <= water/);
    assert(await (await visitor.frame("#report")).$("canvas"));
    await visitor.click("#apply");
    assert.deepEqual(await visitor.outcome(), PASS);
    assert.doesNotMatch(await visitor.text(".cm-content"), /\+ 1 <= water/);
    await visitor.click("#undo");
    assert.match(await visitor.text(".cm-content"), /\+ 1 <= water/);
    assert(await visitor.sees("#stale"));
  });

  test("a Python program may start a thread, and a crash marks its line", async () => {
    assert.deepEqual(await visitor.test(MAZE, spoiled(PYTHON, "0): 1}", "0): 0}")), OFF_BY_ONE);
    assert(!(await visitor.sees("#apply")));
    const crashing = "n, m = map(int, open('/dev/stdin').readline().split())\nprint([][n])\n";
    assert.equal((await visitor.test(MAZE, crashing)).verdict, "runtime-error");
    assert.match(await visitor.report(), /IndexError/);
    assert.equal(await visitor.text(".marked"), "print([][n])");
  });

  test("a Python function is tested", async () => {
    const outcome = await visitor.test(ORANGES, sample("lc994/wrong/wrong-answer_one-source_first-rotten.py"));
    assert.deepEqual(outcome, { verdict: "wrong-answer", mistakes: "one-source" });
  });

  test("what cannot run gets no verdict", async () => {
    for (const [text, message, marked] of [
      ["import numpy\nprint(input())", /needs the module `numpy`/, ""],
      ["import sys\nprint(input()))", /SyntaxError/, "print(input()))"],
      ["const started = process.hrtime();", /`process.hrtime`/, ""],
      ["const a = 1;\nlet = = 2;\n", /SyntaxError/, "let = = 2;"],
      ["#include <stdio.h>\nint main() {\nreturn 0\n}", /expected ';'/, "return 0"],
    ] as const) {
      assert.equal((await visitor.test(MAZE, text)).verdict, "error");
      assert.match(await visitor.report(), message);
      assert.equal(await visitor.text(".marked"), marked);
    }
  });

  test("a C program is mended, and is not blamed for the browser's long or its stack", async () => {
    const wrong = spoiled(C, "d < 4", "d < 3");
    assert.match(await mend(visitor, MAZE, wrong, "wrong-answer"), /d < 3/);
    assert.match(await visitor.text("#unchecked-list"), /recursion goes deeper/);
  });

  test("a C program may end with the result of puts, and may call gets", async () => {
    for (const path of ["cses1193/right/backwards.c", "uva11624/right/clears-everything.c"]) {
      const outcome = await visitor.test(path.split("/")[0] ?? "", sample(path));
      assert.deepEqual(outcome, { verdict: "ok", mistakes: "" }, path);
    }
  });

  test("a C++ function is mended", async () => {
    const wrong = spoiled(CPP_FUNCTION, "b < 0 ||", "b < 1 ||");
    assert.match(await mend(visitor, ORANGES, wrong, "wrong-answer"), /b < 1/);
  });

  test("a C++ program gets the name of its mistake, and a bad index its line", async () => {
    const outcome = await visitor.test("uva11624", sample("uva11624/wrong/wrong-answer_one-fire_last.cpp"));
    assert.deepEqual(outcome, { verdict: "wrong-answer", mistakes: "one-fire" });
    await visitor.test(ORANGES, spoiled(CPP_FUNCTION, "b >= m", "b > m"));
    assert.equal((await visitor.text(".marked")).trim(), "if (grid[a][b] != 1) continue;");
  });

  test("a JavaScript program is mended, and a function is tested", async () => {
    const wrong = spoiled(JAVASCRIPT, "b < 0", "b <= 0");
    assert.match(await mend(visitor, MAZE, wrong, "wrong-answer"), /b <= 0/);
    const outcome = await visitor.test("pg1844", sample("pg1844/wrong/wrong-answer_depth-first_pop.js"));
    assert.deepEqual(outcome, { verdict: "wrong-answer", mistakes: "depth-first" });
  });

  test("Java gets the command at once", async () => {
    await visitor.paste("import java.util.*;\npublic class Main {}");
    assert.match(await visitor.text("#other-language-command"), /gridescape stress Main.java --judge pg1844/);
    assert(await visitor.sees("#other-language"));
  });
}
