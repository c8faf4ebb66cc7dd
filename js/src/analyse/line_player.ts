/** The line player: its moves, and the note on the coming one. */

import { html, nothing, type TemplateResult } from "lit-html";
import { field, offers, panel } from "../core/controls";
import { isPhone } from "../core/room";
import type { Ui } from "../core/ui";
import { aim } from "../play/aim";
import type { LineView } from "../protocol";
import { Player, type Stepper } from "./player";

export function linePlayer(ui: Ui, signal: AbortSignal): Stepper<LineView> {
  const player = new Player(
    ui,
    {
      place: (line = ui.view.line_player) => line && { step: line.step, last: line.length },
      to: (step) => ({ type: "step_to", step }),
      by: (steps) => ({ type: "step_by", steps }),
      stepMs: 1100,
    },
    signal,
  );
  return {
    panel: (_, line) => linePanel(ui, player, line),
    keys: [
      ...player.keys(),
      {
        listed: () => ["←, →, Space", "In a line, a reason or a search: step, play"],
        within: ".giza-line",
      },
    ],
    afterRedraw: () => player.afterRedraw(),
  };
}

function linePanel(ui: Ui, player: Player, line: LineView): TemplateResult {
  const pairing = { name: "pairing", label: "Draw the whole pairing", choices: null };
  const aimAt = (isFirst: boolean): unknown =>
    ui.view.aim?.is_first === isFirst ? aim(ui, ui.view.aim) : nothing;
  // Links within a sentence would be too small for a finger, and the list has the same moves.
  const words = ([text, step]: LineView["plan"][number]): unknown =>
    step === null || isPhone()
      ? text
      : html`<button type="button" @click=${() => player.go(step)}>${text}</button>`;
  const content = html`${aimAt(true)}<div class="giza-line">
    <p class="giza-plan">${line.plan.map(words)}</p>
    ${player.controls(line.counter)}
    <div class="giza-coming"><p aria-live="polite">${line.note}</p>${offers(ui, line.offers)}</div>
    ${moveList(player, line)}</div>
    ${aimAt(false)}${offers(ui, line.actions)}
    ${field(ui, "set_pairing", { ...pairing, value: line.shows_pairing })}`;
  return panel(line.title, content, player.corner("Close the line", { type: "close_line" }));
}

function moveList(player: Player, { rows, step }: LineView): TemplateResult {
  const entry = ([
    before,
    after,
    numbers,
    label,
    mark,
  ]: LineView["rows"][number]): TemplateResult => {
    const holds = (reached: number): boolean => before < reached && reached <= after;
    return html`<button type="button" class="giza-move" ?data-long=${label.length > 14} ?data-coming=${holds(step + 1)}
      aria-current=${holds(step) ? "step" : nothing} tabindex=${holds(step || 1) ? 0 : -1}
      @click=${() => player.go(after)}><small>${numbers}</small> ${label}${mark ? html` <b data-mark=${mark} title="A real decision">${mark}</b>` : nothing}</button>`;
  };
  return html`<div class="giza-moves" role="group" aria-label="Moves of the line"
    >${rows.map(entry)}</div>`;
}
