import { html } from "lit-html";
import type { Feature } from "../core/feature";
import { ask } from "../core/ui";
import type { DealCheckView } from "../protocol";

const dealCheck: Feature<DealCheckView> = (ui) => ({
  heading: ({ label, known }) =>
    known
      ? html`<span class="giza-badge">${label}</span>`
      : html`<button type="button" class="giza-badge" title="Find out whether this deal can be won"
          @click=${() => ask(ui, { type: "check" })}>${label}: <u>check</u></button>`,
});
export default dealCheck;
