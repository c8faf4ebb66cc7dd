/** Edit mode, for setting up a position: the places on the felt, and a keypad of ranks and suits. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Controller, section } from "../core/controller";
import { fields, offers, panel } from "../core/controls";
import { focused } from "../core/focus";
import { ask, find, reveal, type Ui } from "../core/ui";
import type { EditorView } from "../protocol";
import { face, nameOf, rankOf, suitOf } from "../table/cards";
import { at, bestFit, stageSize } from "../table/fit";
import { escapeKey } from "../table/keys";

type Part = EditorView["cursor"][0];

const UNKNOWN = "??";
const CURSOR = "[data-place][aria-current]";

export function editController(ui: Ui, signal: AbortSignal): Controller {
  const enter = (key: string) => (): void => ask(ui, { type: "enter", key });
  const entering = (keys: string[], meant?: string): Record<string, () => void> =>
    Object.fromEntries(keys.map((key) => [key, enter(meant ?? key)]));
  const move = (steps: number) => (): void => ask(ui, { type: "move_cursor", steps });
  const presses = {
    ...entering([..."0123456789atxjqkcdhs-", "Insert"]),
    p: () => ask(ui, { type: "play_position" }),
    ...entering(["Backspace"]),
    ...entering(["Delete"], "-"),
    "Ctrl+z": () => ask(ui, { type: "undo" }),
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    event.preventDefault();
    event.stopPropagation();
    ask(ui, { type: "paste_position", text });
  };
  ui.root.addEventListener("paste", onPaste, { signal });
  // A list that has the focus would take the next rank as a choice of its own.
  const onKeyInList = (event: KeyboardEvent): void => {
    const isInList = (event.target as HTMLElement).matches(".giza-draft select");
    if (isInList && /^[0-9atxjqk?-]$/i.test(event.key) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      find(ui, CURSOR)?.focus({ preventScroll: true });
      enter(event.key)();
    }
  };
  ui.root.addEventListener("keydown", onKeyInList, { signal });
  ui.sheet = null;
  return {
    tableReplacement: () => ui.view.editor && places(ui, ui.view.editor),
    panels: () => ({ keypad: section(ui, ui.view.editor, (_, view) => keypad(ui, view, enter)) }),
    offers: () => [ui.view.editor?.play],
    keys: [
      // A press would choose the place again, which may be behind the cursor by now.
      { within: "[data-place]", presses: entering([" ", ",", "Enter"], " ") },
      { listed: () => ["A, 2 to 10, J, Q, K", "Place a rank"], presses },
      {
        listed: () => ["??", "A stock card not yet seen"],
        presses: entering(["?"]),
        applies: () => ui.view.editor?.cursor[0] === "stock" || ui.kernel.waiting,
      },
      { listed: () => ["Insert, Delete", "Add a card to a pile, or take one out"] },
      { listed: () => ["P", "Play this position"] },
      { listed: () => ["C, D, H, S", "Give it a suit"] },
      { listed: () => ["-, Backspace", "Leave a gap, rub out"] },
      {
        listed: () => ["←, →", "Another place"],
        presses: { ArrowLeft: move(-1), ArrowRight: move(1) },
      },
      escapeKey(ui),
    ],
    afterRedraw(before) {
      if (!focused(ui)) return;
      if (ui.view.editor?.cursor[0] !== "table") reveal(find(ui, CURSOR));
      if (!before.editor || focused(ui)?.matches("[data-place]"))
        find(ui, CURSOR)?.focus({ preventScroll: true });
    },
  };
}

function places(ui: Ui, view: EditorView): TemplateResult {
  const [fit, { scenery }] = [bestFit(ui), ui];
  const slot = (card: string, index: number): TemplateResult => {
    const style = at(fit, String(index), { "--giza-ink": suitOf(scenery, card).ink });
    const art = guard([card, scenery], () => (card ? face(scenery, card) : nothing));
    return place(ui, view, ["table", index], card, scenery.place_names[index], art, style);
  };
  return html`<div class="giza-hud"><span><b>Your position</b> ${view.placed}</span></div>
    <div class="giza-stage" style=${stageSize(ui, fit, fit.arrangement.height)}>
      <div class="giza-table" role="group" aria-label="Places">${view.table.map(slot)}</div></div>`;
}

function place(
  ui: Ui,
  { cursor, is_inserting }: EditorView,
  [part, index]: [Part, number],
  card: string,
  where: string | undefined,
  content: unknown,
  style: unknown,
): TemplateResult {
  const isHere = cursor[0] === part && cursor[1] === index;
  return html`<button type="button" class=${part === "table" ? "giza-card" : "giza-chip"} data-place=${card}
    style=${style} aria-label="${where}: ${card === UNKNOWN ? "unknown" : card ? nameOf(ui.scenery, card) : "empty"}"
    ?data-inserting=${isHere && is_inserting}
    aria-current=${isHere || nothing} tabindex=${isHere ? 0 : -1}
    @click=${() => ask(ui, { type: "select", part, at: index })}>${content}</button>`;
}

function keypad(ui: Ui, view: EditorView, enter: (key: string) => () => void): TemplateResult {
  const { scenery } = ui;
  const key = (code: string, name: string, content: unknown, isSpent = false): TemplateResult =>
    html`<button type="button" class="giza-button" aria-label=${name} ?data-spent=${isSpent}
      @click=${enter(code)}>${content}</button>`;
  const rank = ([code, label, left]: EditorView["ranks"][number]): TemplateResult =>
    key(code, `${label}, ${left} left`, html`${label}<small>${"•".repeat(left)}</small>`, !left);
  const pile = ([part, name, cards]: EditorView["piles"][number]): TemplateResult =>
    html`<p class="giza-note">${name}</p><div class="giza-chips">${cards.map((card, index) => {
      const isNamed = card && card !== UNKNOWN;
      const label = isNamed
        ? rankOf(scenery, card).label + suitOf(scenery, card).symbol
        : card || "+";
      const ink = `color:${suitOf(scenery, card).ink}`;
      return place(ui, view, [part, index], card, `${part}, card ${index + 1}`, label, ink);
    })}</div>${view.cursor[0] === part ? offers(ui, view.pile_keys) : nothing}`;
  return panel(
    "Set up a position",
    html`<div class="giza-keypad giza-pinned">${view.ranks.map(rank)}${view.cursor[0] === "stock" ? key(UNKNOWN, "Unknown card", UNKNOWN) : key("-", "Gap", "Gap")}
        ${Object.entries(scenery.suits).map(([code, { name, symbol }]) => key(code, name, symbol))}
        ${key("Backspace", "Rub out", "Rub out")}</div>
      <div class="giza-row giza-draft">${fields(ui, "set_draft", view.fields)}</div>
      ${view.piles.map(pile)}<p class="giza-note">${view.reading}</p>${offers(ui, view.offers)}`,
  );
}
