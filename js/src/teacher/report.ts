/** The report, and what can be printed or downloaded from it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { download } from "../core/download";
import type { TeacherRequest } from "../protocol";
import { button } from "./controls";
import type { Page } from "./page";

const SECTION = "report";

/** Python has made every name in it plain text. */
export function report(page: Page): unknown {
  if (!page.view.learners.length) return nothing;
  const isAtHome = page.view.is_at_home;
  const offer = (label: string, request: TeacherRequest): TemplateResult =>
    button(label, () => deliver(page, SECTION, request));
  return html`<section><div class="giza-offers"><h2>Report</h2>
      ${page.view.in_need ? offer("Print worksheets for those who need help", { type: "print_help" }) : nothing}
      ${keyButton(page, SECTION)}${isAtHome ? nothing : offer("Print the report", { type: "print_report" })}
      ${offer(isAtHome ? "Print a page for each child" : "Print pages for families", { type: "print_for_families" })}
      ${isAtHome ? nothing : offer("Download the spreadsheet", { type: "download" })}</div>
    ${page.said(SECTION)}${unsafeHTML(page.model.get("_report") || "<p>Reading the records…</p>")}</section>`;
}

export async function deliver(page: Page, section: string, request: TeacherRequest): Promise<void> {
  const parcel = (await page.act(section, request))?.parcel;
  if (parcel?.file_name) {
    download(
      parcel.file_name,
      Uint8Array.from(atob(parcel.text), (it) => it.charCodeAt(0)),
    );
  } else if (parcel) {
    print(page, parcel.text);
    page.sheetFrom = ["print_sheet", "print_help"].includes(request.type) ? section : "";
    page.draw();
  }
}

/** Prints the key of the very sheets that were last printed, which are still in their frame. */
export function keyButton(page: Page, section: string): unknown {
  const printKey = (): void => {
    const frame = page.root.querySelector("iframe");
    frame?.contentDocument?.querySelector("#key")?.setAttribute("checked", "");
    frame?.contentWindow?.print();
  };
  return page.sheetFrom === section ? button("Print the answer key", printKey) : nothing;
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
