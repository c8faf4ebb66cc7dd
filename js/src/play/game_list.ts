/** The list of the games set aside. */

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { ListedGame, Request } from "../protocol";

const UNFOLDED = 4;

export function gameList(
  ui: Ui,
  games: ListedGame[],
  choose = (request: Request): void => ask(ui, request),
): TemplateResult {
  const row = (game: ListedGame): TemplateResult =>
    html`<div class="giza-listed-game">
      <button type="button" class="giza-button" @click=${() => choose(game.request)}>${game.label}</button>
      <button type="button" class="giza-tool" aria-label=${game.discard.label}
        title=${game.discard.label} @click=${(event: MouseEvent) => event.detail > 1 || ask(ui, game.discard.request)}>${icon("bin")}</button></div>`;
  const rows = (some: ListedGame[]): unknown =>
    repeat(some, ({ request }) => JSON.stringify(request), row);
  const latest = games.filter(({ is_finished }) => !is_finished).slice(0, UNFOLDED);
  const rest = games.slice(latest.length);
  return html`${latest.length ? html`<div class="giza-heading">${t(ui.scenery, "Games to continue")}</div>` : nothing}
    ${rows(latest)}
    ${rest.length ? html`<details class="giza-fold"><summary>${t(ui.scenery, "Earlier games")}</summary><div>${rows(rest)}</div></details>` : nothing}`;
}
