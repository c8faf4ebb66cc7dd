/** The running clock, for a player or a teacher who has turned it on. */

import { html, nothing } from "lit-html";
import type { Ui } from "../core/ui";

const TICK_MS = 250;

/** Returns the function that draws it. */
export function clock(ui: Ui, signal: AbortSignal): () => unknown {
  let shown: string | undefined;
  const time = (): string | undefined => {
    const { clock } = ui.view;
    if (!clock) return;
    const ms = clock.played_ms + (clock.is_running ? ui.kernel.unheardMs : 0);
    const seconds = Math.floor(ms / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  const timer = setInterval(() => shown && shown !== time() && ui.draw(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => {
    shown = time();
    return shown ? html`<b role="timer">${shown}</b>` : nothing;
  };
}
