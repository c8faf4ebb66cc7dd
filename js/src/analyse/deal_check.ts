import { html } from "lit-html";
import type { Feature } from "../core/feature";
import { ask } from "../core/ui";
import type { DealCheckView } from "../protocol";

const dealCheck: Feature<DealCheckView> = (ui) => ({
  heading: ({ label, more }) =>
    more
      ? html`<button type="button" class="giza-badge" @click=${() => ask(ui, more.request)}
          >${label}: <u>${more.label}</u></button>`
      : html`<span class="giza-badge">${label}</span>`,
});
export default dealCheck;
