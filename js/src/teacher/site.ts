/** For tablets that cannot reach this computer: a link to the site, and taking in their files. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { TeacherRequest } from "../protocol";
import { invitation } from "./invitation";
import { button, type Page, typedIn } from "./page";

const SECTION = "site";
/** A tablet holds about half of this. */
const LARGEST_MB = 10;

export function site(page: Page): TemplateResult {
  const { names, assignment, view } = page;
  const site = page.draft.site ?? view.site;
  const link = (): unknown => page.save(SECTION, { type: "link_site", names, assignment, site });
  const take = async ({ target }: Event): Promise<void> => {
    const picker = target as HTMLInputElement;
    const requests = await Promise.all([...(picker.files ?? [])].map(requestFor));
    picker.value = "";
    page.act(SECTION, ...requests);
  };
  return html`<section><h2>If the tablets cannot reach this computer</h2><div class="giza-columns">
      <div class="giza-stack"><div class="giza-row"><label class="giza-field"><span>Site address</span>
          <input type="url" placeholder="https://…" .value=${live(site)}
            @input=${(event: Event) => page.edit({ site: typedIn(event) })}></label>
          ${button("Make a link", link)}</div>
        <p class="giza-quiet">Where your school has put its copy of the Giza site.</p></div>
      <label class="giza-stack"><span>Take the files that children made with <b>Hand in</b></span>
        <input type="file" multiple @change=${take}></label></div>
    ${page.said(SECTION)}
    ${view.site_link ? invitation("Link to the site", view.site_link, nothing) : nothing}</section>`;
}

/** One that is too large goes without its data, and Python says so. */
async function requestFor(file: File): Promise<TeacherRequest> {
  const read = (done: (data: string) => void): void => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  };
  const data = file.size > LARGEST_MB * 1e6 ? null : await new Promise(read);
  return { type: "take", title: file.name, data };
}
