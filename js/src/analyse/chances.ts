/** Each move's odds, as a bar with its interval. */

import { html, type TemplateResult } from "lit-html";
import { offers } from "../core/controls";
import type { Ui } from "../core/ui";
import type { ChancesView, WeighedMove } from "../protocol";
import { advice, analysisPanel, moveRow } from "./verdicts";

export function chances(
  ui: Ui,
  { text, meaning, moves, offers: offered }: ChancesView,
): TemplateResult {
  const content = html`<div class="giza-judged-moves" ?data-wordy=${moves.some(isWordy)}>
      ${moves.map((move) => weighed(ui, move))}</div>
    ${advice(ui)}<p class="giza-note">${text} ${meaning} The thin line is the margin of error.</p>${offers(ui, offered)}`;
  return analysisPanel(ui, content);
}

/** Without suits, a card is named by its place. */
const isWordy = ({ label }: WeighedMove): boolean => label.length > 12;

function weighed(ui: Ui, move: WeighedMove): TemplateResult {
  const [share, low, high] = move.odds ?? [0, 0, 0];
  const range = low === high ? "exactly" : `${low}% to ${high}%`;
  return moveRow(
    ui,
    move,
    html`<span aria-hidden="true">${move.is_best ? "★" : ""}</span> <b>${move.label}</b>
      <span class="giza-odds" title=${range} style="--giza-share:${share}%;--giza-low:${low}%;--giza-high:${high}%"></span>
      <small>${move.odds ? `${share}%` : "…"}</small>`,
  );
}
