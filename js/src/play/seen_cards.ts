import { html, type TemplateResult } from "lit-html";
import { panel } from "../core/controls";
import type { Feature } from "../core/feature";
import type { Scenery, SeenCardsView, SeenPile } from "../protocol";
import { chip } from "../table/cards";

const seenCards: Feature<SeenCardsView> = (ui) => ({
  panel: ({ piles, note }) =>
    panel(
      "Stock cards seen",
      html`${listedPiles(ui.scenery, piles)}<p class="giza-note">${note}</p>`,
    ),
});
export default seenCards;

export function listedPiles(scenery: Scenery, piles: SeenPile[]): TemplateResult[] {
  return piles
    .filter(({ cards }) => cards.length)
    .map(
      ({ name, cards }) => html`<p class="giza-note">${name}</p>
        <div class="giza-chips">${cards.map((card) => chip(scenery, card))}</div>`,
    );
}
