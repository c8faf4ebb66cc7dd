/** The notice at the end of a game. */

import { html, nothing, type TemplateResult } from "lit-html";
import { copyText } from "../core/clipboard";
import { offers, selectAll } from "../core/controls";
import { find, type Ui } from "../core/ui";
import type { EndingView } from "../protocol";
import { tableCards } from "./cards";

/** For each notice whose result has been copied, whether the browser allowed that. */
const copied = new WeakMap<EndingView, boolean>();

export function endingNotice(ui: Ui, notice: EndingView): TemplateResult {
  const { status, piles } = ui.view.table;
  // It takes the middle of the table only where that hides nothing.
  const centred = status === "won" && (Boolean(piles) || !tableCards(ui.view).length);
  const fact = ([name, value]: [string, string]): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<div class="giza-ending" data-status=${status} ?data-centred=${centred}>
    <div><strong>${notice.title}</strong> <span aria-live="polite">${notice.text}</span></div>
    ${notice.facts ? html`<dl>${notice.facts.map(fact)}</dl>` : nothing}
    ${offers(ui, notice.offers, notice.result ? copyButton(ui, notice, notice.result) : nothing)}</div>`;
}

/** Where the clipboard is forbidden, the text is shown and selected instead. */
function copyButton(ui: Ui, notice: EndingView, result: string): TemplateResult {
  const copy = async (): Promise<void> => {
    copied.set(notice, await copyText(result));
    ui.draw();
    find(ui, ".giza-ending input")?.focus();
  };
  return copied.get(notice) === false
    ? html`<input readonly aria-label="Your result, to copy" .value=${result} @focus=${selectAll}>`
    : html`<button type="button" class="giza-button" aria-live="polite"
        @click=${(event: MouseEvent) => event.detail > 1 || copy()}
        >${copied.get(notice) ? "Copied" : "Copy result"}</button>`;
}
