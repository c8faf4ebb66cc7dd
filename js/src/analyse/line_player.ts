/** The line player. Python holds the step; only the timing of playback is kept here. */

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Icon, panel, tool } from "../core/controls";
import type { Feature } from "../core/feature";
import { focused } from "../core/focus";
import { ask, find, type Ui } from "../core/ui";
import type { LineView, Request } from "../protocol";
import { followMoveList } from "./move_list";

const STEP_MS = 1100;
const SPEEDS = [0.5, 1, 2, 4];

const linePlayer: Feature<LineView> = (ui) => {
  const playback = new Playback(ui);
  ui.signal.addEventListener("abort", () => playback.pause());
  return {
    panel: (line) => linePanel(ui, playback, line),
    keys: [
      {
        listed: () => ["←, →, Space", "In a line: step, play"],
        within: ".giza-line",
        presses: {
          ArrowLeft: () => playback.stepBy(-1),
          ArrowRight: () => playback.stepBy(1),
          Home: () => playback.stepTo(0),
          End: () => playback.stepTo(ui.view.line_player?.length ?? 0),
          " ": () => playback.toggle(),
        },
      },
    ],
    /** Stop at the end, and take the focus when a line opens. */
    afterRedraw(before) {
      const line = ui.view.line_player;
      if (playback.isPlaying && (!line || line.step === line.length)) playback.toggle();
      if (!line) return;
      if (!before.line_player && focused(ui)?.closest(".giza-toolbar")) {
        find(ui, ".giza-line input")?.focus({ preventScroll: true });
      }
      followMoveList(ui, ".giza-line .giza-moves");
    },
  };
};
export default linePlayer;

class Playback {
  speed = 1;
  private timer = 0;

  constructor(private readonly ui: Ui) {}

  get isPlaying(): boolean {
    return this.timer !== 0;
  }

  steer(request: Request): void {
    this.pause();
    ask(this.ui, request);
  }

  stepTo(step: number): void {
    this.steer({ type: "step_to", step });
  }

  stepBy(steps: number): void {
    this.steer({ type: "step_by", steps });
  }

  toggle(): void {
    const line = this.ui.view.line_player;
    if (this.isPlaying || !line) {
      this.pause();
      this.ui.draw();
      return;
    }
    this.play();
    ask(this.ui, { type: "step_to", step: line.step < line.length ? line.step + 1 : 0 });
  }

  play(): void {
    this.pause();
    // Skipping a beat keeps steps from piling up behind a busy kernel.
    const tick = (): unknown =>
      this.ui.kernel.waiting || ask(this.ui, { type: "step_by", steps: 1 });
    this.timer = window.setInterval(tick, STEP_MS / this.speed);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }
}

function linePanel(ui: Ui, playback: Playback, line: LineView): TemplateResult {
  const { step, length } = line;
  const { isPlaying } = playback;
  const button = (label: string, name: Icon, enabled: boolean, action: () => void): unknown =>
    tool(label, name, action, { enabled, iconOnly: true });
  const slide = (event: Event): void =>
    playback.stepTo((event.target as HTMLInputElement).valueAsNumber);
  const setSpeed = (event: Event): void => {
    playback.speed = Number((event.target as HTMLSelectElement).value);
    if (playback.isPlaying) playback.play();
  };
  const content = html`<div class="giza-line">
    <div class="giza-row">
      ${button("First", "first", step > 0, () => playback.stepTo(0))}
      ${button("Previous", "previous", step > 0, () => playback.stepBy(-1))}
      ${button(isPlaying ? "Pause" : "Play", isPlaying ? "pause" : "play", true, () => playback.toggle())}
      ${button("Next", "next", step < length, () => playback.stepBy(1))}
      ${button("Last", "last", step < length, () => playback.stepTo(length))}
      <select aria-label="Speed" @change=${setSpeed}>${SPEEDS.map(
        (speed) =>
          html`<option value=${speed} ?selected=${speed === playback.speed}>${speed}×</option>`,
      )}</select>
    </div>
    <div class="giza-row">
      <input type="range" aria-label="Step" min="0" max=${length} @input=${slide}
        .value=${ui.kernel.waiting ? noChange : live(String(step))}>
      <span>${step} of ${length}</span>
    </div>
    ${moveList(playback, line)}</div>
    <div class="giza-row"><button type="button" class="giza-button"
      @click=${() => playback.steer({ type: "take_over" })}>Take over here</button>
      <span class="giza-note">${line.outcome}</span></div>`;
  const close = (): void => playback.steer({ type: "close_line" });
  return panel(line.title, content, button("Close the line", "close", true, close));
}

function moveList(playback: Playback, { first, moves, step }: LineView): TemplateResult {
  const entry = (label: string, at: number): TemplateResult => {
    const number = first + at + 1;
    return html`<button type="button" class="giza-move" ?data-coming=${number === step + 1}
      aria-current=${number === step ? "step" : nothing} tabindex=${number === (step || 1) ? 0 : -1}
      @click=${() => playback.stepTo(number)}><small>${number}</small> ${label}</button>`;
  };
  return html`<div class="giza-moves" role="group" aria-label="Moves of the line"
    >${moves.map(entry)}</div>`;
}
