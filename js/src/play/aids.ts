/** The optional aids: their switches, the list of cards seen, and the pair tracker. */

import { html, nothing, type TemplateResult } from "lit-html";
import { fields, panel, tool } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import type {
  AidsView,
  Scenery,
  SeenCardsView,
  SeenPile,
  TrackerRow,
  TrackerView,
} from "../protocol";
import { chip, rankOf } from "../table/cards";

export function aidSwitches(ui: Ui, { switches }: AidsView): TemplateResult {
  return html`<div>${fields(ui, "set_aid", switches)}</div>`;
}

export function isMarkedPartner({ view, picked, scenery }: Ui, card: string): boolean {
  if (!view.aids?.marks_partners || !picked || picked === card) return false;
  return rankOf(scenery, picked).partner === card[0];
}

export function seenCards(ui: Ui, { piles, note, close }: SeenCardsView): TemplateResult {
  const content = html`${listedPiles(ui.scenery, piles)}<p class="giza-note">${note}</p>`;
  const corner =
    close && tool(close.label, "close", () => ask(ui, close.request), { iconOnly: true });
  return panel("Stock cards seen", content, corner ?? nothing);
}

export function listedPiles(scenery: Scenery, piles: SeenPile[]): TemplateResult[] {
  return piles
    .filter(({ cards }) => cards.length)
    .map(
      ({ name, cards }) => html`<p class="giza-note">${name}</p>
        <div class="giza-chips">${cards.map((card) => chip(scenery, card))}</div>`,
    );
}

export function tracker(_ui: Ui, { headings, rows }: TrackerView): TemplateResult {
  return panel(
    "Pair tracker",
    html`<table class="giza-tracker">
      <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody></table>
      <p class="giza-note">Bright, outlined cards are free.</p>`,
  );
}

function row({ fact, left, cells }: TrackerRow): TemplateResult {
  return html`<tr><th scope="row">${fact}<small>${left}</small></th>
    ${cells.map((ranks) => html`<td><div class="giza-chips">${ranks.map(rank)}</div></td>`)}</tr>`;
}

function rank([label, free]: [string, boolean]): TemplateResult {
  return html`<span class="giza-chip ${free ? "" : "giza-shaded"}" role="img"
    aria-label=${free ? `${label}, free` : label}>${label}</span>`;
}
