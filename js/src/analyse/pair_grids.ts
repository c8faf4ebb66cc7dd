/** Every pair that the solver could make, as a grid for each fact. */

import { html, type TemplateResult } from "lit-html";
import type { PairGrid, Scenery } from "../protocol";
import { nameOf, rankOf, suitOf } from "../table/cards";

const SIGNS = { possible: "○", taken: "●", "given up": "✕", "ruled out": "" };

export function pairGrids(scenery: Scenery, grids: PairGrid[]): TemplateResult {
  const rank = (cards: string[]): string => rankOf(scenery, cards[0] ?? "").label;
  const heading = (card: string, scope: string): TemplateResult =>
    html`<th scope=${scope} aria-label=${nameOf(scenery, card)}
      >${suitOf(scenery, card).symbol}</th>`;
  const grid = ({ rows, columns, cells }: PairGrid): TemplateResult =>
    html`<table aria-label="${rank(columns)} + ${rank(rows)}">
      <caption aria-hidden="true">${rank(rows)}↓ ${rank(columns)}→</caption>
      <tr><td></td>${columns.map((card) => heading(card, "col"))}</tr>
      ${rows.map(
        (card, row) =>
          html`<tr>${heading(card, "row")}${cells[row]?.map(
            ([state, isInQuestion]) =>
              html`<td data-pair=${state} ?data-lit=${isInQuestion} aria-label=${state} title=${state}>${SIGNS[state]}</td>`,
          )}</tr>`,
      )}</table>`;
  return html`<div class="giza-grids">${grids.map(grid)}</div>
    <div class="giza-tree-legend giza-note" aria-hidden="true">${Object.entries(SIGNS).map(
      ([state, sign]) => html`<span><i data-pair=${state}>${sign}</i>${state}</span>`,
    )}</div>`;
}
