/** A reason, a step at a time. */

import { html, nothing, type TemplateResult } from "lit-html";
import { panel } from "../core/controls";
import type { Ui } from "../core/ui";
import type { ReasonView } from "../protocol";
import { legend } from "../table/sketch";
import { Player, type Stepper } from "./player";

export function reason(ui: Ui, signal: AbortSignal): Stepper<ReasonView> {
  const player = new Player(
    ui,
    {
      place: (view = ui.view.reason) => view && { step: view.step, last: view.steps.length - 1 },
      to: (step) => ({ type: "reason_to", step }),
      by: (steps) => ({ type: "reason_by", steps }),
      stepMs: 5000,
    },
    signal,
  );
  return {
    panel(_, { title, step, steps, caveat }) {
      const entry = ([text, depth]: [string, number], at: number): TemplateResult =>
        html`<button type="button" class="giza-move" style="margin-left:${depth}em"
          aria-current=${at === step ? "step" : nothing} tabindex=${at === step ? 0 : -1}
          @click=${() => player.go(at)}><small>${at + 1}</small> <span>${text}</span></button>`;
      const content = html`<div class="giza-line">
        ${steps.length > 1 ? player.controls(`${step + 1} of ${steps.length}`) : nothing}
        <div class="giza-moves giza-steps" role="group" aria-label="Steps of the reason"
          >${steps.map(entry)}</div></div>
        ${legend(ui.scenery.pens)}${caveat ? html`<p class="giza-note">${caveat}</p>` : nothing}`;
      return panel(title, content, player.corner("Close the reason", { type: "close_reason" }));
    },
    keys: player.keys(),
    afterRedraw: () => player.afterRedraw(),
  };
}
