/** The frame that the features fill: toolbar, felt, and panels. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { drawn, fills } from "./feature";
import { openSheet } from "./sheets";
import { toolbar } from "./toolbar";
import type { Ui } from "./ui";

export function page(ui: Ui): TemplateResult {
  return html`${toolbar(ui)}
    <div class="giza-middle">
      <div class="giza-main">
        <div class="giza-felt">${drawn(ui, "felt")}</div>
        ${drawn(ui, "underFelt")}
      </div>
      ${panels(ui)}
    </div>`;
}

function panels(ui: Ui): TemplateResult | typeof nothing {
  const sheet = openSheet(ui);
  if (!sheet && !fills(ui, "panel")) return nothing;
  // A new sheet gets a new scroller, so that it opens at its top.
  const scroller = html`<div class="giza-scroller" role="group" aria-label="Panels" tabindex="0"
    >${sheet ?? nothing}${drawn(ui, "panel")}</div>`;
  return html`<div class="giza-panels">${keyed(ui.sheet, scroller)}</div>`;
}
