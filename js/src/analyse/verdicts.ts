/** The verdict on the position, and on each legal move. */

import { html, nothing, type TemplateResult } from "lit-html";
import { offers, panel, tool } from "../core/controls";
import type { Feature } from "../core/feature";
import { ask, type Ui } from "../core/ui";
import type { JudgedMove, Offer, Request, VerdictsView } from "../protocol";

const REVIEW: Offer = { label: "Review", request: { type: "review" } };
const SIGNS = { wins: "✓", loses: "✗", unknown: "…" };

const verdicts: Feature<VerdictsView> = (ui) => ({
  panel: (view) => analysisPanel(ui, view, [REVIEW]),
  pointed: ({ moves }) => moves.find(({ label }) => label === ui.pointed),
});
export default verdicts;

export function analysisPanel(ui: Ui, view: VerdictsView, inCorner: Offer[]): TemplateResult {
  const leave = (): void => ask(ui, { type: "set_mode", value: "play" });
  return panel(
    "Analysis",
    html`<p>${view.text}</p>
      <div class="giza-judged-moves">${view.moves.map((move) => judgedMove(ui, move))}</div>
      ${offers(ui, view.offers)}`,
    html`<span class="giza-row">${offers(ui, inCorner)}
      ${tool("Leave the analysis", "close", leave, { iconOnly: true })}</span>`,
  );
}

function judgedMove(ui: Ui, move: JudgedMove): TemplateResult {
  const { label, request, effect, words, reason, why } = move;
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
    <button type="button" class="giza-judged" data-effect=${effect}
      @click=${(event: MouseEvent) => event.detail > 1 || ask(ui, request)}>
      <span aria-hidden="true">${SIGNS[effect]}</span> <b>${label}</b> <small>${words}</small>
    </button>${why ? html`<button type="button" class="giza-button" aria-label="Why ${label} loses" @click=${() => ask(ui, why.request)}>${why.label}</button>` : nothing}</div>`;
}
