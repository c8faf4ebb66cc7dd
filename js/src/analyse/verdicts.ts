/** The verdict on the position, and on each legal move. */

import { html, nothing, type TemplateResult } from "lit-html";
import { offers, panel, tool } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import type { JudgedMove, Offer, Request, VerdictsView } from "../protocol";

const REVIEW_OFFER: Offer = { label: "Review", request: { type: "review" } };
const SIGNS = { wins: "✓", loses: "✗", unknown: "…" };

export function verdicts(ui: Ui, view: VerdictsView): TemplateResult {
  const content = html`<p>${view.text}</p>
    <div class="giza-judged-moves">${view.moves.map((move) => judged(ui, move))}</div>
    ${offers(ui, view.offers)}${advice(ui)}`;
  return analysisPanel(ui, content);
}

export function analysisPanel(ui: Ui, content: unknown): TemplateResult {
  const leave = (): void => ask(ui, { type: "set_mode", value: "play" });
  return panel(
    "Analysis",
    content,
    html`<span class="giza-row">${offers(ui, [REVIEW_OFFER])}
      ${tool("Leave the analysis", "close", leave, { iconOnly: true })}</span>`,
  );
}

export function advice(ui: Ui): unknown {
  const { view } = ui;
  const move = view.next_move;
  // A lost position has no move, and its verdict says so already.
  if (!move || (!move.play && view.verdicts)) return nothing;
  return html`<p><b>${move.text}</b> ${move.why}</p>${offers(ui, move.why_lost ? [move.why_lost] : [])}`;
}

function judged(ui: Ui, move: JudgedMove): TemplateResult {
  return moveRow(
    ui,
    move,
    html`<span aria-hidden="true">${SIGNS[move.effect]}</span> <b>${move.label}</b> <small>${move.words}</small>`,
  );
}

export function moveRow(
  ui: Ui,
  move: Offer & Partial<JudgedMove>,
  content: unknown,
): TemplateResult {
  const { label, request, effect, reason, why } = move;
  // A row that appears under a resting pointer is not being pointed at.
  const point = (): void => {
    if (ui.pointed === label) return;
    if (why && !reason) ui.kernel.send({ ...why.request, type: "point" } as Request);
    ui.pointed = label;
    ui.draw();
  };
  const leave = (): void => {
    ui.pointed = null;
    ui.draw();
  };
  return html`<div class="giza-judged-row" @pointermove=${point} @pointerleave=${leave}
    @focusin=${point} @focusout=${leave}>
    <button type="button" class="giza-judged" data-effect=${effect ?? nothing}
      @click=${(event: MouseEvent) => event.detail > 1 || ask(ui, request)}>${content}</button
    >${why ? html`<button type="button" class="giza-button" aria-label="Why ${label} loses" @click=${() => ask(ui, why.request)}>${why.label}</button>` : nothing}</div>`;
}
