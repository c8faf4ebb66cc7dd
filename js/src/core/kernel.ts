/** The line to Python: numbers each request, and notices when answers stop coming. */

import type { AnyModel } from "@anywidget/types";
import type { Envelope, Request, Scenery, View } from "../protocol";

/** A view and a scenery, each as JSON. */
export type Traits = { _view: string; _scenery: string };

const SLOW_MS = 1500;
const SILENT_MS = 10_000;

const SLOW = "Waiting for the kernel. Your moves will be played when it is free.";
const SILENT =
  "The kernel is not answering. If a cell is running, wait for it or interrupt it. " +
  "Otherwise run this cell again, or reload the page.";
const GONE = "The kernel has stopped or restarted. Run this cell again to get a new board.";

export class Kernel {
  /** What to tell the player about the connection; empty while all is well. */
  trouble = "";
  /** As Python last published them. */
  view: View;
  scenery: Scenery;
  private sceneryText: string;
  private readonly sender = Math.random().toString(36).slice(2, 10);
  private sent = 0;
  private answered = 0;
  private timer = 0;

  constructor(
    private readonly model: AnyModel<Traits>,
    private readonly onTrouble: () => void,
    signal: AbortSignal,
  ) {
    this.view = JSON.parse(model.get("_view"));
    this.sceneryText = model.get("_scenery");
    this.scenery = JSON.parse(this.sceneryText);
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** While true, the picture on screen may be behind the game. */
  get waiting(): boolean {
    return this.sent > this.answered;
  }

  send(request: Request): void {
    const game = this.view.game;
    const message: Envelope = { ...request, game, sender: this.sender, id: this.sent + 1 };
    try {
      this.model.send(message);
    } catch {
      this.report(GONE);
      return;
    }
    if (!this.waiting) this.watch();
    this.sent += 1;
  }

  /** Take note of a new view. */
  heard(): void {
    this.view = JSON.parse(this.model.get("_view"));
    // The same scenery stays the same object, which is how cards know to keep their art.
    if (this.sceneryText !== this.model.get("_scenery")) {
      this.sceneryText = this.model.get("_scenery");
      this.scenery = JSON.parse(this.sceneryText);
    }
    const answered = this.view.answered[this.sender] ?? 0;
    if (answered <= this.answered) return;
    this.answered = answered;
    this.trouble = "";
    clearTimeout(this.timer);
    if (this.waiting) this.watch();
  }

  private watch(): void {
    this.timer = window.setTimeout(() => {
      this.report(SLOW);
      this.timer = window.setTimeout(() => this.report(SILENT), SILENT_MS);
    }, SLOW_MS);
  }

  private report(trouble: string): void {
    clearTimeout(this.timer);
    this.trouble = trouble;
    this.onTrouble();
  }
}
