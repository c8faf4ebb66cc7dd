/** A reason: its summary, and behind it the proof and the moves that play on to the jam. */

import { html, nothing, type TemplateResult } from "lit-html";
import { offers, panel } from "../core/controls";
import type { Ui } from "../core/ui";
import { savePictureTool } from "../export/downloads";
import type { ReasonView } from "../protocol";
import { legend } from "../table/sketch";
import { Player, type Stepper } from "./player";

const [READING_MS, PLAYING_ON_MS] = [5000, 1300];

export function reason(ui: Ui, signal: AbortSignal): Stepper<ReasonView> {
  const player = new Player(
    ui,
    {
      place: (view = ui.view.reason) =>
        view && { step: view.at - view.first, last: view.steps.length - Math.sign(view.first) },
      to: (step) => ({ type: "reason_to", step: step + (ui.view.reason?.first ?? 0) }),
      by: (steps) => ({ type: "reason_by", steps }),
      get stepMs() {
        return ui.view.reason?.jam ? PLAYING_ON_MS : READING_MS;
      },
    },
    signal,
  );
  let before = ui.view.reason;
  return {
    panel: (_, view) => reasonPanel(ui, player, view),
    keys: player.keys(),
    afterRedraw() {
      const view = ui.view.reason;
      player.afterRedraw();
      // The button that opened these steps has gone, and the focus with it.
      if (view && before && view.first !== before.first) player.takeFocus();
      if (view?.jam && view.at !== before?.at) {
        const isNew = !before?.jam && view.at < view.jam;
        if (isNew || view.at === view.jam) player.setPlaying(isNew);
      }
      before = view;
    },
  };
}

function reasonPanel(ui: Ui, player: Player, view: ReasonView): TemplateResult {
  const { at, first, steps, tip, caveat } = view;
  const current = (frame: number): unknown => (frame === at ? "step" : nothing);
  const go = (step: number) => (): void => player.steer({ type: "reason_to", step });
  const entry = ([number, text, depth]: ReasonView["steps"][number], place: number): unknown => {
    const frame = (first || 1) + place;
    return html`<button type="button" class="giza-move" style="margin-left:${depth}em"
      aria-current=${current(frame)} tabindex=${frame === (at || 1) ? 0 : -1}
      @click=${go(frame)}><small>${number}</small> <span>${text}</span></button>`;
  };
  const counter = `${at - (first || 1) + 1} of ${steps.length}`;
  const list = html`${steps.length > 1 ? player.controls(counter) : nothing}
    <div class="giza-moves giza-proof" role="group" aria-label="Steps of the reason"
      >${steps.map(entry)}</div>`;
  const note = (text: string): unknown => (text ? html`<p class="giza-note">${text}</p>` : nothing);
  const opening = html`<button type="button" class="giza-summary" aria-current=${current(0)}
    @click=${go(0)}>${view.summary}</button>`;
  const content = html`<div class="giza-line">${first ? nothing : opening}
    ${note(tip)}${offers(ui, view.offers)}${steps.length ? list : nothing}</div>
    ${legend(ui.scenery.pens, view.ties)}${note(caveat)}`;
  return panel(
    view.title,
    content,
    player.corner("Close the reason", { type: "close_reason" }, savePictureTool(ui)),
  );
}
