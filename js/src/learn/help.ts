/** The child's panel: the question, its help and the fact family, above the stars. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../core/controls";
import type { Feature } from "../core/feature";
import { focused } from "../core/focus";
import { ask, findAll, reveal, type Ui } from "../core/ui";
import { msgid, t } from "../core/words";
import type { Asking, HelpView } from "../protocol";
import { rankOf } from "../table/cards";
import { TenFrames } from "./counters";
import { nameForm, stars } from "./learner";
import { listenButton } from "./speech";

const help: Feature<HelpView> = (ui) => {
  let [frames, framed]: [TenFrames | undefined, string | undefined] = [undefined, undefined];
  /** The rings stay where they were put for as long as their question is open. */
  const framesFor = (asking?: Asking | null): TenFrames | undefined => {
    const question = asking?.counters ? asking.question : undefined;
    if (question !== framed)
      frames = asking?.counters ? new TenFrames(ui, asking.counters) : undefined;
    framed = question;
    return frames;
  };
  return {
    panel: (view) => questionPanel(ui, view, framesFor(view.asking)),
    note: (_, card) => ({ worth: rankOf(ui.scenery, card).value }),
    keys: [{ listed: () => ["H", msgid("Hint")], presses: { h: () => askHint(ui) } }],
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
      queueMicrotask(() => reveal(...findAll(ui, ".giza-slate > :not(button)"))); // after the status line, which matters less
    },
  };
};
export default help;

/** The picked card stays picked. */
function askHint(ui: Ui): void {
  ui.kernel.send({ type: "hint", cards: ui.picked ? [ui.picked] : null });
}

function questionPanel(ui: Ui, view: HelpView, frames?: TenFrames): TemplateResult {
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
