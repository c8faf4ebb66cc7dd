/** The child's panel: the question, its help and the fact family, above the stars. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../core/controls";
import { focused } from "../core/focus";
import { ask, findAll, reveal, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { Asking, HelpView, View } from "../protocol";
import { rankOf } from "../table/cards";
import { TenFrames } from "./counters";
import { nameForm, stars } from "./learner";
import { listenButton } from "./speech";

/** Returns what draws the panel. The rings stay where they were put while their question is open. */
export function questionPanel(): (ui: Ui, view: HelpView) => TemplateResult {
  let [frames, framed]: [TenFrames | undefined, string | undefined] = [undefined, undefined];
  return (ui, view) => {
    const counters = view.asking?.counters;
    const question = counters ? view.asking?.question : undefined;
    if (question !== framed) frames = counters ? new TenFrames(ui, counters) : undefined;
    framed = question;
    return drawQuestion(ui, view, frames);
  };
}

/** After a slip the first card is picked again, so that the next card answers its question. */
export function repickAskedCard(ui: Ui, before: View, isReply: boolean): void {
  const card = ui.view.help?.asking?.card;
  const isNews = isReply && ui.view.status.serial !== before.status.serial;
  if (!card || !isNews || ui.picked || ui.kernel.waiting) return;
  Object.assign(ui, { picked: card, pickedAt: performance.now(), isPickedByHelp: true });
}

export function revealNewHelp(ui: Ui, before: View): void {
  const words = ui.view.help?.asking?.words;
  if (!words || words === before.help?.asking?.words || !focused(ui)) return;
  // This waits until the status line, which matters less, has been scrolled into view.
  queueMicrotask(() => reveal(...findAll(ui, ".giza-slate > :not(button)")));
}

/** The picked card stays picked. */
export function askHint(ui: Ui): void {
  ui.kernel.send({ type: "hint", cards: ui.picked ? [ui.picked] : null });
}

function drawQuestion(ui: Ui, view: HelpView, frames?: TenFrames): TemplateResult {
  const { picked, scenery } = ui;
  const { learner } = ui.view;
  // Help that was given for one rank does not belong to the question on another.
  const asking = !picked || picked[0] === view.asking?.card[0] ? view.asking : null;
  const question = picked ? rankOf(ui.scenery, picked).question : asking?.question;
  const noPartner = (): void => ask(ui, { type: "no_partner", cards: picked ? [picked] : null });
  return html`<div class="giza-panel giza-learn" role="group" aria-label=${t(scenery, "Question")}>
    ${learner?.is_name_wanted && ui.sheet !== "options" ? nameForm(ui, learner) : nothing}
    <div class="giza-slate">
      <div aria-live="polite">${question ? html`<div class="giza-question">${question}</div>` : nothing}</div>
      ${asking ? helpGiven(asking, frames) : question ? nothing : idle(ui, view)}
      ${listenButton(ui)}
    </div>
    <div class="giza-offers">
      ${view.can_help ? html`<button type="button" class="giza-button giza-primary" @click=${() => askHint(ui)}>${icon("hint")}${t(scenery, "Hint")}</button>` : nothing}
      <button type="button" class="giza-button" aria-disabled=${!question} @click=${noPartner}
        >${icon("ban")}${t(scenery, "No partner")}</button>
    </div>
    ${learner ? stars(ui, learner) : nothing}
  </div>`;
}

/** The picture is the package's own drawing, never a user's text. */
function helpGiven({ picture, counters, words }: Asking, frames?: TenFrames): TemplateResult {
  const drawing = frames?.draw() ?? (picture && unsafeHTML(picture));
  const isDone = frames?.isTen && words === counters?.task;
  return html`${drawing ? html`<div class="giza-picture">${drawing}</div>` : nothing}
    <p>${isDone ? counters?.once_ten : words}</p>`;
}

function idle(ui: Ui, { family }: HelpView): TemplateResult {
  const blank = html`<div class="giza-question">? + ? = ${Object.keys(ui.scenery.ranks).length}</div>`;
  if (!family.length) return ui.view.table.status === "playing" ? blank : html``;
  return html`<p>${t(ui.scenery, "The fact family")}</p>
    <div class="giza-family">${family.map((fact) => html`<span>${fact}</span>`)}</div>`;
}
