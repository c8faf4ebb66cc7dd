import { html, type TemplateResult } from "lit-html";
import { panel, tool } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import type { GameStatistics, StatisticsPanel, TrapsView } from "../protocol";

export function statistics(ui: Ui, view: StatisticsPanel): TemplateResult {
  const { headings, games, notes, traps } = view;
  const game = ({ title, rows, note }: GameStatistics): TemplateResult =>
    table(title, headings, rows, note);
  const trapRow = ([name, count, { label, request }]: TrapsView["rows"][number]): unknown[] => [
    name,
    count,
    html`<button type="button" class="giza-button" aria-label="${label}: ${name}"
      @click=${() => ask(ui, request)}>${label}</button>`,
  ];
  const close = (): void => ask(ui, { type: "close_statistics" });
  return panel(
    "Statistics",
    [
      notes.map((note) => html`<p>${note}</p>`),
      traps &&
        table(
          "Your traps",
          ["Trap", "Games lost", "Practise"],
          traps.rows.map(trapRow),
          traps.note,
        ),
      games.map(game),
    ],
    tool("Close the statistics", "close", close, { iconOnly: true }),
  );
}

function table(title: string, headings: string[], rows: unknown[][], note: string): TemplateResult {
  return html`<div class="giza-heading">${title}</div>
    <table class="giza-statistics" aria-label=${title}>
      <tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr>
      ${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </table><p class="giza-note">${note}</p>`;
}
