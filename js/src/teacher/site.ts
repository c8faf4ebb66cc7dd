/** For tablets that cannot reach this computer: a link to the site, and taking in their files. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, chosenFiles, typedIn } from "./controls";
import { invitation } from "./invitation";
import type { Page } from "./page";

const SECTION = "site";

export function site(page: Page): TemplateResult {
  const { list: draft, assignment, view } = page;
  const site = page.draft.site ?? view.site;
  const link = (): unknown => page.save(SECTION, { type: "link_site", draft, assignment, site });
  const take = async (event: Event): Promise<void> => {
    const files = await chosenFiles(event);
    page.act(SECTION, ...files.map((file) => ({ type: "take" as const, ...file })));
  };
  return html`<section><h2>If the tablets cannot reach this computer</h2><div class="giza-columns">
      <div class="giza-stack"><div class="giza-row"><label class="giza-field"><span>Site address</span>
          <input type="url" placeholder="https://…" .value=${live(site)}
            @input=${(event: Event) => page.edit({ site: typedIn(event) })}></label>
          ${button("Make a link", link)}</div>
        <p class="giza-quiet">Where your school has put its copy of the Giza site.</p></div>
      <label class="giza-stack"><span>Take the files that children made with <b>Hand in</b></span>
        <input type="file" multiple @change=${take}>
        <span class="giza-quiet">Collect them after each lesson. Safari clears a site after a week unused.</span></label></div>
    ${page.said(SECTION)}
    ${view.site_link ? invitation("Link to the site", view.site_link, nothing) : nothing}</section>`;
}
