/** The mode's buttons, Full screen, and the two that open sheets. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Scenery, Tool } from "../protocol";
import { tool } from "./controls";
import { isFullScreen, toggleFullScreen } from "./full_screen";
import { toggleSheet } from "./sheets";
import { ask, type Ui } from "./ui";
import { msgid, t } from "./words";

const [FULL_SCREEN, HELP] = [msgid("Full screen"), msgid("Help")];

export function labelsOf(scenery: Scenery): string[] {
  const { groups, options_title } = scenery.toolbar;
  const labels = [...groups.flat().map(({ label }) => label), FULL_SCREEN, options_title, HELP];
  return labels.flatMap((label) => (label ? t(scenery, label) : []));
}

export function toolbar(ui: Ui): unknown {
  const { can_undo, can_redo } = ui.view.table;
  const shown = [ui.scenery, ui.sheet, isFullScreen(ui), can_undo, can_redo];
  return html`<div class="giza-toolbar">${guard(shown, () => buttons(ui))}${ui.controller.tools?.()}</div>`;
}

function buttons(ui: Ui): TemplateResult {
  const { groups, options_title } = ui.scenery.toolbar;
  const isFull = isFullScreen(ui);
  const sends = ({ label, icon, request, needs }: Tool): TemplateResult =>
    tool(t(ui.scenery, label), icon, () => ask(ui, request), {
      enabled: !needs || ui.view.table[needs],
    });
  const group = (tools: Tool[], at: number): TemplateResult =>
    html`${at ? html`<span class="giza-divider"></span>` : nothing}${tools.map(sends)}`;
  const opens = (label: string, sheet: "options" | "help", expanded: boolean): TemplateResult =>
    tool(t(ui.scenery, label), sheet, () => toggleSheet(ui, sheet), { expanded });
  return html`${groups.map(group)}
    <span class="giza-spacer"></span>
    ${tool(t(ui.scenery, FULL_SCREEN), isFull ? "shrink" : "expand", () => toggleFullScreen(ui), { pressed: isFull })}
    ${options_title ? opens(options_title, "options", ui.sheet !== null && ui.sheet !== "help") : nothing}
    ${opens(HELP, "help", ui.sheet === "help")}`;
}
