import { html, type TemplateResult } from "lit-html";
import { panel } from "../core/controls";
import type { Feature } from "../core/feature";
import type { SeenCardsView, SeenPile } from "../protocol";
import { chip } from "../table/cards";

const seenCards: Feature<SeenCardsView> = (ui) => ({
  panel({ piles, note }) {
    const pile = ({ name, cards }: SeenPile): TemplateResult =>
      html`<p class="giza-note">${name}</p>
        <div class="giza-chips">${cards.map((card) => chip(ui.scenery, card))}</div>`;
    const shown = piles.filter(({ cards }) => cards.length);
    return panel("Stock cards seen", html`${shown.map(pile)}<p class="giza-note">${note}</p>`);
  },
});
export default seenCards;
