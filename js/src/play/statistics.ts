import { html, type TemplateResult } from "lit-html";
import { panel, tool } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import type { GameStatistics, StatisticsPanel } from "../protocol";

export function statistics(ui: Ui, { headings, games, notes }: StatisticsPanel): TemplateResult {
  const game = ({ title, rows, note }: GameStatistics): TemplateResult =>
    html`<div class="giza-heading">${title}</div>
        <table class="giza-tips giza-statistics" aria-label=${title}>
          <tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr>
          ${rows.map((cells) => html`<tr>${cells.map((text) => html`<td>${text}</td>`)}</tr>`)}
        </table><p class="giza-note">${note}</p>`;
  const close = (): void => ask(ui, { type: "close_statistics" });
  return panel(
    "Statistics",
    html`${notes.map((note) => html`<p>${note}</p>`)}${games.map(game)}`,
    tool("Close the statistics", "close", close, { iconOnly: true }),
  );
}
