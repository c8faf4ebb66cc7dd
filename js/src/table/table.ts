/** The felt: the heading, the cards, and Pyramid's stock and waste. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { CardNote } from "../core/controller";
import { icon } from "../core/controls";
import { ask, isPlayable, isTableOnly, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { Marks, Piles, TableView, View } from "../protocol";
import { art, drawnCards, face, nameOf, suitOf, type TableCard, tableCards } from "./cards";
import { startDrag } from "./dragging";
import { endingNotice } from "./ending";
import { at, bestFit, type Fit, stageSize } from "./fit";
import { animate } from "./motion";
import { clickCard } from "./picking";
import { heightWith, sketched } from "./sketch";
import { soundChange } from "./sounds";

/** `remark` is for screen readers. */
type Notes = CardNote & { isOnTrail?: boolean; isMarked?: boolean; remark?: string };

export function table(ui: Ui): TemplateResult {
  const { table, ending } = ui.view;
  const notice = ending && !isTableOnly(ui) ? endingNotice(ui, ending) : nothing;
  return html`${isTableOnly(ui) ? nothing : hud(ui, table)}${cards(ui, table, bestFit(ui))}${notice}`;
}

/** Call before drawing a new view. Call the result afterwards, to play the animations. */
export function followTable(ui: Ui, before: View): () => void {
  if (ui.view.game !== before.game) ui.picked = ui.cursor = null;
  if (ui.view.status.serial !== before.status.serial) ui.pointed = null;
  forgetGoneCards(ui);
  soundChange(ui, before);
  return animate(ui, before);
}

export function forgetGoneCards(ui: Ui): void {
  const cards = tableCards(ui.view);
  const onTable = (card: string | null): boolean => cards.some(([code]) => code === card);
  if (!onTable(ui.picked) || !isPlayable(ui)) ui.picked = null;
  if (!onTable(ui.cursor)) ui.cursor = cards.find(([, , state]) => state === "free")?.[0] ?? null;
}

function hud(ui: Ui, { piles, share, progress }: TableView): TemplateResult {
  return html`<div class="giza-hud">
    <span>${ui.controller.heading?.()}</span>
    <span>${ui.controller.standing?.()}
      ${piles ? html`<span>${piles.pass_count}</span>` : nothing}
      <span class="giza-progress" style=${styleMap({ "--giza-share": share })}
        >${progress}<span class="giza-roomy"> ${t(ui.scenery, "cleared")}</span></span></span>
  </div>`;
}

function cards(ui: Ui, view: TableView, fit: Fit): TemplateResult {
  const { controller } = ui;
  const marks = controller.pointedMove?.()?.marks ?? view.marks ?? controller.marks?.();
  const sketch = marks?.sketch;
  const noteOn = (code: string): Notes => {
    const isMarkedByApp = ui.view.embedding?.marked.includes(code);
    return {
      isOnTrail: sketch?.trail.includes(code),
      isMarked: isMarkedByApp || marks?.cards.includes(code),
      remark: isMarkedByApp ? t(ui.scenery, "marked") : undefined,
      ...controller.note?.(code),
    };
  };
  return html`<div class="giza-stage" style=${stageSize(ui, fit, heightWith(ui, sketch, fit.arrangement))}>
    <div class="giza-table" role="group" aria-label=${t(ui.scenery, "Cards")} aria-busy=${ui.kernel.isAhead} ?data-still=${!view.is_live} ?data-sketched=${sketch && marks.cards.length}>
    ${view.piles ? piles(ui, view.piles, fit, !sketch && marks?.cards.length === 0) : nothing}
    ${repeat(
      drawnCards(ui.view),
      ([code]) => code,
      (each) => card(ui, each, fit, each[2] === "gone" ? {} : noteOn(each[0])),
    )}
    ${sketch ? sketched(ui, sketch, fit.arrangement) : nothing}
    ${marks?.label ? markLabel(ui, fit, marks) : nothing}
    <div class="giza-effects" aria-hidden="true"></div>
  </div></div>`;
}

function markLabel(ui: Ui, fit: Fit, { cards, label }: Marks): TemplateResult {
  const place = tableCards(ui.view).findLast(([code]) => cards.includes(code))?.[1] ?? "turn";
  return html`<div class="giza-mark" aria-hidden="true" style=${at(fit, place)}>${label}</div>`;
}

/** A move changes few cards, so each is drawn again only if something about it has changed. */
function card(ui: Ui, each: TableCard, fit: Fit, note: Notes): unknown {
  const [code, place, state] = each;
  const { scenery } = ui;
  const { worth, isPartner, hand, isOnTrail, isMarked } = note;
  const [isPicked, hasCursor] = [ui.picked === code, ui.cursor === code];
  const isGone = state === "gone";
  const name = (): unknown[] => [
    nameOf(scenery, code),
    worth && t(scenery, "worth {value}", { value: worth }),
    state === "free" ? t(scenery, "free") : t(scenery, "covered"),
    scenery.place_names[place],
    isPartner && "a partner",
    note.remark,
  ];
  return guard(
    [
      scenery,
      fit.arrangement,
      place,
      state,
      worth,
      isPartner,
      hand,
      isOnTrail,
      isMarked,
      note.remark,
      isPicked,
      hasCursor,
    ],
    () => html`<button type="button" class="giza-card" ?inert=${isGone}
      data-card=${isGone ? nothing : code} data-state=${state}
      data-hand=${hand ?? nothing} ?data-partner=${isPartner} ?data-trail=${isOnTrail} ?data-marked=${isMarked} aria-pressed=${isPicked}
      aria-label=${isGone ? nothing : name().filter(Boolean).join(", ")} tabindex=${hasCursor ? 0 : -1}
      style=${at(fit, place, { "--giza-ink": suitOf(scenery, code).ink })}
      @click=${(event: MouseEvent) => clickCard(ui, code, event)}
      @pointerdown=${(event: PointerEvent) => state === "covered" || !isPlayable(ui) || startDrag(ui, code, event)}
      @focus=${() => moveCursor(ui, code)}
      >${guard([scenery], () => face(scenery, code))}</button>`,
  );
}

function moveCursor(ui: Ui, code: string): void {
  if (ui.cursor === code) return;
  ui.cursor = code;
  ui.draw();
}

function piles(ui: Ui, view: Piles, fit: Fit, isMarked: boolean): TemplateResult {
  const { stock, waste, face_up, turn, can_turn, is_top_unknown } = view;
  const label = turn === "draw" ? t(ui.scenery, "Draw") : t(ui.scenery, "Redeal");
  const isStock = !face_up && stock > 0;
  const sign = !can_turn ? "ban" : turn === "draw" ? "draw" : "restart";
  const pile = (place: string, name: string, count: number): TemplateResult =>
    html`<div class="giza-pile" ?data-deep=${count > 1} ?data-unknown=${is_top_unknown && place === "stock"} style=${at(fit, place)}>
      <span>${name} ${count}</span></div>`;
  return html`${pile("stock", t(ui.scenery, "Stock"), stock)}${pile("waste", t(ui.scenery, "Waste"), waste)}
    <button type="button" class="giza-turn ${isStock ? "giza-card" : ""}" aria-label=${label}
      aria-disabled=${!can_turn} ?data-marked=${isMarked} style=${at(fit, "turn")}
      @click=${(event: MouseEvent) => isPlayable(ui) && ask(ui, { type: turn, hasty: event.detail > 1 || ui.kernel.waiting })}>
      ${isStock ? art(ui.scenery, ui.scenery.back) : html`${icon(sign)}<span>${label}</span>`}
    </button>`;
}
