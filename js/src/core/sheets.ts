/** The panels that open on request, one at a time: options, help, and any that features add. */

import { html, nothing, type TemplateResult } from "lit-html";
import { panel, tool } from "./controls";
import { drawn, fills, inUse, type Sheet } from "./feature";
import { howToPlay } from "./how_to_play";
import { find, revealPanel, type Ui } from "./ui";
import { t } from "./words";

export function toggleSheet(ui: Ui, which: string): void {
  const opener = find(ui, '.giza-toolbar [aria-expanded="true"]');
  ui.sheet = ui.sheet === which ? null : which;
  ui.draw();
  if (ui.sheet) revealPanel(ui, find(ui, ".giza-panel"));
  (ui.sheet ? find(ui, ".giza-panel-title button") : opener)?.focus();
}

export function openSheet(ui: Ui): TemplateResult | undefined {
  const which = ui.sheet;
  const sheet = which && sheets(ui)[which];
  if (!sheet) return;
  const close = tool(t(ui.scenery, "Close"), "close", () => toggleSheet(ui, which), {
    iconOnly: true,
  });
  return panel(sheet.title, sheet.content(), close);
}

function sheets(ui: Ui): Record<string, Sheet> {
  const own = {
    options: {
      title: t(ui.scenery, ui.scenery.toolbar.options_title ?? ""),
      content: () => options(ui),
    },
    help: { title: t(ui.scenery, "How to play"), content: () => howToPlay(ui) },
  };
  return Object.assign(own, ...inUse(ui).map(([, parts]) => parts.sheets));
}

function options(ui: Ui): TemplateResult {
  const rare = html`<details class="giza-fold"><summary>More rules</summary>
    <div>${drawn(ui, "rareOptions")}</div></details>`;
  return html`${drawn(ui, "options")}${fills(ui, "rareOptions") ? rare : nothing}`;
}
