/** The child's panel: the question, its help and the fact family, above the stars. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../core/controls";
import type { Feature } from "../core/feature";
import { focused } from "../core/focus";
import { ask, findAll, reveal, type Ui } from "../core/ui";
import type { Asking, HelpView } from "../protocol";
import { rankOf } from "../table/cards";
import { nameForm, stars } from "./learner";

const help: Feature<HelpView> = (ui) => ({
  panel: (view) => questionPanel(ui, view),
  note: (_, card) => ({ worth: rankOf(ui.scenery, card).value }),
  keys: [{ listed: () => ["H", "Hint"], presses: { h: () => askHint(ui) } }],
  /** After a slip the first card stays picked, so that the next card answers its question. */
  beforeRedraw(before, isReply) {
    const card = ui.view.help?.asking?.card;
    const isNews = isReply && ui.view.status.serial !== before.status.serial;
    if (!card || !isNews || ui.picked || ui.kernel.waiting) return;
    Object.assign(ui, { picked: card, pickedAt: performance.now(), repicked: true });
  },
  afterRedraw(before) {
    const words = ui.view.help?.asking?.words;
    if (!words || words === before.help?.asking?.words || !focused(ui)) return;
    queueMicrotask(() => reveal(...findAll(ui, ".giza-slate > *"))); // after the status line, which matters less
  },
});
export default help;

/** The picked card stays picked. */
function askHint(ui: Ui): void {
  ui.kernel.send({ type: "hint", cards: ui.picked ? [ui.picked] : null });
}

function questionPanel(ui: Ui, view: HelpView): TemplateResult {
  const { picked } = ui;
  const { learner } = ui.view;
  // Help that was given for one rank does not belong to the question on another.
  const asking = !picked || picked[0] === view.asking?.card[0] ? view.asking : null;
  const question = picked ? rankOf(ui.scenery, picked).question : asking?.question;
  const noPartner = (): void => ask(ui, { type: "no_partner", cards: picked ? [picked] : null });
  return html`<div class="giza-panel giza-learn" role="group" aria-label="Question">
    ${learner?.is_name_wanted && ui.sheet !== "options" ? nameForm(ui, learner) : nothing}
    <div class="giza-slate">
      <div aria-live="polite">${question ? html`<div class="giza-question">${question}</div>` : nothing}</div>
      ${asking ? helpGiven(asking) : question ? nothing : idle(ui, view)}
    </div>
    <div class="giza-offers">
      ${view.can_help ? html`<button type="button" class="giza-button giza-primary" @click=${() => askHint(ui)}>${icon("hint")}Hint</button>` : nothing}
      <button type="button" class="giza-button" aria-disabled=${!question} @click=${noPartner}
        >No partner</button>
    </div>
    ${learner ? stars(learner) : nothing}
  </div>`;
}

/** The picture is the package's own drawing, never a user's text. */
function helpGiven({ picture, words }: Asking): TemplateResult {
  return html`${picture ? html`<div class="giza-picture">${unsafeHTML(picture)}</div>` : nothing}
    <p>${words}</p>`;
}

function idle(ui: Ui, { family }: HelpView): TemplateResult {
  if (!family.length)
    return html`<p>${ui.view.table.status === "playing" ? "Pick a bright card." : ""}</p>`;
  return html`<p>The fact family</p>
    <div class="giza-family">${family.map((fact) => html`<span>${fact}</span>`)}</div>`;
}
