/** The status line. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { offers } from "../core/controls";
import { focused } from "../core/focus";
import { find, isChoosing, isTableOnly, reveal, type Ui } from "../core/ui";
import type { StatusView, View } from "../protocol";

const KEYBOARD_HINT = html`<span class="giza-note giza-way-in"
  >Keyboard: Tab to the cards, and ? for the keys</span>`;

/** Scroll a new message into view. Not after a move, which would shift the next card from the pointer. */
export function revealStatus(ui: Ui, { status: before }: View): void {
  const { status: now, table } = ui.view;
  const isNews = now.serial !== before.serial || now.searching !== before.searching;
  const isToBeRead = now.tone !== "move" || now.searching || table.status !== "playing";
  if (isNews && isToBeRead && focused(ui)) {
    reveal(find(ui, ".giza-status"), find(ui, ".giza-ending"));
  }
}

export function statusLine(ui: Ui, message: StatusView): TemplateResult {
  const { trouble } = ui.kernel;
  // A child's last answer would give the next one away.
  const passing = ["refusal", "retry", ui.scenery.large_print && "good"];
  const stale =
    (passing.includes(message.tone) || isChoosing(ui)) && message.serial === ui.dismissed;
  const notice = trouble || message.searching;
  const { serial, text, spoken, tone } =
    notice || stale
      ? { serial: -1, text: notice, spoken: notice, tone: trouble ? "fault" : "plain" }
      : message;
  // New elements for each message, so that a repeated one is announced again.
  const seen = ui.controller.pointedMove?.()?.reason || text;
  const words =
    spoken === seen
      ? html`<span>${text}</span>`
      : html`<span aria-hidden="true">${seen}</span> <span class="giza-unseen">${spoken}</span>`;
  const more = isChoosing(ui) ? [] : (ui.controller.offers?.() ?? []).flatMap((it) => it ?? []);
  const offered = isTableOnly(ui) || (stale && isChoosing(ui)) ? [] : [...message.offers, ...more];
  const { can_undo, is_live } = ui.view.table;
  const isUntouched =
    is_live &&
    !isChoosing(ui) &&
    !ui.controller.tableReplacement &&
    !can_undo &&
    !offered.length &&
    !ui.scenery.large_print;
  // With only the table on show, the status is still announced, and a fault is still shown.
  return html`<div class=${isTableOnly(ui) && tone !== "fault" ? "giza-unseen" : "giza-status"} data-tone=${tone} ?data-busy=${message.searching}>
    <div role="status">${keyed(serial, words)}</div>${offers(ui, offered)}
    ${isUntouched && !isTableOnly(ui) && tone === "plain" ? KEYBOARD_HINT : nothing}</div>`;
}
