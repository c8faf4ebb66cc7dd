/** The report, and what can be printed or downloaded from it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { download } from "../core/download";
import type { TeacherRequest } from "../protocol";
import { button, type Page } from "./page";

const SECTION = "report";

/** Python has made every name in it plain text. */
export function report(page: Page): unknown {
  if (!page.view.learners.length) return nothing;
  const offer = (label: string, request: TeacherRequest): TemplateResult =>
    button(label, () => deliver(page, SECTION, request));
  return html`<section><div class="giza-offers"><h2>Report</h2>
      ${page.view.in_need ? offer("Print worksheets for those who need help", { type: "print_help" }) : nothing}
      ${offer("Print the report", { type: "print_report" })}
      ${offer("Download the CSV", { type: "download" })}</div>
    ${page.said(SECTION)}${unsafeHTML(page.model.get("_report"))}</section>`;
}

export async function deliver(page: Page, section: string, request: TeacherRequest): Promise<void> {
  const parcel = (await page.act(section, request))?.parcel;
  if (parcel?.file_name) download(parcel.file_name, parcel.text);
  else if (parcel) print(page, parcel.text);
}

/** From a frame, which needs no pop-up and leaves the rest of the page out. */
function print({ root }: Page, text: string): void {
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: text,
    title: "For printing",
  });
  frame.className = "giza-unseen";
  frame.tabIndex = -1;
  frame.onload = () => frame.contentWindow?.print();
  root.querySelector("iframe")?.remove();
  root.append(frame);
}
