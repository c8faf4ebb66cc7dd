/** The controls that step through a line, a reason or a search. Only their timing is kept here. */

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Icon, tool } from "../core/controls";
import { focused } from "../core/focus";
import type { Key } from "../core/keys";
import { ask, find, isDisabled, isTableOnly, type Ui } from "../core/ui";
import type { Request } from "../protocol";
import { followMoveList } from "./move_list";

const SPEEDS = [0.5, 1, 2, 4];
/** Quicker playback takes several steps at a time. */
const SHORTEST_TICK_MS = 100;

/** What is stepped through. Its steps run from 0 to `last`. */
export type Track = {
  place: () => { step: number; last: number } | null | undefined;
  to: (step: number) => Request;
  by: (steps: number) => Request;
  stepMs: number;
  speeds?: number[];
};

/** A panel that a `Player` steps through. */
export type Stepper<Slice> = {
  panel: (ui: Ui, slice: Slice) => TemplateResult;
  keys: Key[];
  afterRedraw: () => void;
};

export class Player {
  private speed = 1;
  private timer = 0;
  /** How many requests the page had sent at the last tick, with those that do not pause it. */
  private sent = 0;
  private wasOpen: boolean;

  constructor(
    private readonly ui: Ui,
    private readonly track: Track,
    signal: AbortSignal,
  ) {
    const { root } = ui;
    const isOutside = (event: Event): boolean => !(event.target as Element).closest(".giza-line");
    const yieldTo = (event: Event): unknown => this.timer && isOutside(event) && this.toggle();
    for (const type of ["pointerdown", "click"]) root.addEventListener(type, yieldTo, { signal });
    // A click on the table or the tree that picks nothing leaves the arrow keys to the player.
    root.addEventListener(
      "click",
      ({ target, detail }) =>
        detail &&
        !ui.picked &&
        (target as Element).closest(".giza-felt, .giza-search-tree") &&
        this.takeFocus(),
      { signal },
    );
    signal.addEventListener("abort", () => this.pause());
    this.wasOpen = Boolean(track.place());
  }

  /** Where there are no cards to move among, they work all over the board. */
  keys(): Key[] {
    const within = this.ui.view.table.is_live ? ".giza-line" : undefined;
    const applies = (): boolean => Boolean(this.track.place());
    const presses = {
      ArrowLeft: () => this.steer(this.track.by(-1)),
      ArrowRight: () => this.steer(this.track.by(1)),
      Home: () => this.go(0),
      End: () => this.go(this.track.place()?.last ?? 0),
    };
    const outside = ".giza-toolbar, .giza-panel-title, .giza-offers, .giza-switch";
    return [
      { within, applies, presses },
      { within, outside, applies, presses: { " ": () => this.toggle() } },
    ];
  }

  /** Stop at the end, and take the focus on opening. */
  afterRedraw(): void {
    const place = this.track.place();
    const isOver =
      !place || place.step === place.last || isTableOnly(this.ui) || isDisabled(this.ui);
    if (this.timer && isOver) this.toggle();
    if (place && !this.wasOpen && focused(this.ui)) this.takeFocus();
    this.wasOpen = Boolean(place);
    if (place) followMoveList(this.ui, ".giza-line .giza-moves");
  }

  steer(request: Request): void {
    this.pause();
    ask(this.ui, request);
  }

  /** Send a request without pausing. */
  send(request: Request): void {
    this.ui.kernel.send(request);
    this.sent += 1;
  }

  go(step: number): void {
    this.steer(this.track.to(step));
  }

  /** Save and Close. A saved page needs neither. */
  corner(closeLabel: string, close: Request, extra: unknown = nothing): unknown {
    if (!this.ui.view.table.is_live) return nothing;
    return html`<span class="giza-row">${extra}${this.button("Save as a page", "save", { type: "save_page" })}
      ${this.button(closeLabel, "close", close)}</span>`;
  }

  button(label: string, name: Icon, request: Request, enabled = true): TemplateResult {
    return tool(label, name, () => this.steer(request), { enabled, iconOnly: true });
  }

  controls(counter: string): TemplateResult {
    const { step = 0, last = 0 } = this.track.place() ?? {};
    const { to, by, speeds = SPEEDS } = this.track;
    const slide = (event: Event): void => this.go((event.target as HTMLInputElement).valueAsNumber);
    const setSpeed = (event: Event): void => {
      this.speed = Number((event.target as HTMLSelectElement).value);
      if (this.timer) this.play();
    };
    return html`<div class="giza-row">
      ${this.button("First", "first", to(0), step > 0)}
      ${this.button("Previous", "previous", by(-1), step > 0)}
      ${tool(this.timer ? "Pause" : "Play", this.timer ? "pause" : "play", () => this.toggle(), { iconOnly: true })}
      ${this.button("Next", "next", by(1), step < last)}
      ${this.button("Last", "last", to(last), step < last)}
      <select aria-label="Speed" @change=${setSpeed}>${speeds.map(
        (speed) =>
          html`<option value=${speed} ?selected=${speed === this.speed}>${speed.toLocaleString("en", { notation: "compact" })}×</option>`,
      )}</select>
    </div>
    <div class="giza-row giza-slider">
      <input type="range" aria-label="Step" min="0" max=${last} aria-valuetext=${counter} @input=${slide}
        .value=${this.ui.kernel.waiting ? noChange : live(String(step))}>
      <span>${counter}</span>
    </div>`;
  }

  takeFocus(): void {
    const target = find(this.ui, ".giza-line :is([aria-current], input)");
    if (this.track.place()) target?.focus({ preventScroll: true });
  }

  /** Start or stop, without taking a step at once. */
  setPlaying(isPlaying: boolean): void {
    if (isPlaying) this.play();
    else this.pause();
    this.ui.draw();
  }

  private toggle(): void {
    const place = this.track.place();
    if (this.timer || !place) {
      this.setPlaying(false);
      return;
    }
    ask(this.ui, this.track.to(place.step < place.last ? place.step + 1 : 0));
    this.play();
  }

  private play(): void {
    const { ui, track } = this;
    this.sent = ui.kernel.sent;
    const stride = Math.ceil((SHORTEST_TICK_MS * this.speed) / track.stepMs);
    const tick = (): void => {
      // The keyboard, too, can pick a card or ask for something else.
      if (ui.picked || ui.kernel.sent !== this.sent) this.toggle();
      // Skipping a beat keeps steps from piling up behind a busy kernel.
      else if (!ui.kernel.waiting) ask(ui, track.by(stride));
      this.sent = ui.kernel.sent;
    };
    this.pause();
    this.timer = window.setInterval(tick, (stride * track.stepMs) / this.speed);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }
}
