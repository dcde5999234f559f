// "Why is that the answer?": an input as text and as a drawing, and the replay of its answer.

import { Cancelled, EngineWorker } from "../engine/engine.ts";
import type { Drawing, Palette } from "../engine/protocol.ts";
import type { App } from "./app.ts";
import { element, showText } from "./dom.ts";
import type { Draft } from "./draft.ts";
import { PageFrame } from "./page-frame.ts";
import { Sketch } from "./sketch.ts";

/** Typing and drawing come in bursts. */
const PAUSE_MILLISECONDS = 120;

export class ExplainTab {
  private readonly worker: EngineWorker;
  private readonly sketch: Sketch;
  private readonly frame = new PageFrame(element("answer"));
  private readonly box = element<HTMLTextAreaElement>("input");
  private readonly caseBox = element<HTMLInputElement>("case");
  private palette: Palette | undefined;
  private timer = 0;

  constructor(private readonly app: App) {
    this.worker = new EngineWorker(app.engine);
    this.sketch = new Sketch(app.engine, (drawing) => this.write(drawing));
    this.box.oninput = () => app.change({ input: this.box.value });
    this.caseBox.oninput = () => this.explainSoon();
    app.listeners.push((before) => this.showDraft(before));
  }

  /** After a change of the page's language. */
  retell(): void {
    this.palette = undefined;
    this.explainSoon();
  }

  private showDraft(before: Draft): void {
    const { draft } = this.app;
    if (this.box.value !== draft.input) this.box.value = draft.input;
    if (draft.problem !== before.problem || draft.problemFile !== before.problemFile) {
      this.palette = undefined;
      element("sketch").hidden = true;
      this.clear();
    }
    this.explainSoon();
  }

  private clear(): void {
    this.frame.clear();
    showText("short-answer", "");
  }

  private write(drawing: Drawing): void {
    const { engine, problem } = this.app;
    try {
      if (problem) this.app.change({ input: engine.ask("writeDrawing", { problem, drawing }) });
    } catch (error) {
      showText("explain-error", this.app.explainError(error));
    }
  }

  private explainSoon(): void {
    clearTimeout(this.timer);
    if (this.app.draft.tab === "explain") this.timer = window.setTimeout(() => this.explain(), PAUSE_MILLISECONDS);
  }

  private async explain(): Promise<void> {
    const { engine, problem } = this.app;
    element("explain-welcome").hidden = Boolean(problem);
    if (!problem) return showText("explain-error", "");
    const { draft } = this.app;
    try {
      this.palette ??= engine.ask("palette", { problem });
      const { palette } = this;
      // Until the user enters something, each problem shows a grid of its own.
      const text = draft.input.trim() ? draft.input : palette.example;
      this.box.placeholder = palette.example;
      const number = Math.min(Math.max(1, Math.floor(this.caseBox.valueAsNumber) || 1), 1e6);
      const { page, headline, cases, drawing } = await this.worker.ask("explain", { problem, text, number });
      if (draft !== this.app.draft) return;
      this.frame.show(page, engine.say("site-answer"));
      element("announcement").textContent = headline;
      showText("short-answer", headline);
      element("case-label").hidden = cases === 1;
      this.caseBox.max = String(cases);
      element("sketch").hidden = !drawing;
      element("too-large").hidden = Boolean(drawing);
      if (drawing) this.sketch.show(drawing, palette);
      showText("explain-error", "");
    } catch (error) {
      if (error instanceof Cancelled || draft !== this.app.draft) return;
      this.clear();
      showText("explain-error", this.app.explainError(error));
      // The text may be another problem's, and drawing is then a way to start again.
      if (element("sketch").hidden && this.palette?.drawing) {
        element("sketch").hidden = false;
        this.sketch.show(this.palette.drawing, this.palette);
      }
    }
  }
}
