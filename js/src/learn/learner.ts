/** The child's name and stars. */

import { html, nothing, type TemplateResult } from "lit-html";
import { icon, selectAll } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { LearnerView } from "../protocol";

export function nameForm(ui: Ui, { name }: LearnerView): TemplateResult {
  // Leaving the box counts too: a child may well go straight to the cards.
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    ui.kernel.send({ type: "set_name", value: String(new FormData(form).get("name")) });
    // Out of the box, so that the next child's click on it selects this name.
    if (event.type === "submit") form.querySelector("button")?.focus();
  };
  return html`<form class="giza-row" @submit=${submit} @change=${submit}>
    <label class="giza-field"><span>${t(ui.scenery, "My name")}</span>
      <input name="name" maxlength="60" autocomplete="off" dir="auto" .value=${name}
        @focus=${selectAll}></label>
    <button class="giza-button">${t(ui.scenery, "OK")}</button></form>`;
}

export function stars(
  ui: Ui,
  { name, stars, most_stars: most, day_done }: LearnerView,
): TemplateResult {
  const { scenery } = ui;
  const pyramid = html`<button type="button" class="giza-button" style="--giza-share:${day_done}"
    @click=${() => ask(ui, { type: "show_pyramid", value: true })}>${icon("pyramid")}${t(scenery, "My pyramid")}</button>`;
  const entry = ([value, earned]: [number, number]): TemplateResult =>
    html`<span role="img" aria-label=${t(scenery, "Pairs with {value}: {earned} of {most} stars", { value, earned, most })}><b>${value} + ?</b>
      <span>${"★".repeat(earned)}${"☆".repeat(most - earned)}</span></span>`;
  const [before, after] = t(scenery, "{name}’s stars", { name: "\n" }).split("\n");
  return html`<div class="giza-whose"><div class="giza-heading">${name ? html`${before}<bdi>${name}</bdi>${after}` : t(scenery, "My stars")}</div>
    ${typeof day_done === "number" ? pyramid : nothing}</div>
    <div class="giza-stars">${stars.map(entry)}</div>`;
}
