// Compiles a solution once, and runs it in this process for each input.
// Usage: node THIS_FILE SOLUTION.cjs. channel.rs has the protocol.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { dirname, posix } = require("path");
const { Readable, Writable } = require("stream");
const { inspect } = require("util");
const vm = require("vm");

const STDERR_KEPT = 16 << 10;
/** These keep no state that matters, and have no way of their own to the standard streams. */
const SAFE_MODULES = ["assert", "buffer", "events", "os", "path", "process", "readline", "readline/promises", "util"];
/** What solutions add their own names to. */
const SHARED = [globalThis, process, Math, Array.prototype, Map.prototype, Number.prototype, Object.prototype, Set.prototype, String.prototype];
/** Thrown to unwind the solution after `process.exit`. */
const EXIT = Symbol("exit");

const file = process.argv[2];
const endServer = process.exit.bind(process);

/** @returns {never} */
function needsPlainRun() {
  process.removeAllListeners("exit");
  return endServer(1);
}

/**
 * @param {unknown} name
 * @returns {boolean}
 */
function isStandardInput(name) {
  return name === 0 || (typeof name === "string" && posix.join("/", name) === "/dev/stdin");
}

/** One run of the solution. */
class Run {
  /** @type {number | undefined} Set once it is over. Nothing that it prints after that counts. */
  status;
  /** How much of the input has been read. */
  position = 0;
  /** @type {Readable | undefined} */
  stdin;
  stderr = Buffer.alloc(0);

  /** @param {Buffer} input */
  constructor(input) {
    this.input = input;
  }

  /** @param {Function} topLevel */
  start(topLevel) {
    const stdout = this.writable(1);
    const stderr = this.writable(2);
    Object.defineProperties(process, {
      stdin: { configurable: true, get: () => (this.stdin ??= this.readable()) },
      stdout: { configurable: true, value: stdout },
      stderr: { configurable: true, value: stderr },
    });
    process.exitCode = undefined;
    globalThis.console = new Console({ stdout, stderr, ignoreErrors: false });
    const main = { exports: {}, filename: file };
    const load = Object.assign((/** @type {string} */ name) => this.require(name), { main });
    topLevel.call(main.exports, main.exports, load, main, file, dirname(file));
  }

  /** @param {unknown} status */
  end(status) {
    if (this.status !== undefined) return;
    process.exitCode = Number(status ?? process.exitCode ?? 0);
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit");
    for (const listener of listeners) listener(process.exitCode);
    this.status ??= Number(process.exitCode);
    this.stdin?.removeAllListeners().destroy();
  }

  /** @param {string} name */
  require(name) {
    const bare = name.replace(/^node:/, "");
    if (bare !== "fs") return SAFE_MODULES.includes(bare) ? require(bare) : needsPlainRun();
    return new Proxy(this.fileFunctions(), {
      get: (known, key) => (key in known ? Reflect.get(known, key) : needsPlainRun()),
    });
  }

  /** The part of `fs` with which solutions read and print. */
  fileFunctions() {
    return {
      existsSync: fs.existsSync,
      /** @type {(name: unknown, options?: any) => unknown} */
      readFileSync: (name, options) => {
        if (!isStandardInput(name)) needsPlainRun();
        // The device gives the whole input however often it is read.
        const bytes = Buffer.from(name === 0 ? this.take(Infinity) : this.input);
        const encoding = typeof options === "string" ? options : options?.encoding;
        return encoding ? bytes.toString(encoding) : bytes;
      },
      /** @type {(name: unknown, buffer: Uint8Array, offset?: any, length?: number, position?: any) => number} */
      readSync: (name, buffer, offset = 0, length = buffer.length - offset, position = null) => {
        if (name !== 0 || typeof offset !== "number" || position !== null) needsPlainRun();
        return this.take(length).copy(buffer, offset);
      },
      /** @type {(name: unknown, text: unknown, ...rest: unknown[]) => number} */
      writeSync: (name, text, ...rest) => {
        if ((name !== 1 && name !== 2) || typeof text !== "string" || rest.length > 0) needsPlainRun();
        return this.write(name, Buffer.from(text));
      },
    };
  }

  /** @param {number} length */
  take(length) {
    const bytes = this.input.subarray(this.position, this.position + length);
    this.position += bytes.length;
    return bytes;
  }

  readable() {
    // Node reads a file in pieces of this size, which a solution may stumble over.
    const piece = 64 << 10;
    /** @type {Readable} */
    const stream = new Readable({
      read: () => setImmediate(() => stream.push(this.position < this.input.length ? this.take(piece) : null)),
    });
    return Object.assign(stream, { fd: 0 });
  }

  /** @param {1 | 2} fd */
  writable(fd) {
    const stream = new Writable({
      write: (bytes, _encoding, done) => {
        this.write(fd, bytes);
        done();
      },
    });
    return Object.assign(stream, { fd });
  }

  /**
   * @param {1 | 2} fd
   * @param {Buffer} bytes
   */
  write(fd, bytes) {
    if (this.status !== undefined) return bytes.length;
    if (fd === 1) writeAll(1, bytes);
    else this.stderr = Buffer.concat([this.stderr, bytes]).subarray(-STDERR_KEPT);
    return bytes.length;
  }
}

/**
 * @param {number} fd
 * @param {Buffer} bytes
 */
function writeAll(fd, bytes) {
  for (let written = 0; written < bytes.length; ) written += fs.writeSync(fd, bytes, written);
}

/** @param {number} length */
function readRequestBytes(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    filled += fs.readSync(0, bytes, filled, length - filled, null) || needsPlainRun();
  }
  return bytes;
}

/**
 * @param {number} status
 * @param {boolean} canGoOn
 * @param {Buffer} stderr
 */
function reply(status, canGoOn, stderr) {
  const head = Buffer.alloc(13);
  head.write("\0ran");
  head.writeInt32BE(status | 0, 4);
  head.writeUInt8(Number(canGoOn), 8);
  head.writeUInt32BE(stderr.length, 9);
  writeAll(2, Buffer.concat([head, stderr]));
}

function saveShared() {
  return SHARED.map((object) => {
    const keys = Reflect.ownKeys(object);
    const values = new Map(keys.map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)?.value]));
    return /** @type {const} */ ([object, values]);
  });
}

/**
 * Takes away the names that the solution has added. Gives whether nothing else has changed.
 * @param {ReturnType<typeof saveShared>} savedValues
 */
function restoreShared(savedValues) {
  let isClean = process.listenerCount("beforeExit") + process.listenerCount("uncaughtException") === 2;
  for (const [object, saved] of savedValues) {
    for (const key of Reflect.ownKeys(object)) {
      if (!saved.has(key)) isClean &&= Reflect.deleteProperty(object, key);
      // A global such as `escape` is a likely name for a variable that is never declared.
      else if (object !== process && isOverwritten(object, key, saved.get(key))) Reflect.set(object, key, saved.get(key));
    }
  }
  return isClean;
}

/**
 * @param {object} object
 * @param {string | symbol} key
 * @param {unknown} saved nothing for a name that Node makes only when it is first used
 */
function isOverwritten(object, key, saved) {
  return saved !== undefined && !Object.is(Reflect.get(object, key), saved);
}

/** @param {string} source */
function compile(source) {
  return vm.compileFunction(source, ["exports", "require", "module", "__filename", "__dirname"], { filename: file });
}

/**
 * Makes one run after another.
 * @template {Run} Made
 * @param {(last: Made | undefined, isClean: boolean) => [Made, Function]} next gives a run and its code
 */
function serve(next) {
  /** @type {Made | undefined} */
  let run;
  process.argv.splice(1, 1);
  process.exitCode = undefined;
  process.exit = (status) => {
    run?.end(status);
    throw EXIT;
  };
  process.on("uncaughtException", (/** @type {unknown} */ error) => {
    if (error === EXIT) return;
    run?.write(2, Buffer.from(`${inspect(error)}\n`));
    run?.end(1);
  });
  // Node calls this whenever nothing is left to do, which is when a plain run would end.
  process.on("beforeExit", () => {
    run?.end(undefined);
    const [started, topLevel] = next(run, restoreShared(savedValues));
    run = started;
    setImmediate(() => started.start(topLevel));
  });
  const savedValues = saveShared();
}

if (require.main === module) {
  const source = fs.readFileSync(file, "utf8");
  // A timer that repeats would outlive `process.exit`.
  if (/\b(setInterval|import)\b/.test(source)) needsPlainRun();
  const topLevel = compile(source);
  serve((last, isClean) => {
    reply(last?.status ?? 0, isClean, last?.stderr ?? Buffer.alloc(0));
    return [new Run(readRequestBytes(readRequestBytes(4).readUInt32BE(0))), topLevel];
  });
}

module.exports = { Run, compile, serve };
