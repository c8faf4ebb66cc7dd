/** What stands above the cards: the game, the deal, its label and the score. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask, type Ui } from "../core/ui";
import type { DealCheckView } from "../protocol";

export function heading(ui: Ui): TemplateResult {
  const { heading, deal_check } = ui.view;
  return html`<b>${heading?.title}</b> <span>${heading?.deal}</span> ${deal_check ? badge(ui, deal_check) : nothing}`;
}

export function standing({ view }: Ui): TemplateResult {
  const score = view.heading?.score;
  return html`${view.table.status === "stuck" ? html`<b class="giza-stuck">Stuck</b>` : nothing}${score ? html`<span>${score}</span>` : nothing}`;
}

function badge(ui: Ui, { label, more }: DealCheckView): TemplateResult {
  if (!more) return html`<span class="giza-badge">${label}</span>`;
  return html`<button type="button" class="giza-badge" @click=${() => ask(ui, more.request)}
    >${label}: <u>${more.label}</u></button>`;
}
