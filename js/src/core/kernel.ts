/** The line to Python: numbers each request, and notices when answers stop coming. */

import type { AnyModel } from "@anywidget/types";
import { type Envelope, type Request, type Scenery, SLICE_TRAITS, type View } from "../protocol";
import { expectedView } from "../table/expected";
import { isStandalonePage, isStarting } from "./room";
import type { Stopwatch } from "./stopwatch";
import { msgid, t } from "./words";

type JsonTrait = "_scenery" | (typeof SLICE_TRAITS)[keyof View];
export type Traits = Record<JsonTrait, string> & { picked?: string | null };

/** Asks Python to send its state again. Some hosts drop whatever it sends from a thread. */
export const CATCH_UP = { type: "catch_up" };
const FIRST_ASK_MS = 200;
/** So that a long search, or a kernel that is busy for an hour, gets only a few of them. */
const ASK_LATER_BY = 1.25;
const SLOW_MS = 1500;
const SILENT_MS = 10_000;

const IN_A_NOTEBOOK = {
  slow: msgid("Waiting for the kernel. Your moves will be played when it is free."),
  silent: msgid(
    "The kernel is not answering. If a cell is running, wait for it or interrupt it. Otherwise run this cell again, or reload the page.",
  ),
  gone: msgid("The kernel has stopped or restarted. Run this cell again to get a new board."),
};
const NO_GAME = "The game is not answering. Check that it is still running, and reload the page.";
const IN_AN_APP = { slow: "Waiting for the game to answer…", silent: NO_GAME, gone: NO_GAME };
const WHILE_STARTING = { ...IN_AN_APP, slow: "Still loading. Your moves will be played soon." };
const [WAIT, GET_HELP] = [msgid("Wait a moment…"), msgid("Please tell a grown-up.")];
const FOR_A_CHILD = { slow: WAIT, silent: GET_HELP, gone: GET_HELP };

/** Call `update` once for each message, after every trait in it has been set. */
export function watchTraits(
  model: AnyModel<Traits>,
  update: () => void,
  signal: AbortSignal,
): void {
  let isDue = false;
  const schedule = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      if (!signal.aborted) update();
    });
  };
  for (const trait of ["_scenery", ...Object.values(SLICE_TRAITS)]) {
    model.on(`change:${trait}`, schedule);
    signal.addEventListener("abort", () => model.off(`change:${trait}`, schedule));
  }
}

export class Kernel {
  /** What to tell the player about the connection; empty while all is well. */
  trouble = "";
  /** How many requests this view has sent. */
  sent = 0;
  /** As Python last published it, less the cards that it is about to remove. */
  view = {} as View;
  scenery = {} as Scenery;
  private published = {} as View;
  private unanswered: (Request & Envelope)[] = [];
  private readonly texts = new Map<JsonTrait, string>();
  readonly sender = Math.random().toString(36).slice(2, 10);
  private answered = 0;
  private timer = 0;
  private asking = 0;

  constructor(
    private readonly model: AnyModel<Traits>,
    readonly stopwatch: Stopwatch,
    /** Called when `view` or `trouble` changes without a word from Python. */
    private readonly onChange: (before: View) => void,
    signal: AbortSignal,
  ) {
    this.readTraits();
    this.view = this.published;
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      clearTimeout(this.asking);
    });
    this.keepAsking();
  }

  /** While true, the picture on screen may be behind the game. */
  get waiting(): boolean {
    return this.sent > this.answered;
  }

  /** Whether cards have left the table that Python has yet to remove. */
  get isAhead(): boolean {
    return this.view !== this.published;
  }

  /** The playing time that Python's view does not count yet. */
  get unheardMs(): number {
    return this.unanswered.reduce((ms, it) => ms + (it.played_ms ?? 0), this.stopwatch.count());
  }

  send(request: Request): void {
    if (this.view.embedding?.is_disabled) return;
    const [game, played_ms] = [this.view.game, this.stopwatch.take()];
    const message = { ...request, game, played_ms, sender: this.sender, id: this.sent + 1 };
    if (!this.post(message)) return;
    if (!this.waiting) this.watch();
    this.sent += 1;
    this.keepAsking();
    this.unanswered.push(message);
    const before = this.view;
    this.view = expectedView(this.published, this.unanswered);
    if (this.view !== before) this.onChange(before);
  }

  /** As a trait, which marimo re-runs cells for. A dead kernel shows itself at the next request. */
  reportPick(card: string | null): void {
    try {
      this.model.set("picked", card);
      this.model.save_changes();
    } catch {}
  }

  /** Take note of Python's view. False if it is the same again. */
  heard(): boolean {
    if (!this.readTraits()) return false;
    const { game, answered: answers } = this.published;
    const answered = answers[this.sender] ?? 0;
    if (game !== this.view.game) this.stopwatch.take();
    this.unanswered = this.unanswered.filter((it) => it.id > answered && it.game === game);
    this.view = expectedView(this.published, this.unanswered);
    if (answered > this.answered) {
      this.answered = answered;
      this.trouble = "";
      clearTimeout(this.timer);
      if (this.waiting) this.watch();
    }
    this.keepAsking();
    return true;
  }

  /** Parse the traits that have changed. The others stay the same objects, which saves redrawing. */
  private readTraits(): boolean {
    let hasChanged = false;
    const read = (trait: JsonTrait, before: unknown): unknown => {
      const text = this.model.get(trait);
      if (text === this.texts.get(trait)) return before;
      this.texts.set(trait, text);
      hasChanged = true;
      return JSON.parse(text);
    };
    this.scenery = read("_scenery", this.scenery) as Scenery;
    const slices = Object.entries(SLICE_TRAITS).map(([name, trait]) => [
      name,
      read(trait, this.published[name as keyof View]),
    ]);
    if (hasChanged) this.published = Object.fromEntries(slices);
    return hasChanged;
  }

  private post(message: object): boolean {
    try {
      this.model.send(message);
      return true;
    } catch {
      this.report("gone");
      return false;
    }
  }

  private keepAsking(after = FIRST_ASK_MS): void {
    clearTimeout(this.asking);
    if (!this.waiting && !this.view.is_searching) return;
    const ask = (): unknown => this.post(CATCH_UP) && this.keepAsking(after * ASK_LATER_BY);
    this.asking = window.setTimeout(ask, after);
  }

  private watch(): void {
    this.timer = window.setTimeout(() => {
      this.report("slow");
      if (isStarting()) this.watch();
      else this.timer = window.setTimeout(() => this.report("silent"), SILENT_MS);
    }, SLOW_MS);
  }

  private report(trouble: keyof typeof IN_A_NOTEBOOK): void {
    clearTimeout(this.timer);
    const inAnApp = isStarting() ? WHILE_STARTING : IN_AN_APP;
    const onAStandalonePage = this.scenery.large_print ? FOR_A_CHILD : inAnApp;
    this.trouble = t(
      this.scenery,
      (isStandalonePage() ? onAStandalonePage : IN_A_NOTEBOOK)[trouble],
    );
    const before = this.view;
    // The moves may never be played, so their cards come back.
    if (trouble !== "slow") [this.unanswered, this.view] = [[], this.published];
    this.onChange(before);
  }
}
