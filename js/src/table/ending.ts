/** The notice at the end of a game. */

import { html, type TemplateResult } from "lit-html";
import { offers } from "../core/controls";
import type { Ui } from "../core/ui";
import type { EndingView } from "../protocol";
import { tableCards } from "./cards";

export function endingNotice(ui: Ui, notice: EndingView): TemplateResult {
  const { status, piles } = ui.view.table;
  // It takes the middle of the table only where that hides nothing.
  const centred = status === "won" && (Boolean(piles) || !tableCards(ui.view).length);
  return html`<div class="giza-ending" data-status=${status} ?data-centred=${centred}>
    <div><strong>${notice.title}</strong> <span>${notice.text}</span></div>
    ${offers(ui, notice.offers)}</div>`;
}
