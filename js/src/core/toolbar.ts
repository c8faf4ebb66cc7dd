/** The mode's buttons, Full screen, and the two that open sheets. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Tool, Toolbar } from "../protocol";
import { tool } from "./controls";
import { isFullScreen, toggleFullScreen } from "./full_screen";
import { toggleSheet } from "./sheets";
import { ask, type Ui } from "./ui";

const [FULL_SCREEN, HELP] = ["Full screen", "Help"];

export function labelsOf({ groups, options_title }: Toolbar): string[] {
  return [...groups.flat().map(({ label }) => label), FULL_SCREEN, options_title, HELP];
}

export function toolbar(ui: Ui): unknown {
  const { can_undo, can_redo } = ui.view.table;
  return guard([ui.scenery, ui.sheet, isFullScreen(ui), can_undo, can_redo], () => buttons(ui));
}

function buttons(ui: Ui): TemplateResult {
  const { groups, options_title } = ui.scenery.toolbar;
  const isFull = isFullScreen(ui);
  const sends = ({ label, icon, request, needs }: Tool): TemplateResult =>
    tool(label, icon, () => ask(ui, request), { enabled: !needs || ui.view.table[needs] });
  const group = (tools: Tool[], at: number): TemplateResult =>
    html`${at ? html`<span class="giza-divider"></span>` : nothing}${tools.map(sends)}`;
  const opens = (label: string, sheet: "options" | "help", expanded: boolean): TemplateResult =>
    tool(label, sheet, () => toggleSheet(ui, sheet), { expanded });
  return html`<div class="giza-toolbar">
    ${groups.map(group)}
    <span class="giza-spacer"></span>
    ${tool(FULL_SCREEN, isFull ? "shrink" : "expand", () => toggleFullScreen(ui), { pressed: isFull })}
    ${opens(options_title, "options", ui.sheet !== null && ui.sheet !== "help")}
    ${opens(HELP, "help", ui.sheet === "help")}
  </div>`;
}
