// Starts a browser, and uses the built site as a visitor does.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer, { type Browser, type Frame, type Page } from "puppeteer-core";
import { ROOT, USUAL_OUT } from "../tools/paths.ts";

export const BUILT_SITE = process.env.SITE ?? USUAL_OUT;
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };
/** Long enough for a busy machine. */
const PATIENCE_MILLISECONDS = 600_000;

function findProgram(variable: string, names: string[]): string {
  const places = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
  const path = process.env[variable] ?? onPath;
  assert(path, `no ${names[0]} on PATH: set ${variable} to its full path`);
  return path;
}

const PATIENT = { timeout: PATIENCE_MILLISECONDS, protocolTimeout: PATIENCE_MILLISECONDS, defaultViewport: DESKTOP };

export function launchChromium(): Promise<Browser> {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  // Chromium refuses to start as root with its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  // Puppeteer turns this off, and users have it: a sandboxed frame gets a process of its own.
  args.push("--enable-features=IsolateSandboxedIframes");
  return puppeteer.launch({ executablePath, args, ...PATIENT });
}

export function launchFirefox(): Promise<Browser> {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  return puppeteer.launch({ browser: "firefox", executablePath, ...PATIENT });
}

/** A file of testdata/programs. */
export function sample(path: string): string {
  return readFileSync(join(ROOT, "testdata/programs", path), "utf8");
}

export interface Outcome {
  verdict: string;
  mistakes: string;
}

export class Visitor {
  /** Errors of the page, and dialogs. */
  readonly complaints: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("error", (error) => this.complaints.push(String(error)));
    page.on("dialog", (dialog) => {
      this.complaints.push(dialog.message());
      dialog.dismiss();
    });
  }

  static async at(browser: Browser, address: string): Promise<Visitor> {
    const visitor = new Visitor(await browser.newPage());
    await visitor.page.goto(address);
    await visitor.ready();
    return visitor;
  }

  /** A first visit reloads the page once. */
  async ready(): Promise<void> {
    await this.page.waitForSelector("body:not([data-state=loading])");
    assert(await this.sees("main"), this.complaints.join("\n"));
  }

  async chooseProblem(query: string): Promise<void> {
    await this.page.locator("#problem").click({ count: 3 });
    await this.page.keyboard.type(query);
    await this.page.keyboard.press("Enter");
  }

  /** Replaces the program. */
  async paste(text: string): Promise<void> {
    await this.page.focus(".cm-content");
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press("a");
    await this.page.keyboard.up("Control");
    await this.page.evaluate((text) => {
      const event = new ClipboardEvent("paste", { bubbles: true, clipboardData: new DataTransfer() });
      event.clipboardData?.setData("text/plain", text);
      document.activeElement?.dispatchEvent(event);
    }, text);
  }

  async begin(problem: string, text: string, { wantsEdits = false } = {}): Promise<void> {
    await this.chooseProblem(problem);
    await this.paste(text);
    const isHintsOnly = await this.page.$eval("input#hints-only", (box) => box.checked);
    if (isHintsOnly === wantsEdits) await this.click("#hints-only");
    await this.click("#test");
  }

  async test(problem: string, text: string, options = {}): Promise<Outcome> {
    await this.begin(problem, text, options);
    return this.outcome();
  }

  /** Waits for the end of the test. */
  async outcome(): Promise<Outcome> {
    await this.page.waitForSelector("#test-results[data-state=idle]");
    assert.equal(await this.text("#test-error"), "");
    return this.page.$eval("section#test-results", ({ dataset }) => ({
      verdict: dataset.verdict ?? "",
      mistakes: dataset.mistakes ?? "",
    }));
  }

  async click(selector: string): Promise<void> {
    await this.page.locator(selector).click();
  }

  sees(selector: string): Promise<boolean> {
    return this.page.$eval(selector, (it) => it.checkVisibility());
  }

  text(selector: string): Promise<string> {
    return this.page.$$eval(selector, (all) => all.map((it) => it.textContent).join("\n"));
  }

  async waitForText(selector: string, pattern: RegExp): Promise<void> {
    const matches = (selector: string, source: string) =>
      new RegExp(source).test(document.querySelector(selector)?.textContent ?? "");
    await this.page.waitForFunction(matches, { polling: 50 }, selector, pattern.source);
  }

  /** The frame inside `selector`, once its last page is shown. */
  async frame(selector: string): Promise<Frame> {
    const frame = await this.page.waitForSelector(`${selector}:not(:has(.loading)) iframe`);
    assert(frame);
    return frame.contentFrame();
  }

  /** What the report says. */
  async report(): Promise<string> {
    const frame = await this.frame("#report");
    return frame.$$eval("header, #report", (parts) => parts.map((it) => it.textContent).join("\n"));
  }
}
