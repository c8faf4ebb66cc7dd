/** The board's outer layout: the toolbar, the table and the panels. A mode's controller fills them. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { statusLine } from "../table/status";
import { table } from "../table/table";
import { drawSections } from "./controller";
import { warning } from "./controls";
import { focused } from "./focus";
import { frameOf, hasPanels } from "./frame";
import { openSheet } from "./sheets";
import { toolbar } from "./toolbar";
import { findAll, isChoosing, isDisabled, isTableOnly, revealPanel, type Ui } from "./ui";
import { t } from "./words";

export function page(ui: Ui): TemplateResult {
  const [{ room }, frame] = [ui, frameOf(ui)];
  const height = frame.panels === "under" ? room.mostHeight : room.height;
  const size = { fontSize: `${frame.em}px`, "--giza-height": `${height}px` };
  return html`<div class="giza-frame" lang=${ui.scenery.language} style=${styleMap(size)} data-toolbar=${frame.toolbar}
      ?data-rail=${frame.isRail} data-panels=${frame.panels} ?data-large-print=${ui.scenery.large_print}
      data-panel-size=${frame.panelSize}><fieldset role="none" ?disabled=${isDisabled(ui)}>
    ${isTableOnly(ui) ? nothing : toolbar(ui, frame.hiddenTools)}
    <div class="giza-middle">
      <div class="giza-main">
        <div class="giza-felt" ?data-choosing=${isChoosing(ui)}>${ui.controller.scene?.() ?? ui.controller.tableReplacement?.() ?? table(ui)}${isChoosing(ui) ? ui.controller.chooser?.() : nothing}</div>
        ${statusLine(ui, ui.view.status)}${isTableOnly(ui) ? nothing : ui.view.warnings?.map(warning)}
      </div>
      ${hasPanels(ui) ? panels(ui) : nothing}
    </div></fieldset></div>`;
}

function panels(ui: Ui): TemplateResult {
  // A new sheet gets a new scroller, so that it opens at its top.
  const scroller = html`<div class="giza-panels" role="group" aria-label=${t(ui.scenery, "Panels")} tabindex="0"
    >${openSheet(ui) ?? nothing}${drawSections(ui.controller.panels?.())}</div>`;
  return html`${keyed(ui.sheet, scroller)}`;
}

/** Call `redraw`, and then scroll to the topmost panel that it has added. */
export function redrawAndRevealPanel(ui: Ui, redraw: () => void): void {
  const before = findAll(ui, ".giza-panel").map(nameOf);
  const focus = focused(ui);
  redraw();
  const [opened] = findAll(ui, ".giza-panel")
    .filter((panel) => !before.includes(nameOf(panel)))
    .sort((one, other) => one.offsetTop - other.offsetTop);
  // Scrolling would lose the player's place if the focus is already among the panels.
  if (opened && focus && !focus.closest(".giza-panels")) revealPanel(ui, opened);
}

function nameOf(panel: HTMLElement): string | null {
  return panel.getAttribute("aria-label");
}
