/** The clock, for a lesson whose teacher has turned it on. */

import { html, nothing } from "lit-html";
import type { Ui } from "../core/ui";

export class Clock {
  private seconds = 0;
  private timer = 0;

  constructor(
    private readonly ui: Ui,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.stop());
  }

  reset(): void {
    this.seconds = 0;
  }

  draw(): unknown {
    const [minutes, seconds] = [Math.floor(this.seconds / 60), String(this.seconds % 60)];
    if (!this.ui.view.clock) return nothing;
    return html`<b role="timer">${minutes}:${seconds.padStart(2, "0")}</b>`;
  }

  startOrStop(): void {
    const tick = (): void => {
      this.seconds += 1;
      this.ui.draw();
    };
    if (this.ui.view.clock?.is_running) this.timer ||= window.setInterval(tick, 1000);
    else this.stop();
  }

  private stop(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }
}
