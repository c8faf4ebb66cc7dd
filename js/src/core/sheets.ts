/** The panels that open on request, one at a time: options, help, and any that features add. */

import { html, type TemplateResult } from "lit-html";
import { panel, tool } from "./controls";
import { drawn, inUse, type Sheet } from "./feature";
import { listedKeys } from "./keys";
import { find, type Ui } from "./ui";

export function toggleSheet(ui: Ui, which: string): void {
  const opener = find(ui, '.giza-toolbar [aria-expanded="true"]');
  ui.sheet = ui.sheet === which ? null : which;
  ui.draw();
  (ui.sheet ? find(ui, ".giza-panel-title button") : opener)?.focus();
}

export function openSheet(ui: Ui): TemplateResult | undefined {
  const which = ui.sheet;
  const sheet = which && sheets(ui)[which];
  if (!sheet) return;
  const close = tool("Close", "close", () => toggleSheet(ui, which), { iconOnly: true });
  return panel(sheet.title, sheet.content(), close);
}

function sheets(ui: Ui): Record<string, Sheet> {
  const own = {
    options: { title: ui.scenery.toolbar.options_title, content: () => drawn(ui, "options") },
    help: { title: "How to play", content: () => howToPlay(ui) },
  };
  return Object.assign(own, ...inUse(ui).map(([, parts]) => parts.sheets));
}

function howToPlay(ui: Ui): TemplateResult {
  const { lines, pairs } = ui.scenery.help;
  const keys = listedKeys(ui).map(
    ([keys, does]) => html`<span class="giza-note">${keys}</span><span>${does}</span>`,
  );
  return html`${lines.map((line) => html`<p>${line}</p>`)}
    <div class="giza-chips">${pairs.map((pair) => html`<span class="giza-chip">${pair}</span>`)}</div>
    <div class="giza-heading">Keys</div>
    <div class="giza-keys">${keys}</div>`;
}
