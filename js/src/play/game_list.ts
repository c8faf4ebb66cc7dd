/** The list of the games set aside. */

import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { ListedGame, Request } from "../protocol";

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
  return html`<div class="giza-heading">${t(ui.scenery, "Games set aside")}</div>
    ${repeat(games, ({ request }) => JSON.stringify(request), row)}`;
}
