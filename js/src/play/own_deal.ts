/** Going to a deal by its number, pasting one onto the board, and copying a game out. */

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { copyText } from "../core/clipboard";
import type { Controller } from "../core/controller";
import { selectAll } from "../core/controls";
import { focused } from "../core/focus";
import { shareableAddress } from "../core/room";
import { ask, find, isTableOnly, type Ui } from "../core/ui";
import type { OwnDealView } from "../protocol";

/** The text in the box, which survives closing the sheet. */
type Draft = { typed: string };

/** `deliver` waits for Python's text. `note` says how copying that text went. */
type Copying = { deliver?: (text: string) => void; text?: string; note?: string };

type OwnDeal = Required<Pick<Controller, "sheets" | "beforeRedraw" | "afterRedraw">>;

export function ownDeal(ui: Ui, signal: AbortSignal): OwnDeal {
  const draft: Draft = { typed: "" };
  const copying: Copying = {};
  ui.root.addEventListener("paste", (event) => onPaste(ui, draft, event), { signal });
  signal.addEventListener("abort", () => {
    if (ui.sheet === "deal") ui.sheet = null;
  });
  return {
    sheets: { deal: { title: "Your own deal", content: () => sheet(ui, draft, copying) } },
    beforeRedraw(before) {
      const isDealt = ui.view.game !== before.game;
      if (
        isDealt &&
        (ui.sheet === "deal" || (ui.sheet === "games" && focused(ui)?.closest("form[data-sent]")))
      )
        ui.sheet = null;
    },
    afterRedraw() {
      if (ui.kernel.waiting) return;
      copying.deliver?.(ui.view.own_deal?.text ?? "");
      copying.deliver = undefined;
    },
  };
}

async function copy(ui: Ui, copying: Copying, link_to?: string): Promise<void> {
  const coming = new Promise<string>((deliver) => Object.assign(copying, { deliver, note: "" }));
  ask(ui, { type: "copy", link_to });
  const [isCopied, text] = await Promise.all([copyText(coming), coming]);
  const note = isCopied ? "Copied." : "This browser would not copy it. Copy it from the box.";
  Object.assign(copying, { text, note });
  ui.draw();
  if (focused(ui)) (find(ui, "textarea[readonly]") as HTMLTextAreaElement | null)?.select();
}

export function dealNumber(ui: Ui, view: OwnDealView): TemplateResult {
  const goToDeal = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const number = String(new FormData(form).get("number"));
    // The chooser closes for this deal, and not for one that a change of rules brings late.
    form.toggleAttribute("data-sent", true);
    ask(ui, { type: "go_to_deal", number });
  };
  // The box is refilled only for a new game, and never while a number is being typed in it.
  const refill = (): unknown => (focused(ui)?.closest("form") ? noChange : live(view.number));
  const box = html`<input name="number" inputmode="numeric" autocomplete="off" maxlength="40"
    .value=${guard([ui.view.game], refill)} @focus=${selectAll}>`;
  return html`<form class="giza-row" @submit=${goToDeal}>
      <label class="giza-field"><span>Deal number</span>
        ${box}</label>
      <button class="giza-button">Go</button>
    </form>`;
}

function sheet(ui: Ui, draft: Draft, copying: Copying): TemplateResult {
  const copied = ui.view.own_deal?.text;
  const type = (event: Event): void => {
    draft.typed = (event.target as HTMLTextAreaElement).value;
  };
  const address = shareableAddress();
  const linkButton = address
    ? html`<button type="button" class="giza-button" @click=${() => copy(ui, copying, address)}
        >Copy a link</button>`
    : nothing;
  return html`<p class="giza-note">The pyramid from its apex, then the columns (each back to front)
      or the stock. Write cards as 9H, 10♦ or just their ranks. In mid-game, write -- for a gap,
      and add lines for Waste:, Stock: and Gone:.</p>
    <textarea aria-label="Cards of the deal" rows="10" spellcheck="false" autocapitalize="off"
      .value=${live(draft.typed)} @input=${type}></textarea>
    <div class="giza-offers">
      <button type="button" class="giza-button giza-primary"
        @click=${() => ask(ui, { type: "paste", text: draft.typed })}>Lay out these cards</button>
      <button type="button" class="giza-button" @click=${() => copy(ui, copying)}
        >Copy this game</button>${linkButton}
      <span aria-live="polite">${copying.text === copied ? copying.note : nothing}</span>
    </div>
    ${copied ? html`<textarea aria-label="This game as text" rows="5" readonly .value=${copied}></textarea>` : nothing}`;
}

/** Pasting on the table puts the text in the box too, so that a refused deal can be mended. */
function onPaste(ui: Ui, draft: Draft, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text");
  const isInABox = (event.target as HTMLElement).matches("input, textarea");
  if (!text || isInABox || isTableOnly(ui)) return;
  event.preventDefault();
  event.stopPropagation();
  draft.typed = text;
  ui.sheet = "deal";
  ask(ui, { type: "paste", text });
}
