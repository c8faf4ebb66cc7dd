/** What Solve aims for: a win, points or cards of a rank. */

import { html, nothing, type TemplateResult } from "lit-html";
import { fields, selectAll } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import type { AimView } from "../protocol";

export function aim(ui: Ui, view: AimView): TemplateResult {
  return html`<div class="giza-aim">${fields(ui, "set_aim", view.fields)}
    ${view.points ? points(ui, view.points) : nothing}</div>`;
}

function points(ui: Ui, [target, now]: [string, string]): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    ask(ui, {
      type: "aim_for_points",
      target: `${typed.get("target")}`,
      now: `${typed.get("now")}`,
    });
  };
  const box = (name: string, label: string, value: string, empty = ""): TemplateResult =>
    html`<input name=${name} aria-label=${label} inputmode="numeric" autocomplete="off" maxlength="12"
      placeholder=${empty} .value=${value} @focus=${selectAll}>`;
  return html`<form class="giza-row" @submit=${submit}>
    ${box("target", "Points to reach", target, "Most")} <span>from</span> ${box("now", "Points now", now)}
    <button class="giza-button">Go</button></form>`;
}
