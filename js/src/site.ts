/** The child's page of `make site`, where the class's Python runs in the page itself. */

import type { AnyModel } from "@anywidget/types";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { DeskTraits } from "./classroom/connection";
import { showDesk } from "./classroom/desk";
import { KeptFiles } from "./classroom/kept_files";
import { download } from "./core/download";
import { CATCH_UP } from "./core/kernel";
import "./core/workarounds";
import { msgid } from "./core/words";

type SitePage = { folder: string; receive(message: string): void };

const HOME = "/giza";
const CANNOT_KEEP = msgid("This tablet cannot keep your work. Tap Hand in before you leave.");

/** As much of a widget's model as the page uses. */
class Model {
  private traits: Record<string, unknown> = {};
  private readonly changes = new EventTarget();
  page?: SitePage;

  get(name: string): unknown {
    return this.traits[name];
  }
  on(events: string, listener: () => void): void {
    for (const event of events.split(" ")) this.changes.addEventListener(event, listener);
  }
  off(events: string, listener: () => void): void {
    for (const event of events.split(" ")) this.changes.removeEventListener(event, listener);
  }
  send(message: object): void {
    // Later, as from a server: the sender has its own books to finish first.
    if (message !== CATCH_UP) queueMicrotask(() => this.page?.receive(JSON.stringify(message)));
  }
  show(state: string): void {
    const before = { ...this.traits };
    for (const [name, value] of Object.entries(JSON.parse(state))) {
      this.traits[name] = typeof value === "object" ? JSON.stringify(value) : value;
    }
    const changed = Object.keys(this.traits).filter((name) => this.traits[name] !== before[name]);
    for (const name of changed) this.changes.dispatchEvent(new Event(`change:${name}`));
  }
}

async function startPython(): Promise<PyodideAPI> {
  const address = new URL("../static/pyodide/pyodide.mjs", location.href).href;
  const loader: Promise<{ loadPyodide: typeof loadPyodide }> = import(address);
  const [python, packages] = await Promise.all([
    loader.then((module) => module.loadPyodide()),
    fetch("packages.zip").then((answer) => answer.arrayBuffer()),
  ]);
  python.unpackArchive(packages, "zip");
  return python;
}

async function open(el: HTMLElement): Promise<void> {
  const python = await startPython();
  const [files, model] = [new KeptFiles(python.FS, HOME), new Model()];
  const show = (state: string): void => {
    files.keep();
    model.show(state);
  };
  const page: SitePage = python
    .pyimport("giza_widget.classroom.site")
    .SitePage(location.href, HOME, show);
  model.page = page;
  const handIn = (child?: string): void => {
    const title = ["giza", child, new Date().toLocaleDateString("sv")].filter(Boolean).join(" ");
    download(`${title}.jsonl`, files.textOf(page.folder, ".jsonl"));
  };
  const warning = (): string => (files.isKept ? "" : CANNOT_KEEP);
  const props = {
    model: model as unknown as AnyModel<DeskTraits>,
    el,
    signal: new AbortController().signal,
  };
  el.replaceChildren();
  showDesk(props, { handIn, warning });
}

function apologise(el: HTMLElement, fault: Error): void {
  const phrases = JSON.parse(el.dataset.trouble ?? "{}");
  const language = new URLSearchParams(location.hash.slice(1)).get("language");
  const [plea, cause] = [document.createElement("h1"), document.createElement("p")];
  plea.textContent = phrases[language ?? "en"] ?? phrases.en;
  cause.textContent =
    fault.message
      .trim()
      .split("\n")
      .at(-1)
      ?.replace(/^[\w.]+: /, "") ?? "";
  el.replaceChildren(plea, cause);
}

const main = document.querySelector("main") as HTMLElement;
addEventListener("hashchange", () => location.reload()); // the next lesson's link
open(main).catch((fault) => apologise(main, fault));
