// Runs edited versions of a solution. mod.rs has the form of the jobs and the results.
// Usage: node THIS_FILE SOLUTION.cjs, or node THIS_FILE DRIVER.cjs and the driver's arguments.
"use strict";

const fs = require("fs");

const [FINISHED, CRASHED, STOPPED] = [0, 1, 2];
/** Thrown to unwind a version that does not end. */
const OUT_OF_STEPS = Symbol("out of steps");

const jobs = fs.readFileSync(0);
const { writeSync } = fs;
const end = process.exit.bind(process);
const driverFile = process.argv.length > 3 ? process.argv.splice(2, 1)[0] : undefined;
/** @type {typeof import("../../../../source/src/drivers/driver.cjs") | undefined} */
const driver = driverFile && require(driverFile);
/** @type {typeof import("../../servers/server.cjs")} */
// @ts-expect-error It has this name only beside the solution.
const server = require("./gridescape-server.cjs");

let position = 0;
let stepsLeft = 0;
/** @type {Function} */
let topLevel = () => {};

class Job extends server.Run {
  /** @type {Buffer[]} */
  printed = [];

  /**
   * @param {Buffer} input
   * @param {number} steps
   * @param {number} room the bytes that it may print
   */
  constructor(input, steps, room) {
    super(input);
    this.steps = steps;
    this.room = room;
  }

  /** @param {Function} code */
  start(code) {
    stepsLeft = this.steps;
    if (!driver) return super.start(code);
    // A job that crashed has left its status here.
    process.exitCode = undefined;
    driver.answerAll(code, this.input.toString(), (line) => this.write(1, Buffer.from(line)));
  }

  /**
   * @param {1 | 2} fd
   * @param {Buffer} bytes
   */
  write(fd, bytes) {
    if (fd === 1 && this.status === undefined) {
      this.room -= bytes.length;
      if (this.room >= 0) this.printed.push(bytes);
    }
    return bytes.length;
  }

  report() {
    const ending = stepsLeft < 0 || this.room < 0 ? STOPPED : this.status ? CRASHED : FINISHED;
    const output = Buffer.concat(ending === STOPPED ? [] : this.printed);
    const header = Buffer.from(`${ending} ${this.steps - stepsLeft} ${output.length}\n`);
    writeSync(1, Buffer.concat([header, output]));
  }
}

/** @param {number} length */
function take(length) {
  position += length;
  return jobs.subarray(position - length, position);
}

/**
 * A module's imports become calls, and it may wait at its top level.
 * @param {string} text
 */
function asScript(text) {
  const imports = /^\s*import\s+(?:\*\s*as\s+)?([^"';]+?)\s*from\s*(["'][^"']+["'])/gm;
  if (!process.argv[1].endsWith(".mjs")) return text.replace(/^#!/, "//");
  const script = text.replace(imports, (_, names, from) => `const ${names.replace(/\bas\b/g, ":")} = require(${from})`);
  return `(async () => { ${script}\n})()`;
}

/** @param {string} text */
function compile(text) {
  try {
    return driver ? driver.compile(text) : server.compile(asScript(text));
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

Object.assign(globalThis, {
  gridescape_step: () => {
    if (--stepsLeft < 0) throw OUT_OF_STEPS;
  },
});
// Writing down where each error was thrown takes longer than a job.
Error.stackTraceLimit = 0;
driver?.supplyGlobals();
server.serve((/** @type {Job | undefined} */ last) => {
  last?.report();
  if (position >= jobs.length) end(0);
  const header = take(jobs.indexOf("\n", position) + 1 - position);
  const [versionBytes, inputBytes, steps, room] = header.toString().split(" ").map(Number);
  if (versionBytes) topLevel = compile(take(versionBytes).toString());
  return [new Job(take(inputBytes), steps, room), topLevel];
});
