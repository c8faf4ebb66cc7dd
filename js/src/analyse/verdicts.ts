/** The verdict on the position, and on each legal move. */

import { html, type TemplateResult } from "lit-html";
import { offers, panel, tool } from "../core/controls";
import type { Feature } from "../core/feature";
import { ask, type Ui } from "../core/ui";
import type { JudgedMove, Marks, Offer, VerdictsView } from "../protocol";

const REVIEW: Offer = { label: "Review", request: { type: "review" } };
const SIGNS = { wins: "✓", loses: "✗", unknown: "…" };

const verdicts: Feature<VerdictsView> = (ui) => ({
  panel: (view) => analysisPanel(ui, view, [REVIEW]),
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

function judgedMove(ui: Ui, { label, request, effect, words, marks }: JudgedMove): TemplateResult {
  const point = (at: Marks | null) => (): void => {
    ui.pointed = at;
    ui.draw();
  };
  return html`<button type="button" class="giza-judged" data-effect=${effect}
    @pointerenter=${point(marks)} @pointerleave=${point(null)}
    @focus=${point(marks)} @blur=${point(null)}
    @click=${(event: MouseEvent) => event.detail > 1 || ask(ui, request)}>
    <span aria-hidden="true">${SIGNS[effect]}</span> <b>${label}</b> <small>${words}</small>
  </button>`;
}
