/** A game that is being played on another table: naming each card, and the advice for the next move. */

import { html, nothing, type TemplateResult } from "lit-html";
import { offers, panel } from "../core/controls";
import { focused } from "../core/focus";
import type { Key } from "../core/keys";
import { ask, find, reveal, type Ui } from "../core/ui";
import type { CardEntryView, NextMoveView, View } from "../protocol";
import { nameOf, rankOf, suitOf } from "../table/cards";

export function nextMove(ui: Ui, { text, why, play, why_lost }: NextMoveView): TemplateResult {
  return html`<div class="giza-next-move"><p aria-live="polite"><b>${text}</b> ${why}</p>
    ${offers(ui, [play ?? why_lost ?? []].flat())}</div>`;
}

/** In analyse mode the advice stands in the analysis, so `advice` is left out. */
export function cardEntry(
  ui: Ui,
  view: CardEntryView,
  advice?: NextMoveView | null,
): TemplateResult {
  // Each rank keeps its place as others run out, so that a finger can learn where it is.
  const place = (key: string): string => {
    const at = rankOf(ui.scenery, key).value - 1;
    return `grid-area:${Math.floor(at / 7) + 1}/${(at % 7) + 1}`;
  };
  const rank = ([key, label, left]: CardEntryView["ranks"][number]): TemplateResult =>
    html`<button type="button" class="giza-button" aria-label=${label} style=${place(key)}
      @click=${() => ask(ui, { type: "name_card", key })}>${label}<small>${"•".repeat(left)}</small></button>`;
  const chips = (cards: CardEntryView["stock"]): TemplateResult =>
    html`<div class="giza-chips">${cards.map(([card, slot], at) => {
      const { symbol, ink } = suitOf(ui.scenery, card);
      const place = ui.scenery.place_names[slot] ?? `card ${at + 1}`;
      return html`<button type="button" class="giza-chip" style="color:${ink}"
        aria-current=${slot === view.correcting || nothing} aria-label="Correct ${place}, ${nameOf(ui.scenery, card)}"
        @click=${() => ask(ui, { type: "correct_card", slot })}>${rankOf(ui.scenery, card).label}${symbol}</button>`;
    })}</div>`;
  const top = view.question
    ? html`<div class="giza-keypad">${view.ranks.map(rank)}</div>`
    : advice && nextMove(ui, advice);
  const list = html`<p class="giza-note">The stock so far. Tap a card to correct it.</p>
    ${chips(view.stock)}`;
  const content = html`<div class="giza-entry" ?data-advised=${advice !== undefined}>${top ?? nothing}</div>
    ${view.stock.length ? list : nothing}<p class="giza-note">${view.note}</p>
    <details class="giza-fold giza-rows"><summary>Correct a card of the pyramid</summary>
      <div>${view.rows.map(chips)}</div></details>`;
  const title = view.question || (advice ? "Advice" : "The stock");
  return panel(title, content, offers(ui, view.cancel ? [view.cancel] : []), "Your game");
}

/** A rank may be typed before its question has been drawn, so Python decides whether it is due. */
export function cardEntryKeys(ui: Ui): Key[] {
  const applies = (): boolean => Boolean(ui.view.card_entry);
  const listed = (keys: string, does: string) => (): [string, string] | undefined =>
    applies() ? [keys, does] : undefined;
  const naming = [..."0123456789atxjqk"].map((key) => [
    key,
    () => ask(ui, { type: "name_card", key }),
  ]);
  const play = (): void => {
    const advised = ui.view.next_move?.play;
    if (advised && !ui.kernel.waiting) ask(ui, advised.request);
  };
  return [
    {
      applies,
      listed: listed("A, 2 to 10, J, Q, K", "Name the card"),
      presses: Object.fromEntries(naming),
    },
    {
      applies,
      listed: listed("Backspace", "Correct the last card"),
      presses: { Backspace: () => ask(ui, { type: "correct_card" }) },
    },
    { applies, listed: listed("P", "Play the advised move"), presses: { p: play } },
    {
      applies: () => Boolean(ui.view.card_entry?.cancel),
      presses: { Escape: () => ask(ui, { type: "cancel_card" }) },
    },
  ];
}

/** The card that was tapped may lie far below its question. */
export function revealQuestion(ui: Ui, before: View): void {
  const question = ui.view.card_entry?.question;
  if (question !== before.card_entry?.question && focused(ui)) reveal(find(ui, ".giza-entry"));
}
