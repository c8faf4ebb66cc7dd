/** The chooser, which covers the table while it is open. */

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { fields, offers, tool } from "../core/controls";
import { toggleSheet } from "../core/sheets";
import { ask, type Ui } from "../core/ui";
import { savePictureOffer } from "../export/downloads";
import { gameList } from "../play/game_list";
import { dealNumber } from "../play/own_deal";
import type { ChooserView, Field, Offer, OwnDealView, Request, Tile } from "../protocol";
import { calendar } from "./calendar";

const STATISTICS: Offer = { label: "Statistics", request: { type: "show_statistics" } };
const SET_UP: Offer = { label: "Set up a position", request: { type: "set_mode", value: "edit" } };
const ANALYSE: Offer = {
  label: "Analyse this game",
  request: { type: "set_mode", value: "analyse" },
};

/** A child's chooser has only the tiles, since a child's games are listed under their name. */
export function chooser(ui: Ui): TemplateResult {
  const { view } = ui;
  const { tiles, choices, day } = view.chooser as ChooserView;
  const close = (): void => toggleSheet(ui, "games");
  const choose = (request: Request): void => {
    close();
    ask(ui, request);
  };
  const tile = ({ label, note, picture, request }: Tile): TemplateResult =>
    html`<div><svg viewBox="0 0 120 76" aria-hidden="true"
        >${unsafeSVG(ui.scenery.thumbnails[picture]?.replace("{day}", String(day)))}</svg>
      <button type="button" class="giza-tile" aria-description=${note}
        @click=${() => choose(request)}>${label}</button><small>${note}</small></div>`;
  const more = html`<div class="giza-choices">
    <div>${choices.map((each) => radios(ui, each))}
      ${view.game_list ? gameList(ui, view.game_list, choose) : nothing}</div>
    <div>${view.calendar ? calendar(ui, view.calendar, choose) : nothing}</div>
    <div>${view.own_deal ? ownCards(ui, view.own_deal, choose) : offers(ui, view.editor ? [] : [SET_UP], nothing, choose)}</div></div>`;
  return html`<dialog open class="giza-chooser giza-panel" aria-label="Games" lang="en">
    <div class="giza-panel-title">Games<span class="giza-row">
      ${offers(ui, view.own_deal ? [STATISTICS] : [], nothing, choose)}
      ${tool("Close", "close", close, { iconOnly: true })}</span></div>
    <div class="giza-tiles">${tiles.map(tile)}</div>
    ${ui.scenery.large_print ? nothing : more}</dialog>`;
}

function ownCards(ui: Ui, view: OwnDealView, choose: (request: Request) => void): TemplateResult {
  const paste = html`<button type="button" class="giza-button" @click=${() => toggleSheet(ui, "deal")}
    >Paste or copy a deal…</button>`;
  const analyse = ui.scenery.mode === "play" ? [ANALYSE] : [];
  return html`<div class="giza-heading">Your own cards</div>${dealNumber(ui, view)}
    ${offers(ui, [SET_UP], paste, choose)}
    <div class="giza-heading">The game on the table</div>
    ${offers(ui, [...analyse, savePictureOffer], nothing, choose)}
    <details class="giza-fold"><summary>Change its rules</summary>
      <div>${fields(ui, "set_rule", ui.view.rules_menu ?? [])}</div></details>`;
}

function radios(ui: Ui, { name, label, value, choices }: Field): TemplateResult {
  const radio = ([choice, text]: [unknown, string]): TemplateResult =>
    html`<label><input type="radio" name=${ui.kernel.sender + name}
      .checked=${ui.kernel.waiting ? noChange : live(choice === value)}
      @click=${() => ui.kernel.send({ type: "set_choice", name, value: String(choice) })}>${text}</label>`;
  return html`<div class="giza-radios" role="radiogroup" aria-label=${label}>
    <b>${label}</b><div>${choices?.map(radio)}</div></div>`;
}
