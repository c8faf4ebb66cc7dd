/** The parts of the Options menu that are more than one field. */

import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { fields, icon, offers } from "../core/controls";
import { toggleSheet } from "../core/sheets";
import { ask, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { ListedGame, Offer, RulesMenuView } from "../protocol";

export function commonRules(ui: Ui, { common }: RulesMenuView): unknown {
  return fields(ui, "set_rule", common);
}

export function rareRules(ui: Ui, { rare }: RulesMenuView): TemplateResult {
  return html`<details class="giza-fold"><summary>More rules</summary>
    <div>${fields(ui, "set_rule", rare)}</div></details>`;
}

/** Each closes the menu, which would hide what it does. */
export function menuActions(ui: Ui, actions: Offer[]): TemplateResult {
  const close = ({ target }: Event): unknown =>
    target instanceof HTMLButtonElement && toggleSheet(ui, "options");
  return html`<div @click=${close}>${offers(ui, actions)}</div>`;
}

export function gameList(ui: Ui, games: ListedGame[]): TemplateResult {
  // The second click of a double click would land on the game that has moved up.
  const send =
    ({ request }: Offer) =>
    (event: MouseEvent) =>
      event.detail > 1 || ask(ui, request);
  const row = (game: ListedGame): TemplateResult =>
    html`<div class="giza-listed-game">
      <button type="button" class="giza-button" @click=${send(game)}>${game.label}</button>
      <button type="button" class="giza-tool" aria-label=${game.discard.label}
        title=${game.discard.label} @click=${send(game.discard)}>${icon("bin")}</button></div>`;
  return html`<div class="giza-heading">${t(ui.scenery, "Games set aside")}</div>
    ${repeat(games, ({ request }) => JSON.stringify(request), row)}`;
}
