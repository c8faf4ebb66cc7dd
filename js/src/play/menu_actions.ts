import { html } from "lit-html";
import { offers } from "../core/controls";
import type { Feature } from "../core/feature";
import { toggleSheet } from "../core/sheets";
import type { Offer } from "../protocol";

/** Each closes the menu, which would hide what it does. */
const menuActions: Feature<Offer[]> = (ui) => ({
  options: (actions) =>
    html`<div @click=${({ target }: Event) => target instanceof HTMLButtonElement && toggleSheet(ui, "options")}
      >${offers(ui, actions)}</div>`,
});
export default menuActions;
