/** The Help sheet: the rules, the traps, the tips and the keys. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { TrapHelp } from "../protocol";
import { listedKeys } from "./keys";
import type { Ui } from "./ui";
import { t } from "./words";

export function howToPlay(ui: Ui): TemplateResult {
  const { lines, pairs, tips, traps = [] } = ui.scenery.help;
  const keys = listedKeys(ui).map(
    ([keys, does]) => html`<span><kbd>${t(ui.scenery, keys)}</kbd> ${t(ui.scenery, does)}</span>`,
  );
  return html`${lines.map(paragraph)}
    <div class="giza-chips">${pairs.map(chip)}</div>
    ${tips ? html`<div class="giza-heading">Tips</div>${tips.map(paragraph)}` : nothing}
    ${traps.length ? html`<details class="giza-fold"><summary>Traps to look out for</summary><div>${traps.map(trap)}</div></details>` : nothing}
    <div class="giza-heading">${t(ui.scenery, "Keys")}</div>
    <div class="giza-keys">${keys}</div>`;
}

function chip(text: string): TemplateResult {
  return html`<span class="giza-chip">${text}</span>`;
}

function trap({ name, text, piles, example }: TrapHelp): TemplateResult {
  const pile = (ranks: string[]): TemplateResult => html`<span>${ranks.map(chip)}</span>`;
  return html`<div class="giza-trap"><div aria-hidden="true">${piles.map(pile)}</div>
    <p><b>${name}.</b> ${text}</p><p class="giza-note">${example}</p></div>`;
}

function paragraph(text: string): TemplateResult {
  return html`<p>${text}</p>`;
}
