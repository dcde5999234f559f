// Calls the user's function on each case of standard input, and prints a line for each answer.
"use strict";

const fs = require("fs");
const vm = require("vm");
/** @type {typeof import("./queues.cjs")} */
// @ts-expect-error It has this name only beside the solution.
const queuesFor = require("./gridescape-queues.cjs");

const [path, name, argumentCount, startsAfresh, changedArgument] = process.argv.slice(2);
const source = fs.readFileSync(path, "utf8");
const queues = queuesFor(source);
const showsPrints = "GRIDESCAPE_SHOW_PRINTS" in process.env;
const { writeSync } = fs;
const { parse, stringify } = JSON;
const exit = process.exit.bind(process);

/**
 * What stopped the top level of the file. Mostly that is test code under the function.
 * @type {unknown}
 */
let loadError;

/** @typedef {{ get: () => any, set: (value: unknown) => void, getClass: () => any }} Access */

/**
 * The first line hands out access to the user's names, before anything can fail.
 * @param {string} text
 */
function compile(text) {
  return vm.compileFunction(
    `gridescapeOpen({ get: () => ${name}, set: (value) => { ${name} = value; }, getClass: () => Solution });\n${text}`,
    ["gridescapeOpen", "require", "module", "exports", "__filename", "__dirname"],
    { filename: path, lineOffset: -1 },
  );
}

/**
 * @param {() => any} get
 * @returns {any} nothing if the name is not defined
 */
function declaredValue(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/** @type {(id: string) => unknown} */
const requireAsOnSite = (id) => (id.startsWith("@datastructures-js/") ? queues : require(id));

/**
 * @param {Function} topLevel
 * @returns {(...values: unknown[]) => unknown}
 */
function load(topLevel) {
  /** @type {{ exports: any }} */
  const userModule = { exports: {} };
  /** @type {Access} */
  let access = { get: () => {}, set: () => {}, getClass: () => {} };
  let declared;
  // While the file loads, test code calls this in place of a declared function, and leaves no traces.
  const doNothing = () => {};
  const open = (/** @type {Access} */ given) => {
    access = given;
    declared = declaredValue(access.get);
    if (declared) access.set(doNothing);
  };
  // What test code prints is not about the input.
  const write = showsPrints && process.stdout.write;
  if (write) process.stdout.write = () => true;
  try {
    topLevel.call(userModule.exports, open, requireAsOnSite, userModule, userModule.exports, path, ".");
  } catch (error) {
    loadError = error;
  }
  if (write) process.stdout.write = write;
  if (declaredValue(access.get) === doNothing) access.set(declared);

  const Solution = declaredValue(access.getClass);
  if (Solution?.prototype?.[name]) return (...values) => new Solution()[name](...values);
  const candidates = [declaredValue(access.get), Solution?.[name], userModule.exports[name], userModule.exports];
  const found = candidates.find((candidate) => typeof candidate === "function");
  if (found) return found;
  throw loadError ?? `gridescape-cannot-call hidden ${name}`;
}

/**
 * `undefined`, `NaN` and `Infinity` are shown as they are, as on the site.
 * @param {any} value
 * @returns {string}
 */
function asJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {any} */ (value), asJson).join(",")}]`;
  }
  return typeof value === "object" || typeof value === "string" ? stringify(value) : String(value);
}

function discardPrints() {
  const doNothing = () => true;
  for (const method of ["log", "info", "debug", "table", "dir"]) {
    Object.assign(console, { [method]: doNothing });
  }
  process.stdout.write = doNothing;
  Object.assign(fs, {
    /** @type {(file: number, ...rest: [any]) => number} */
    writeSync: (file, ...rest) => (file === 1 ? rest[0].length : writeSync(file, ...rest)),
  });
}

function supplyGlobals() {
  if (!showsPrints) discardPrints();
  Object.assign(globalThis, queues);
  Object.defineProperty(globalThis, "_", {
    configurable: true,
    get: () => requireAsOnSite("lodash"),
    set: (value) => Object.defineProperty(globalThis, "_", { value, writable: true }),
  });
}

/**
 * Reports the error without the frames of this file and of Node.
 * @param {any} error
 */
function crash(error) {
  // A name is missing because the top level stopped before it got there.
  const cause = error instanceof ReferenceError && loadError ? loadError : error;
  const lines = String(cause?.stack ?? cause).split("\n");
  const kept = lines.filter((line) => !/^\s+at /.test(line) || line.includes(path));
  writeSync(2, `${kept.join("\n")}\n`);
  exit(1);
}

/**
 * @param {Function} topLevel
 * @param {string} input
 * @param {(line: string) => unknown} print
 */
function answerAll(topLevel, input, print) {
  const lines = input.split("\n").filter((line) => line.trim());
  const count = Number(argumentCount);
  const suppliedNames = new Set(Object.keys(globalThis));
  let solve;
  for (let first = 0; first + count <= lines.length; first += count) {
    if (!solve || startsAfresh === "true") {
      for (const key of Object.keys(globalThis)) {
        if (!suppliedNames.has(key)) Reflect.deleteProperty(globalThis, key);
      }
      solve = load(topLevel);
    }
    const values = lines.slice(first, first + count).map((line) => parse(line));
    const result = solve(...values);
    print(`${asJson(changedArgument === "-1" ? result : values[Number(changedArgument)])}\n`);
  }
}

if (require.main === module) {
  try {
    const input = fs.readFileSync(0, "utf8");
    supplyGlobals();
    answerAll(compile(source), input, (line) => showsPrints || writeSync(1, line));
  } catch (error) {
    crash(error);
  }
  exit(0);
}

module.exports = { answerAll, compile, supplyGlobals };
