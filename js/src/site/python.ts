/** A page's line to the Python in its worker, which is src/giza_widget/apps/in_browser.py. */

import type { AnyModel } from "@anywidget/types";
import { stored } from "../classroom/outbox";
import { CATCH_UP } from "../core/kernel";

export type State = Record<string, unknown>;
export type Call = { id: number; method: string; values: unknown[] };
export type News =
  { traits: State; isKept: boolean } | { id: number; result?: unknown; fault?: string };
export type Opening = {
  page: "play" | "learn" | "grown-up" | "class";
  link: string;
  olderFiles: [path: string, text: string][];
};

/** Release 0.1 kept a class's files in localStorage, under this and their path. */
const OLDER = "giza-file ";

/** As much of a widget's model as the pages use. */
export class Model {
  private readonly changes = new EventTarget();

  constructor(
    private readonly traits: State,
    public deliver: (message: object) => void = () => {},
  ) {}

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
    if (message !== CATCH_UP) this.deliver(message);
  }
  update(traits: State): void {
    const changed = Object.keys(traits).filter((name) => traits[name] !== this.traits[name]);
    Object.assign(this.traits, traits);
    for (const name of changed) this.changes.dispatchEvent(new Event(`change:${name}`));
  }
  as<Traits extends State>(): AnyModel<Traits> {
    return this as unknown as AnyModel<Traits>;
  }
}

export class Python {
  /** Every trait, as Python last published it. */
  readonly state: State = {};
  /** Whether the browser has stored all that Python has written. */
  isKept = true;
  /** Called whenever Python has published. */
  onState: () => void = () => {};
  private model?: Model;
  private readonly worker = new Worker(`worker.js${new URL(import.meta.url).search}`, {
    type: "module",
  });
  private readonly awaited = new Map<number, [(result: never) => void, (fault: Error) => void]>();
  private calls = 0;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
    this.worker.onerror = ({ message }) => {
      for (const [, fail] of this.awaited.values())
        fail(new Error(message ?? "worker.js did not load."));
    };
  }

  async open(page: Opening["page"], link = ""): Promise<void> {
    const entries = stored((storage) => Object.entries<string>(storage)) ?? [];
    const older = entries.filter(([key]) => key.startsWith(`${OLDER}/`));
    const olderFiles = older.map(([key, text]) => [key.slice(OLDER.length), text]);
    await this.call("open", { page, link, olderFiles });
    for (const [key] of this.isKept ? older : []) localStorage.removeItem(key);
  }

  call<Result>(method: string, ...values: unknown[]): Promise<Result> {
    const call: Call = { id: ++this.calls, method, values };
    this.worker.postMessage(call);
    return new Promise((done, fail) => this.awaited.set(call.id, [done, fail]));
  }

  /** Bring a model up to date and send its messages, in place of any earlier one. */
  connect(model: Model): Model {
    model.deliver = (message) => this.call("receive", JSON.stringify(message));
    model.update(this.state);
    this.model = model;
    return model;
  }

  newModel(): Model {
    return this.connect(new Model({}));
  }

  private hear(news: News): void {
    if ("traits" in news) {
      Object.assign(this.state, news.traits);
      this.isKept = news.isKept;
      this.model?.update(news.traits);
      this.onState();
      return;
    }
    const [done, fail] = this.awaited.get(news.id) ?? [];
    this.awaited.delete(news.id);
    if (news.fault === undefined) done?.(news.result as never);
    else fail?.(new Error(news.fault));
  }
}
