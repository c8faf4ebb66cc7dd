/** What opens on request, one at a time: the chooser, options, help, and any that the mode adds. */

import type { TemplateResult } from "lit-html";
import { drawSections, type Sheet } from "./controller";
import { panel, tool } from "./controls";
import { howToPlay } from "./how_to_play";
import { find, revealPanel, type Ui } from "./ui";
import { t } from "./words";

export function toggleSheet(ui: Ui, which: string): void {
  const opener = find(ui, '.giza-toolbar [aria-expanded="true"]');
  ui.sheet = ui.sheet === which ? null : which;
  if (ui.sheet === "games") {
    ui.dismissed = ui.view.status.serial;
    ui.kernel.send({ type: "show_calendar" });
  }
  ui.draw();
  if (ui.sheet) revealPanel(ui, find(ui, ".giza-panel"));
  (ui.sheet
    ? find(ui, ui.sheet === "games" ? ".giza-tile" : ".giza-panel-title button")
    : opener
  )?.focus();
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
  return {
    options: {
      title: t(ui.scenery, ui.scenery.toolbar.options_title ?? ""),
      content: () => drawSections(ui.controller.options?.()),
    },
    help: { title: t(ui.scenery, "How to play"), content: () => howToPlay(ui) },
    ...ui.controller.sheets,
  };
}
