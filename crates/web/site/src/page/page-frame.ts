// Shows a page that the engine has made: the same one that the command saves. It has no origin.

import { create } from "./dom.ts";

/** The frame is as tall as its page, so nothing in it may depend on the frame's height. */
const FITTING = `<style>
  html { overflow: hidden; }
  body { max-width: none; padding: 0.25rem; }
  #stage { height: min(80vw, 21rem); }
  #fix .code > * { width: auto; padding-left: 7ch; white-space: pre-wrap; }
  #fix .code > ::before { margin-left: -7ch; }
  #report { display: flex; flex-direction: column; }
  #report > :is(:first-child, .files, .files:has(#input) + .prose) { order: -1; }
  #cell { position: static; }
  h1 bdi, #keys, h2:has(+ pre#source), pre#source { display: none; }
</style>
<script>
  new ResizeObserver(() => parent.postMessage(document.body.offsetHeight, "*")).observe(document.body);
  parent.postMessage(document.body.offsetHeight, "*");
</script>`;

export class PageFrame {
  private shown: HTMLIFrameElement | undefined;
  private loading: HTMLIFrameElement | undefined;
  private page = "";

  constructor(private readonly parent: HTMLElement) {
    addEventListener("message", ({ source, data }) => {
      const frame = [this.shown, this.loading].find((it) => it?.contentWindow === source);
      if (!frame || typeof data !== "number") return;
      if (data > 0) frame.style.height = `${data}px`;
      if (frame === this.loading) this.swap(frame);
    });
  }

  /** The old page stays until the new one is ready, so that nothing flickers. */
  show(page: string, title: string): void {
    if (page === this.page) return;
    this.page = page;
    this.loading?.remove();
    const end = page.lastIndexOf("</body>");
    const srcdoc = page.slice(0, end) + FITTING + page.slice(end);
    this.loading = create("iframe", { title, className: "loading" });
    this.loading.sandbox.add("allow-scripts");
    this.loading.srcdoc = srcdoc;
    this.parent.append(this.loading);
  }

  clear(): void {
    this.parent.replaceChildren();
    this.shown = undefined;
    this.loading = undefined;
    this.page = "";
  }

  private swap(frame: HTMLIFrameElement): void {
    this.shown?.remove();
    frame.className = "";
    this.shown = frame;
    this.loading = undefined;
  }
}
