/** The child's name and stars. */

import { html, type TemplateResult } from "lit-html";
import type { Feature } from "../core/feature";
import type { Ui } from "../core/ui";
import type { LearnerView } from "../protocol";

const learner: Feature<LearnerView> = (ui) => ({ options: (view) => nameForm(ui, view) });
export default learner;

export function nameForm(ui: Ui, { name }: LearnerView): TemplateResult {
  // Leaving the box counts too: a child may well go straight to the cards.
  const submit = (event: Event): void => {
    event.preventDefault();
    const value = String(new FormData(event.currentTarget as HTMLFormElement).get("name"));
    ui.kernel.send({ type: "set_name", value });
  };
  return html`<form class="giza-row" @submit=${submit} @change=${submit}>
    <label class="giza-field"><span>My name</span>
      <input name="name" maxlength="60" autocomplete="off" dir="auto" .value=${name}></label>
    <button class="giza-button">OK</button></form>`;
}

export function stars({ name, stars }: LearnerView): TemplateResult {
  const entry = ([value, earned]: [number, number]): TemplateResult =>
    html`<span role="img" aria-label="Pairs with ${value}: ${earned} of 3 stars"><b>${value} + ?</b>
      <span>${"★".repeat(earned)}${"☆".repeat(3 - earned)}</span></span>`;
  return html`<div class="giza-heading">${name ? html`<bdi>${name}</bdi>’s stars` : "My stars"}</div>
    <div class="giza-stars">${stars.map(entry)}</div>`;
}
