import { html, type TemplateResult } from "lit-html";
import { panel } from "../core/controls";
import type { Feature } from "../core/feature";
import type { TrackerRow, TrackerView } from "../protocol";

const tracker: Feature<TrackerView> = () => ({
  panel: ({ headings, rows }) =>
    panel(
      "Pair tracker",
      html`<table class="giza-tracker">
        <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody></table>
        <p class="giza-note">Bright, outlined cards are free.</p>`,
    ),
});
export default tracker;

function row({ fact, left, cells }: TrackerRow): TemplateResult {
  return html`<tr><th scope="row">${fact}<small>${left}</small></th>
    ${cells.map((ranks) => html`<td><div class="giza-chips">${ranks.map(rank)}</div></td>`)}</tr>`;
}

function rank([label, free]: [string, boolean]): TemplateResult {
  return html`<span class="giza-chip ${free ? "" : "giza-shaded"}" role="img"
    aria-label=${free ? `${label}, free` : label}>${label}</span>`;
}
