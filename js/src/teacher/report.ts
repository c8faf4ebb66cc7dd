/** The report, and what can be printed or downloaded from it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { download } from "../core/download";
import type { TeacherRequest } from "../protocol";
import { button } from "./controls";
import type { Page, Printed } from "./page";

const SECTION = "report";
const DIALOG_MS = 1500;

/** Python has made every name in it plain text. */
export function report(page: Page): unknown {
  if (!page.view.learners.length) return nothing;
  const isAtHome = page.view.is_at_home;
  const offer = (label: string, request: TeacherRequest): TemplateResult =>
    button(label, () => deliver(page, SECTION, request));
  return html`<section><div class="giza-offers"><h2>Report</h2>
      ${page.view.in_need ? offer("Print worksheets for those who need help", { type: "print_help" }) : nothing}
      ${afterPrinting(page, SECTION)}${isAtHome ? nothing : offer("Print the report", { type: "print_report" })}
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
    const hasKey = ["print_sheet", "print_help"].includes(request.type);
    print(page, { section, text: parcel.text, hasKey });
  }
}

/** What follows a printing: the key of those very sheets, or a file if no dialog has opened. */
export function afterPrinting(page: Page, section: string): unknown {
  const { printed } = page;
  if (printed?.section !== section) return nothing;
  if (printed.isBlocked) {
    return html`${button("Download the page", () => download("To print.html", printed.text))}
      <span role="alert">Nothing opened for printing. Open this page in a browser, and print it there.</span>`;
  }
  const printKey = (): void => {
    const frame = page.root.querySelector("iframe");
    frame?.contentDocument?.querySelector("#key")?.setAttribute("checked", "");
    frame?.contentWindow?.print();
  };
  return printed.hasKey ? button("Print the answer key", printKey) : nothing;
}

/** From a frame, which needs no pop-up and leaves the rest of the page out. */
function print(page: Page, printed: Printed): void {
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: printed.text,
    title: "For printing",
  });
  frame.className = "giza-unseen";
  frame.tabIndex = -1;
  frame.onload = () => {
    // VS Code ignores the call, and gives no error.
    const setBlocked = (isBlocked: boolean): void => {
      printed.isBlocked = isBlocked;
      page.draw();
    };
    const timer = setTimeout(() => setBlocked(true), DIALOG_MS);
    frame.contentWindow?.addEventListener("beforeprint", () => {
      clearTimeout(timer);
      setBlocked(false);
    });
    frame.contentWindow?.print();
  };
  page.root.querySelector("iframe")?.remove();
  page.root.append(frame);
  page.printed = printed;
  page.draw();
}
