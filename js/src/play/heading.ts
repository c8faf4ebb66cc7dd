import { html, nothing } from "lit-html";
import type { Feature } from "../core/feature";
import type { HeadingView } from "../protocol";

const heading: Feature<HeadingView> = (ui) => ({
  heading: ({ title, deal }) => html`<b>${title}</b> <span>${deal}</span> `,
  standing: ({ score }) =>
    html`${ui.view.table.status === "stuck" ? html`<b class="giza-stuck">Stuck</b>` : nothing}${score ? html`<span>${score}</span>` : nothing}`,
});
export default heading;
