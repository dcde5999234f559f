// Builds the engine with Cargo.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { instantiate } from "../src/engine/instance.ts";
import { answerIn } from "../src/engine/protocol.ts";
import { ROOT, TARGET } from "./paths.ts";

export const WASM = "wasm32-unknown-unknown";
export const PACKAGE = ["--locked", "--package", "gridescape-web", "--target", WASM];

export function printedBy(command: string, args: string[]): string {
  return execFileSync(command, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 64 << 20 }).trim();
}

function run(command: string, args: string[]): void {
  execFileSync(command, args, { cwd: ROOT, stdio: "inherit" });
}

export function buildEngine(name: "page" | "tester", profile: string): Buffer {
  if (spawnSync("clang", ["--version"]).error) throw new Error("the site's parsers are in C: install clang");
  const flags = process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS?.split(" ") ?? [];
  if (!existsSync(printedBy("rustc", [...flags, "--print", "target-libdir", "--target", WASM]))) {
    run("rustup", ["target", "add", WASM]);
  }
  const features = name === "page" ? ["--no-default-features"] : [];
  run("cargo", ["rustc", ...PACKAGE, "--example", name, "--profile", profile, "--crate-type", "cdylib", ...features]);
  return readFileSync(join(TARGET, WASM, profile, "examples", `${name}.wasm`));
}

/** The text of `bits/stdc++.h`, which the command has too. */
export async function allHeaders(engine: Buffer): Promise<string> {
  const respond = await instantiate(await WebAssembly.compile(new Uint8Array(engine)));
  return answerIn(respond(JSON.stringify({ words: "en", request: { allHeaders: {} } })));
}
