/** A game that is being played on another table: naming each card, and the advice for the next move. */

import { html, nothing, type TemplateResult } from "lit-html";
import { offers, panel } from "../core/controls";
import type { Key } from "../core/keys";
import { ask, type Ui } from "../core/ui";
import type { CardEntryView, NextMoveView } from "../protocol";
import { nameOf, rankOf, suitOf } from "../table/cards";

export function nextMove(ui: Ui, { text, why, play }: NextMoveView): TemplateResult {
  return html`<div class="giza-next-move"><p aria-live="polite"><b>${text}</b> ${why}</p>
    ${offers(ui, play ? [play] : [])}</div>`;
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
  const named = ([card, isChosen]: CardEntryView["named"][number], at: number): TemplateResult => {
    const { symbol, ink } = suitOf(ui.scenery, card);
    return html`<button type="button" class="giza-chip" style="color:${ink}" aria-current=${isChosen || nothing}
      aria-label="Correct card ${at + 1}, ${nameOf(ui.scenery, card)}"
      @click=${() => ask(ui, { type: "correct_card", at })}>${rankOf(ui.scenery, card).label}${symbol}</button>`;
  };
  const top = view.question
    ? html`<div class="giza-keypad">${view.ranks.map(rank)}</div>`
    : advice && nextMove(ui, advice);
  const list = html`<p class="giza-note">The stock so far. Tap a card to correct it.</p>
    <div class="giza-chips">${view.named.map(named)}</div>`;
  const content = html`<div class="giza-entry" ?data-advised=${advice !== undefined}>${top ?? nothing}</div>
    ${view.named.length ? list : nothing}<p class="giza-note">${view.note}</p>`;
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
