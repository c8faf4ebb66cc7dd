/** The cards on the table, and looking up one such as "9H" in the scenery. */

import { html, type TemplateResult } from "lit-html";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { t } from "../core/words";
import type { Rank, Scenery, Suit, View } from "../protocol";

const STATES = { f: "free", r: "reachable", c: "covered", g: "gone" } as const;

export type TableCard = [card: string, place: string, state: (typeof STATES)[keyof typeof STATES]];

/** The face-up cards, each before those that cover it. */
export function tableCards(view: View): TableCard[] {
  return drawnCards(view).filter(([, , state]) => state !== "gone");
}

/** A card that has gone keeps its element, hidden. Removing one would lay out all the others again. */
export function drawnCards({ layout, table }: View): TableCard[] {
  const laidOut = layout.flatMap((card, slot): TableCard[] => {
    const state = STATES[table.states[slot] as keyof typeof STATES];
    return card && state ? [[card, String(slot), state]] : [];
  });
  return [...laidOut, ...table.pile_cards.map(([card, pile]): TableCard => [card, pile, "free"])];
}

export function rankOf(scenery: Scenery, card: string): Rank {
  return scenery.ranks[card.charAt(0)] as Rank;
}

export function suitOf(scenery: Scenery, card: string): Suit {
  return scenery.suits[card.charAt(1)] ?? scenery.no_suit;
}

export function nameOf(scenery: Scenery, card: string): string {
  const [rank, suit] = [rankOf(scenery, card).name, suitOf(scenery, card).name];
  return suit ? t(scenery, "{rank} of {suit}", { rank, suit }) : rank;
}

/** Only the package's own art comes through here, never a user's text. */
export function art(scenery: Scenery, markup: string): TemplateResult {
  const box = `0 0 ${scenery.card.join(" ")}`;
  return html`<svg viewBox=${box} aria-hidden="true">${unsafeSVG(markup)}</svg>`;
}

export function face(scenery: Scenery, card: string): TemplateResult {
  const shape = `<path d="${suitOf(scenery, card).outline}"/>`;
  return art(scenery, rankOf(scenery, card).face.replaceAll("{suit}", shape));
}

/** A card as a small label in a panel. */
export function chip(scenery: Scenery, card: string): TemplateResult {
  const { symbol, ink } = suitOf(scenery, card);
  return html`<span class="giza-chip" role="img" aria-label=${nameOf(scenery, card)}
    style="color:${ink}">${rankOf(scenery, card).label}${symbol}</span>`;
}
